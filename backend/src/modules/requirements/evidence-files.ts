import { Injectable } from '@nestjs/common';
import { UPLOADS } from '#domain';
import { type Attachment, Audit, Clock, Db, FileStore, invalid, type Tables, type Upload } from '#platform';
import { type Exhibit, KeptFile, type Moment } from './finding.js';
import { dayAt } from './moments.js';

/** A row that ties an upload to the record that it backs up. */
interface EvidenceRow {
  id: string;
  organization_id: string;
  file_id: string;
  deleted_at: Date | null;
}

/** What an office uploads to show that it did something. Each feature keeps its own rows. */
@Injectable()
export class EvidenceFiles {
  constructor(
    private readonly db: Db,
    private readonly files: FileStore,
    private readonly audit: Audit,
    private readonly clock: Clock,
  ) {}

  /** Gives the file's id. */
  save(upload: Upload | undefined, organization_id: string): Promise<string> {
    if (!upload) throw invalid('file', 'required', `Choose a ${UPLOADS.evidence.named} file.`);
    return this.files.save(upload, 'evidence', organization_id);
  }

  async download(subject: keyof Tables, { id, organization_id, file_id }: EvidenceRow): Promise<Attachment> {
    await this.audit.record('downloaded', { organization_id, subject, subject_id: id });
    return this.files.read(file_id);
  }

  async remove(evidence: EvidenceRow): Promise<void> {
    await this.db.update(evidence, { deleted_at: this.clock.now() });
  }

  /** One for each file that had not been removed by then. `subject` says what it is evidence of. */
  async exhibits(moment: Moment, evidence: (EvidenceRow & { subject: string })[]): Promise<Exhibit[]> {
    const kept = evidence.filter(({ deleted_at }) => !deleted_at || deleted_at > moment.until);
    if (kept.length === 0) return [];
    const files = await this.db.sql
      .selectFrom('files')
      .select(['id', 'name', 'content_type', 'created_at'])
      .where(
        'id',
        'in',
        kept.map(({ file_id }) => file_id),
      )
      .execute();
    return kept.flatMap(({ file_id, subject }) =>
      files
        .filter(({ id }) => id === file_id)
        .map(({ id, name, content_type, created_at }) => ({
          title: `Evidence for ${subject}: ${name}`,
          date: dayAt(moment, created_at),
          content: new KeptFile(id, content_type),
        })),
    );
  }
}
