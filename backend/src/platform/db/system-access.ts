import { Injectable } from '@nestjs/common';
import { escapeLiteral } from 'pg';
import type { Actor } from './scope.js';
import { Transactions } from './transactions.js';

type Argument = string | number | boolean | Date | null | undefined;

function literal(value: Argument): string {
  if (value === null || value === undefined) return 'null';
  return escapeLiteral(value instanceof Date ? value.toISOString() : String(value));
}

/** The way past row policies. `.dependency-cruiser.cjs` lists the files that may import it. */
@Injectable()
export class SystemAccess {
  constructor(private readonly transactions: Transactions) {}

  /** The reason is for the reader: it says why no scope will do. */
  asSystem<Result>(_reason: string, work: () => Promise<Result>, actor?: Actor): Promise<Result> {
    return this.transactions.run({ kind: 'system' }, actor, work);
  }

  /** Calls a `security definer` function in one round trip, for the look-up that precedes every request. */
  async callDefiner<Result>(name: string, ...values: Argument[]): Promise<Result | null> {
    const call = `select ${name}(${values.map(literal).join(', ')}) as result`;
    const [row] = await this.transactions.unscoped<{ result: Result }>(call);
    return row?.result ?? null;
  }
}
