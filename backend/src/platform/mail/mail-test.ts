import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Clock } from '../clock/clock.js';
import { Config } from '../config/config.js';
import { conflict } from '../errors/errors.js';
import type { BrandDto } from '../templates/brand.dto.js';
import { MailTransport } from './mail-transport.js';
import { compose, mailTemplate } from './mail.js';

const testMail = mailTemplate<{ from: string }>(
  'Test',
  new URL('./templates/test.hbs', import.meta.url),
  () => 'Your mail server works',
);

/** Goes past the outbox, so that the server's own words can be shown. This message holds nothing that they could quote. */
@Injectable()
export class MailTest {
  constructor(
    private readonly transport: MailTransport,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  async send(to: string, brand: BrandDto): Promise<void> {
    const { SMTP_URL, MAIL_FROM, PUBLIC_URL } = this.config;
    if (!SMTP_URL) throw conflict('There is no mail server to try: SMTP_URL is not set.');
    const mail = compose(testMail({ from: MAIL_FROM }), brand, PUBLIC_URL);
    await this.transport.deliver(randomUUID(), this.clock.now(), to, mail).catch((error: Error) => {
      throw conflict(`The test message was not sent. ${error.message}`);
    });
  }
}
