import { Injectable } from '@nestjs/common';
import { Config } from '../config/config.js';
import { troubleWithDataDir } from '../config/data-dir.js';
import { Transactions } from '../db/transactions.js';

/** Whether this copy can read and save. It does not ask Redis: without it, mail waits and everything else works. */
@Injectable()
export class Readiness {
  constructor(
    private readonly config: Config,
    private readonly transactions: Transactions,
  ) {}

  /** The disk comes first, since a full one is also why a private database stops. */
  async trouble(): Promise<string | undefined> {
    if (this.transactions.diskIsFull) return 'The disk that holds the database is full.';
    return troubleWithDataDir(this.config.DATA_DIR) ?? this.troubleWithDatabase();
  }

  private troubleWithDatabase(): Promise<string | undefined> {
    return this.transactions.unscoped<{ transaction_read_only: string }>('show transaction_read_only').then(
      ([row]) => (row?.transaction_read_only === 'on' ? 'The database is read-only.' : undefined),
      () => 'The database is not answering. Please try again in a moment.',
    );
  }
}
