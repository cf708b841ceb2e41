import { Injectable } from '@nestjs/common';
import { type RawBuilder, sql } from 'kysely';
import type { DeliveryStatus } from '#domain';
import { Db } from '../db/db.js';
import { SystemAccess } from '../db/system-access.js';
import type { DeliveryCountDto, DeliveryDto } from './delivery.dto.js';

const REASON = 'whoever may read a record may know what became of its mail';

/** The status of the latest message about the record that a column names, for a tenant's or staff's query. */
export const statusAbout = (column: string): RawBuilder<DeliveryStatus | null> =>
  sql`(select status from outbox_messages where about_id = ${sql.ref(column)} order by created_at desc limit 1)`;

/** Someone who has opened the link has the message, however it reached them. */
export const asOpened = (mail: Pick<DeliveryDto, 'status' | 'sent_at'>, opened_at: Date | null): DeliveryDto => ({
  status: opened_at ? 'opened' : mail.status,
  sent_at: mail.sent_at,
  opened_at,
});

/** What became of the mail that records depend on. It is always read from the outbox, and never copied. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly db: Db,
    private readonly system: SystemAccess,
  ) {}

  /** By record, of its latest message. One whose link was withdrawn or replaced speaks for the record no longer. */
  async about(ids: string[]): Promise<Map<string | null, DeliveryDto>> {
    if (ids.length === 0) return new Map();
    const mails = await this.system.asSystem(REASON, () =>
      this.db.sql
        .selectFrom('outbox_messages as mail')
        .leftJoin('links', 'links.token_hash', 'mail.link_hash')
        .distinctOn('about_id')
        .select(['about_id', 'status', 'sent_at', 'opened_at'])
        .where(sql<boolean>`about_id = any(${ids}::uuid[])`)
        .where('spent_at', 'is', null)
        .orderBy('about_id')
        .orderBy('mail.created_at', 'desc')
        .execute(),
    );
    return new Map(mails.map((mail) => [mail.about_id, asOpened(mail, mail.opened_at)]));
  }

  async one(id: string): Promise<DeliveryDto | null> {
    return (await this.about([id])).get(id) ?? null;
  }

  async on<Row extends { id: string }>(rows: Row[]): Promise<(Row & { delivery: DeliveryDto | null })[]> {
    const mails = await this.about(rows.map(({ id }) => id));
    return rows.map((row) => ({ ...row, delivery: mails.get(row.id) ?? null }));
  }

  /** Of every message about a record that writes to many. */
  counts(id: string): Promise<DeliveryCountDto[]> {
    return this.system.asSystem(REASON, () =>
      this.db.sql
        .selectFrom('outbox_messages')
        .select(({ fn }) => ['status', fn.countAll<number>().as('count')])
        .where('about_id', '=', id)
        .groupBy('status')
        .orderBy('count', 'desc')
        .execute(),
    );
  }
}
