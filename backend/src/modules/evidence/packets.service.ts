import { Injectable } from '@nestjs/common';
import { dayOf, formatDate, formatInstant, programScore, type UserType } from '#domain';
import {
  Attachment,
  Attempts,
  Audit,
  type AuditSubject,
  Clock,
  Config,
  extensionOf,
  FileStore,
  invalid,
  Pdf,
  plainName,
  template,
  Zip,
} from '#platform';
import { href, mayOpen } from '#routes';
import type { Printable } from '../documents/index.js';
import type { Organization } from '../organizations/index.js';
import { type Exhibit, type Finding, KeptFile, type Moment, Requirements } from '../requirements/index.js';
import { BrandsService } from '../resellers/index.js';
import type { PacketGapDto } from './evidence.dto.js';

const PACKETS_AN_HOUR = 30;

const index = template<object>(new URL('./templates/index.hbs', import.meta.url));

type Filed = Exhibit & { number: number; path: string };
type Chapter = Omit<Finding, 'exhibits'> & { exhibits: Filed[] };

const byCitation = (a: Finding, b: Finding): number => a.citation.localeCompare(b.citation, 'en', { numeric: true });

function file(exhibit: Exhibit, number: number): Filed {
  const extension = 'content_type' in exhibit.content ? extensionOf(exhibit.content.content_type) : 'pdf';
  const path = `exhibits/${String(number).padStart(3, '0')}-${plainName(exhibit.title)}.${extension}`;
  return { ...exhibit, number, path };
}

function standingOf({ met, of }: Chapter): string {
  if (of === 0) return 'Not scored';
  if (met === of) return 'Met';
  return met === 0 ? 'Not met' : 'Partly met';
}

/** What an organization could prove on a day, put together from what the features say of it. */
@Injectable()
export class PacketsService {
  constructor(
    private readonly requirements: Requirements,
    private readonly brands: BrandsService,
    private readonly files: FileStore,
    private readonly attempts: Attempts,
    private readonly audit: Audit,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** Refuses a day that has not come, and one before there were any records. */
  async momentOn(organization: Organization, date = this.clock.today(organization.time_zone)): Promise<Moment> {
    const { time_zone, created_at } = organization;
    if (date > this.clock.today(time_zone)) throw invalid('as_of', 'future', 'Choose today or an earlier date.');
    const moment = await this.requirements.momentAt(organization, this.requirements.endOf(organization, date));
    if (moment) return moment;
    throw invalid('as_of', 'too_early', `Your records here begin on ${formatDate(dayOf(created_at, time_zone))}.`);
  }

  async gaps(organization: Organization, role: UserType): Promise<PacketGapDto[]> {
    return (await this.requirements.of(organization))
      .filter(({ gaps }) => gaps.length > 0)
      .map(({ key, title, gaps, url }) => ({ key, title, gaps, url: mayOpen(url, role, organization) ? url : null }));
  }

  async build(moment: Moment, medical: boolean, logAs: Omit<AuditSubject, 'organization_id'>): Promise<Zip> {
    const { id, name, reseller_id } = moment.organization;
    await this.attempts.spend({ key: ['evidence_packet', id], most: PACKETS_AN_HOUR, minutes: 60 });
    await this.audit.record('downloaded', { organization_id: id, ...logAs });
    const letterhead = await this.brands.letterhead(reseller_id);
    const print = (printable: Printable): Pdf => new Pdf({ ...printable, ...letterhead, organization: name });
    const chapters = await this.chapters(moment, medical);
    const entryOf = ({ path, number, content }: Filed): Zip['entries'][number] => {
      if (content instanceof KeptFile) return { path, content: () => this.files.readToShare(content.id) };
      if (content instanceof Pdf || content instanceof Attachment) return { path, content };
      return { path, content: print({ ...content, edition: `Exhibit ${number} · ${content.edition}` }) };
    };
    return new Zip(`evidence-${plainName(name)}-${moment.date}.zip`, [
      { path: 'index.pdf', content: print(this.index(moment, chapters, medical)) },
      ...chapters.flatMap(({ exhibits }) => exhibits.map(entryOf)),
    ]);
  }

  private async chapters(moment: Moment, medical: boolean): Promise<Chapter[]> {
    const chapters: Chapter[] = [];
    let count = 0;
    for (const finding of (await this.requirements.findings(moment)).toSorted(byCitation)) {
      const exhibits = await finding.exhibits(medical);
      chapters.push({ ...finding, exhibits: exhibits.map((exhibit) => file(exhibit, (count += 1))) });
    }
    return chapters;
  }

  private index({ organization, date, until }: Moment, chapters: Chapter[], medical: boolean): Printable {
    const body = index({
      date: formatDate(date),
      until: formatInstant(until, organization.time_zone),
      made: formatInstant(this.clock.now(), organization.time_zone),
      medical,
      score: programScore(chapters)?.toString() ?? null,
      verify: this.config.url(href('verify')),
      gaps: chapters.filter(({ gaps }) => gaps.length > 0),
      chapters: chapters.map((chapter) => ({
        ...chapter,
        standing: standingOf(chapter),
        numbers: [...new Set([chapter.exhibits.at(0)?.number, chapter.exhibits.at(-1)?.number])].join('–'),
        exhibits: chapter.exhibits.map((exhibit) => ({ ...exhibit, date: formatDate(exhibit.date) })),
      })),
    });
    return { title: 'Evidence packet', edition: `As of ${formatDate(date)}`, body };
  }
}
