import { randomUUID } from 'node:crypto';
import { InjectQueue } from '@nestjs/bull';
import { Injectable, Logger } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { Queue } from 'bull';
import { Clock } from '../clock/clock.js';
import { Config } from '../config/config.js';
import { Keyring } from '../crypto/keyring.js';
import { Db } from '../db/db.js';
import { SystemAccess } from '../db/system-access.js';
import { conflict } from '../errors/errors.js';
import { compose, type Mail } from '../mail/mail.js';
import type { BrandDto } from '../templates/brand.dto.js';
import type { OutboxMessage } from './outbox-message.entity.js';

export const MAIL_QUEUE = 'mail';
const KEEP_TRYING = { days: 1 };

const SWEEP_EVERY_MS = 10_000;
const SWEEP_BATCH = 1000;

export interface Addressee {
  to: string;
  brand: BrandDto;
  organization_id: string | null;
  /** Reminders and announcements, which wait behind mail that someone is expecting. */
  bulk?: boolean;
  /** The address says something by itself, as a patient's does, so only its domain is left for staff to read. */
  discreet?: boolean;
}

/** A message is a row in the transaction that causes it, so it is sent if and only if that commits; at least once. */
@Injectable()
export class Outbox {
  private readonly logger = new Logger(Outbox.name);

  constructor(
    @InjectQueue(MAIL_QUEUE) private readonly queue: Queue<{ id: string }>,
    private readonly db: Db,
    private readonly system: SystemAccess,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** Gives the message's id. */
  async send(mail: Mail, { to, brand, organization_id, bulk = false, discreet }: Addressee): Promise<string> {
    const id = randomUUID();
    const sealed = this.keyring.seal(
      JSON.stringify({ ...compose(mail, brand, this.config.PUBLIC_URL), to }),
      `outbox:${id}`,
    );
    const recipient = discreet ? to.replace(/^[^@]*/, '•••') : to;
    await this.system.asSystem('any scope may cause mail', () =>
      this.db.sql
        .insertInto('outbox_messages')
        .values({ id, organization_id, kind: mail.kind, recipient, bulk, sealed, ...this.tryingFromNow() })
        .execute(),
    );
    this.db.afterCommit(() => this.enqueue({ id, bulk }));
    return id;
  }

  async hasFailed(id: string): Promise<boolean> {
    const message = await this.system.asSystem('any scope may follow the mail that it caused', () =>
      this.db.sql.selectFrom('outbox_messages').select('status').where('id', '=', id).executeTakeFirst(),
    );
    return message?.status === 'failed';
  }

  /** Tries a failed or waiting message now, and then for another day. */
  async resend(message: OutboxMessage): Promise<void> {
    if (!message.sealed)
      throw conflict('This message was delivered and its content erased, so it cannot be sent again.');
    await this.db.update(message, { status: 'queued', ...this.tryingFromNow() });
    this.db.afterCommit(() => this.enqueue(message));
  }

  /** Queues the retries that have fallen due, and whatever Redis has lost. */
  @Interval(SWEEP_EVERY_MS)
  async sweep(): Promise<void> {
    const due = await this.system.asSystem('the sweep serves every tenant', () =>
      this.db.sql
        .selectFrom('outbox_messages')
        .select(['id', 'bulk'])
        .where('status', '=', 'queued')
        .where('next_attempt_at', '<=', this.clock.now())
        .orderBy('bulk')
        .orderBy('next_attempt_at')
        .limit(SWEEP_BATCH)
        .execute(),
    );
    for (const message of due) this.enqueue(message);
  }

  private tryingFromNow(): Pick<OutboxMessage, 'next_attempt_at' | 'give_up_at'> {
    return { next_attempt_at: this.clock.now(), give_up_at: this.clock.in(KEEP_TRYING) };
  }

  /** Never awaited: Bull would wait for as long as Redis is down. */
  private enqueue({ id, bulk }: { id: string; bulk: boolean }): void {
    if (this.queue.client.status !== 'ready') return;
    this.queue
      .add({ id }, { jobId: id, priority: bulk ? 2 : 1, removeOnComplete: true, removeOnFail: true })
      .catch((err: unknown) => this.logger.warn({ err }, 'A message was not queued; the sweep will try again'));
  }
}
