import { Injectable } from '@nestjs/common';
import { type SelectQueryBuilder, sql } from 'kysely';
import { dayOf, type NoticeStanding, noticeStanding, type NoticeVersion } from '#domain';
import { byColumn, Clock, type Database, Db, listPage, type ListQuery, type Page, pick } from '#platform';
import type { Organization } from '../organizations/index.js';
import type { Moment } from '../requirements/index.js';
import { signableFields } from '../signing/index.js';
import type { NoticeBacklogDto, NoticeClientDto } from './client.dto.js';
import type { NoticeClient } from './client.entity.js';
import { NoticesService } from './notices.service.js';

type ClientRow = NoticeClient & { bounced: boolean };

/** Keeps one call that mails them, and its transaction, short. */
export const MOST_AT_ONCE = 100;

/** Clients who stand alike. Its `due_date` is the earliest among them. */
export interface Cohort extends NoticeStanding {
  count: number;
  /** As many of them as one call can mail. */
  ids: string[];
  enable_send_every_year: boolean;
}

export const headcount = (cohorts: Cohort[]): number => cohorts.reduce((sum, { count }) => sum + count, 0);

const DECIDING = [
  'enable_send_every_year',
  'signing_status',
  'bounced',
  'given_by',
  'given_date',
  'given_version',
  'signed_date',
  'signed_version',
  'paper_date',
  'paper_version',
] as const;

const BOUNCED = sql<boolean>`signing_status = 'waiting' and exists (
  select from signers join outbox_messages on outbox_messages.id = signers.message_id
  where signers.envelope_id = client_financial_institutions.envelope_id and outbox_messages.status in ('refused', 'failed'))`;

const toClientDto = (client: ClientRow, versions: NoticeVersion[], today: string, zone: string): NoticeClientDto => ({
  ...signableFields(client),
  ...pick(client, 'user_id', 'first_name', 'last_name', 'email', 'enable_send_every_year'),
  ...pick(client, 'signed_version', 'paper_date', 'paper_version'),
  ...noticeStanding({ ...client, added_date: dayOf(client.created_at, zone) }, versions, today),
});

/** Where each client stands: which notice they have, and when they are owed the next. */
@Injectable()
export class Standings {
  constructor(
    private readonly db: Db,
    private readonly notices: NoticesService,
    private readonly clock: Clock,
  ) {}

  async page(organization: Organization, query: ListQuery): Promise<Page<NoticeClientDto>> {
    const { data, total } = await listPage(this.clientsOf(organization), query, {
      id: 'id',
      sorts: byColumn('created_at', 'last_name', 'first_name', 'email', 'last_sent', 'signed_date', 'given_date'),
      search: ['first_name', 'last_name', 'email'],
      order: 'desc',
      pageSize: 10,
    });
    return { data: await this.describe(organization, data), total };
  }

  async one(organization: Organization, { id }: NoticeClient): Promise<NoticeClientDto> {
    const [client] = await this.describe(
      organization,
      await this.clientsOf(organization).where('id', '=', id).execute(),
    );
    return client as NoticeClientDto;
  }

  /** The database groups them by what decides their standing, so that a large institution's are never all read. */
  async cohorts(organization: Organization): Promise<Cohort[]> {
    const { id, time_zone } = organization;
    const alike = await this.db.sql
      .selectFrom(this.clientsOf(organization).as('client'))
      .select(DECIDING)
      .select([
        sql<string | null>`min(email)`.as('email'),
        sql<Date>`min(created_at)`.as('first_added'),
        sql<number>`count(*)::int`.as('count'),
        sql<string[]>`(array_agg(id::text order by id))[1:${sql.lit(MOST_AT_ONCE)}]`.as('ids'),
      ])
      .groupBy([...DECIDING, sql`email is null`])
      .execute();
    const [versions, today] = [await this.notices.versions(id), this.clock.today(time_zone)];
    return alike.map((clients) => ({
      ...pick(clients, 'count', 'ids', 'enable_send_every_year'),
      ...noticeStanding({ ...clients, added_date: dayOf(clients.first_added, time_zone) }, versions, today),
    }));
  }

  /** A mail that never arrived counts as failed from when it was sent. */
  async at({ organization, date, until, rows }: Moment, versions: NoticeVersion[]): Promise<NoticeClientDto[]> {
    const failures = await this.db.sql
      .selectFrom('signers')
      .innerJoin('outbox_messages as mail', 'mail.id', 'message_id')
      .select('envelope_id')
      .where('signers.organization_id', '=', organization.id)
      .where('mail.status', 'in', ['refused', 'failed'])
      .where('mail.created_at', '<=', until)
      .execute();
    const failed = new Set<string | null>(failures.map(({ envelope_id }) => envelope_id));
    return (await rows('client_financial_institutions'))
      .filter(({ deleted_at }) => !deleted_at)
      .map((client) => ({ ...client, bounced: client.signing_status === 'waiting' && failed.has(client.envelope_id) }))
      .map((client) => toClientDto(client, versions, date, organization.time_zone));
  }

  /** Those who lack the current notice, by how it can reach them. */
  async lacking(organization: Organization): Promise<Record<keyof NoticeBacklogDto, Cohort[]>> {
    const lacking = (await this.cohorts(organization)).filter(({ status }) => status !== 'current');
    return {
      by_email: lacking.filter(({ needs_paper }) => !needs_paper),
      on_paper: lacking.filter(({ needs_paper }) => needs_paper),
    };
  }

  async backlog(organization: Organization): Promise<NoticeBacklogDto> {
    const { by_email, on_paper } = await this.lacking(organization);
    return { by_email: headcount(by_email), on_paper: headcount(on_paper) };
  }

  private clientsOf({ id }: Organization): SelectQueryBuilder<Database, 'client_financial_institutions', ClientRow> {
    return this.db.sql
      .selectFrom('client_financial_institutions')
      .selectAll()
      .select(BOUNCED.as('bounced'))
      .where('organization_id', '=', id)
      .where('deleted_at', 'is', null);
  }

  private async describe({ id, time_zone }: Organization, clients: ClientRow[]): Promise<NoticeClientDto[]> {
    const versions = await this.notices.versions(id);
    const today = this.clock.today(time_zone);
    return clients.map((client) => toClientDto(client, versions, today, time_zone));
  }
}
