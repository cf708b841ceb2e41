import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { Clock } from '../clock/clock.js';
import { Keyring } from '../crypto/keyring.js';
import { sha256 } from '../crypto/tokens.js';
import { Db } from '../db/db.js';
import { SystemAccess } from '../db/system-access.js';
import { conflict } from '../errors/errors.js';
import type { ApiRequest } from './caller.js';

const REASON = 'keys belong to callers, who may have no scope';

/** A write that is repeated with the same `Idempotency-Key` within a day is answered again, not done again. */
@Injectable()
export class Idempotency {
  constructor(
    private readonly db: Db,
    private readonly system: SystemAccess,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  async once(request: ApiRequest, work: () => Promise<unknown>): Promise<unknown> {
    const key = request.get('idempotency-key');
    if (!key || request.method === 'GET') return work();
    const key_hash = sha256(
      JSON.stringify([
        request.caller?.id ?? request.link?.id,
        request.caller?.scope.id,
        request.method,
        request.path,
        key,
      ]),
    );
    const asked = sha256(JSON.stringify(request.body ?? null));

    // A twin of this request waits here, on the row, until the first has committed or failed.
    const { outcome } = await this.system.asSystem(REASON, () =>
      this.db.sql
        .insertInto('idempotency_keys')
        .values({ key_hash })
        .onConflict((twin) => twin.column('key_hash').doUpdateSet({ key_hash }))
        .returning('outcome')
        .executeTakeFirstOrThrow(),
    );
    if (outcome) {
      const first = JSON.parse(this.keyring.open(outcome, key_hash).toString()) as { asked: string; response: unknown };
      if (first.asked !== asked)
        throw conflict('This was already sent with other values. Reload the page to see what was saved.');
      return first.response;
    }

    const response = await work();
    const sealed = this.keyring.seal(JSON.stringify({ asked, response }), key_hash);
    await this.system.asSystem(REASON, () =>
      this.db.sql.updateTable('idempotency_keys').set({ outcome: sealed }).where('key_hash', '=', key_hash).execute(),
    );
    return response;
  }

  @Cron(CronExpression.EVERY_HOUR)
  async forgetOld(): Promise<void> {
    await this.system.asSystem(REASON, () =>
      this.db.sql
        .deleteFrom('idempotency_keys')
        .where('created_at', '<', this.clock.ago({ days: 1 }))
        .execute(),
    );
  }
}
