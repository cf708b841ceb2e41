import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { sql } from 'kysely';
import { Clock } from '../clock/clock.js';
import { Db } from '../db/db.js';
import { SystemAccess } from '../db/system-access.js';
import { SavedMail } from '../mail/saved-mail.js';

/** By then the links in it have expired. */
const KEPT_FOR = { days: 30 };

/** Mail that never left is kept so that it can be sent later, but not for good. */
@Injectable()
export class Undelivered implements OnApplicationBootstrap {
  constructor(
    private readonly db: Db,
    private readonly system: SystemAccess,
    private readonly saved: SavedMail,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.erase();
  }

  /** Erases what has expired, and each file whose message has since been sent or destroyed. */
  @Cron(CronExpression.EVERY_MINUTE, { waitForCompletion: true })
  async erase(): Promise<void> {
    const expired = this.clock.ago(KEPT_FOR);
    const filed = (await this.saved.list()).map(({ id }) => id);
    const isFiled = sql<boolean>`id = any(${filed}::uuid[])`;
    const wanted = await this.system.asSystem('the outbox serves every tenant', async () => {
      const messages = this.db.sql.updateTable('outbox_messages');
      await messages
        .set({ sealed: null })
        .where('status', 'in', ['saved', 'refused', 'failed'])
        .where('created_at', '<', expired)
        .where('sealed', 'is not', null)
        .execute();
      // The first stored format called a saved message sent, and only its file tells the two apart.
      await messages
        .set((row) => ({ status: 'saved', saved_at: row.ref('sent_at'), sent_at: null }))
        .where(isFiled)
        .where('status', '=', 'sent')
        .where('saved_at', 'is', null)
        .execute();
      return this.db.sql
        .selectFrom('outbox_messages')
        .select('id')
        .where(isFiled)
        .where('status', '!=', 'sent')
        .where('created_at', '>=', expired)
        .execute();
    });
    const kept = new Set(wanted.map(({ id }) => id));
    await this.saved.remove(filed.filter((id) => !kept.has(id)));
  }
}
