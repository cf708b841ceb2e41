import { addDays, addMonths } from './days.js';
import { type NoticeContent, sharesWithNonaffiliates } from './privacy-notices.js';
import type { SigningStatus } from './signing.js';

/** `email` is a link that has not been acknowledged yet. */
export type NoticeDelivery = 'email' | 'paper' | 'acknowledgment';

export interface NoticeVersion {
  number: number;
  issued_date: string;
  content: NoticeContent;
}

export interface Delivery {
  given_by: NoticeDelivery | null;
  given_date: string | null;
  given_version: number | null;
}

/** A client's last delivery, and the two that nothing can take back: their last receipt and their last paper copy. */
export interface Deliveries extends Delivery {
  signed_date: string | null;
  signed_version: number | null;
  paper_date: string | null;
  paper_version: number | null;
}

export interface NoticeRecipient extends Deliveries {
  added_date: string;
  email: string | null;
  enable_send_every_year: boolean;
  signing_status: SigningStatus;
  /** The last mail to them could not be delivered. */
  bounced: boolean;
}

export type NoticeStatus = 'missing' | 'outdated' | 'over_a_year' | 'current';

/** With the delivery that counts. */
export interface NoticeStanding extends Delivery {
  status: NoticeStatus;
  /** When they must next be given a notice. Null while the exception from the annual notice covers them. */
  due_date: string | null;
  /** E-mail will not reach them. */
  needs_paper: boolean;
}

/** The anniversary falls within the next period, however the institution defines its year (12 CFR 1016.5(a)). */
export const nextAnnualNotice = (given_date: string): string => addMonths(given_date, 12);

/** "Within 100 days", where the rule's own example counts the day of the change (12 CFR 1016.5(e)(2)). */
export const noticeAfterChange = (changed_date: string): string => addDays(changed_date, 99);

const NOT_GIVEN: Delivery = { given_by: null, given_date: null, given_version: null };

/** Of a client's receipt, their paper copy and these others, the last delivery of the latest version. */
export function latestDelivery(client: Deliveries, ...others: Delivery[]): Delivery {
  const held: Delivery[] = [
    { given_by: 'acknowledgment', given_date: client.signed_date, given_version: client.signed_version },
    { given_by: 'paper', given_date: client.paper_date, given_version: client.paper_version },
  ];
  const [{ given_by, given_date, given_version } = NOT_GIVEN] = [...held, ...others]
    .filter((delivery) => delivery.given_date && delivery.given_version)
    .toSorted(
      (a, b) =>
        Number(b.given_version) - Number(a.given_version) || String(b.given_date).localeCompare(String(a.given_date)),
    );
  return { given_by, given_date, given_version };
}

/** The versions are in order, and the last is in force. */
export function noticeStanding(client: NoticeRecipient, versions: NoticeVersion[], today: string): NoticeStanding {
  const failed = client.bounced || client.signing_status === 'declined';
  const mailIsLost = client.given_by === 'email' && (failed || client.signing_status !== 'waiting');
  const delivery = mailIsLost ? latestDelivery(client) : latestDelivery(client, client);
  const known = { ...delivery, needs_paper: !client.email || failed };
  const { given_date, given_version } = delivery;
  const given = versions.find(({ number }) => number === given_version);
  if (!given || !given_date) return { ...known, status: 'missing', due_date: client.given_date ?? client.added_date };

  const excepted = !client.enable_send_every_year && !sharesWithNonaffiliates(given.content);
  const annual = excepted ? null : nextAnnualNotice(given_date);
  const changes = versions.filter(({ number }) => number > given.number);
  if (changes.length === 0)
    return { ...known, status: annual && annual <= today ? 'over_a_year' : 'current', due_date: annual };

  // New sharing with nonaffiliates needs a revised notice before it begins (12 CFR 1016.8).
  const deadlines = changes.map(({ issued_date, content }) =>
    sharesWithNonaffiliates(content) && !sharesWithNonaffiliates(given.content)
      ? issued_date
      : noticeAfterChange(issued_date),
  );
  const [due_date = null] = [...deadlines, ...(annual ? [annual] : [])].toSorted();
  return { ...known, status: 'outdated', due_date };
}
