import type { MailOutcome } from '#domain';

/** What became of a record's latest message. */
export class DeliveryDto {
  status!: MailOutcome;
  /** When the mail server took it. Null for mail that has not left. */
  sent_at!: Date | null;
  opened_at!: Date | null;
}

export class DeliveryCountDto {
  status!: MailOutcome;
  count!: number;
}
