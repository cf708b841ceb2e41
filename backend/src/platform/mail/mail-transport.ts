import { Injectable } from '@nestjs/common';
import { createTransport } from 'nodemailer';
import { Config } from '../config/config.js';
import { pick } from '../errors/pick.js';
import type { ComposedMail } from './mail.js';
import { SavedMail } from './saved-mail.js';
import { smtpTransport } from './smtp.js';

/** Hands a message to the SMTP server or, with none set, writes it to the mail folder. */
@Injectable()
export class MailTransport {
  private readonly smtp?: ReturnType<typeof smtpTransport>;

  constructor(
    private readonly config: Config,
    private readonly saved: SavedMail,
  ) {
    if (config.SMTP_URL) this.smtp = smtpTransport(config);
  }

  async deliver(id: string, queuedAt: Date, to: string, mail: ComposedMail): Promise<'sent' | 'saved'> {
    const { MAIL_FROM } = this.config;
    const { fromName, answerTo } = mail;
    const message = {
      ...pick(mail, 'subject', 'html', 'text', 'headers', 'attachments'),
      to: { name: '', address: to },
      from: { name: fromName, address: MAIL_FROM },
      replyTo: answerTo,
      date: queuedAt,
      // The same on every try, so that mailboxes can drop a message that arrives twice.
      messageId: `<${id}@${MAIL_FROM.split('@')[1]}>`,
    };
    if (this.smtp) {
      await this.smtp.sendMail(message);
      return 'sent';
    }
    const written = await createTransport({ streamTransport: true, buffer: true }).sendMail(message);
    await this.saved.write(id, queuedAt, written.message as Buffer);
    return 'saved';
  }
}
