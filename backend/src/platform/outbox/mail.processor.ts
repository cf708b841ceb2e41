import { OnQueueFailed, Process, Processor } from '@nestjs/bull';
import { Logger } from '@nestjs/common';
import type { Job } from 'bull';
import { Clock } from '../clock/clock.js';
import { Keyring } from '../crypto/keyring.js';
import { Db } from '../db/db.js';
import { SystemAccess } from '../db/system-access.js';
import { MailTransport } from '../mail/mail-transport.js';
import type { ComposedMail } from '../mail/mail.js';
import { blameOf, codesOf, type SmtpError } from '../mail/smtp-failure.js';
import type { OutboxMessage } from './outbox-message.entity.js';
import { MAIL_QUEUE, Outbox } from './outbox.js';

type Message = OutboxMessage;

const LONGEST_WAIT_SECONDS = 15 * 60;

@Processor(MAIL_QUEUE)
export class MailProcessor {
  constructor(
    private readonly db: Db,
    private readonly system: SystemAccess,
    private readonly keyring: Keyring,
    private readonly transport: MailTransport,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Process({ concurrency: 2 })
  deliver({ data: { id } }: Job<{ id: string }>): Promise<void> {
    return this.system.asSystem('the queue serves every tenant', async () => {
      // The lock keeps another copy from sending the message too, and a crash releases it.
      const message = await this.db.sql
        .selectFrom('outbox_messages')
        .selectAll()
        .where('id', '=', id)
        .where('status', '=', 'queued')
        .where('next_attempt_at', '<=', this.clock.now())
        .forUpdate()
        .skipLocked()
        .executeTakeFirst();
      if (!message?.sealed) return;
      const isHeld = message.bulk && (await this.outbox.isHeld());
      const outcome = isHeld ? { status: 'held' as const } : await this.attempt(message, message.sealed);
      await this.db.sql.updateTable('outbox_messages').set(outcome).where('id', '=', id).execute();
    });
  }

  @OnQueueFailed()
  logFailure(_: Job, err: Error): void {
    new Logger(MailProcessor.name).error({ err }, 'A message could not be processed; the sweep will try again');
  }

  private async attempt(message: Message, sealed: Buffer): Promise<Partial<Message>> {
    const { id, created_at, recipient, attempts } = message;
    if (attempts > 0 && (await this.isOutdated(message)))
      return { status: 'failed', last_error: 'ELINK', sealed: null };
    const opened = this.keyring.open(sealed, `outbox:${id}`).toString();
    const { to = recipient, ...mail } = JSON.parse(opened) as ComposedMail & { to?: string };
    const outcome = await this.transport.deliver(id, created_at, to, mail).then(
      (status): Partial<Message> =>
        status === 'sent'
          ? { status, sent_at: this.clock.now(), sealed: null }
          : { status, saved_at: this.clock.now() },
      (error: SmtpError) => this.afterFailure(message, error),
    );
    return { last_error: null, ...outcome, attempts: attempts + 1 };
  }

  /** Its link has expired, or been withdrawn or replaced, as it is when an address is corrected. */
  private async isOutdated({ link_hash }: Message): Promise<boolean> {
    const link = await this.db.sql
      .selectFrom('links')
      .select(['spent_at', 'expires_at'])
      .where('token_hash', '=', link_hash)
      .executeTakeFirst();
    return link !== undefined && (link.spent_at !== null || link.expires_at <= this.clock.now());
  }

  private afterFailure({ attempts, give_up_at }: Message, error: SmtpError): Partial<Message> {
    const meanwhile = this.clock.now() >= give_up_at ? 'failed' : 'queued';
    return {
      status: ({ recipient: 'refused', message: 'failed', sender: meanwhile } as const)[blameOf(error)],
      next_attempt_at: this.clock.in({ seconds: Math.min(10 * 2 ** attempts, LONGEST_WAIT_SECONDS) }),
      last_error: codesOf(error),
    };
  }
}
