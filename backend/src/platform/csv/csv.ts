import { applyDecorators } from '@nestjs/common';
import { ApiQuery } from '@nestjs/swagger';
import { writeXlsxStream } from 'hucre/xlsx';
import { type Compilable, CompiledQuery, type Kysely, type SelectQueryBuilder } from 'kysely';
import { DateTime } from 'luxon';
import Papa from 'papaparse';
import type { Database } from '../db/tables.js';
import { invalid } from '../errors/errors.js';
import { Sends } from '../pdf/pdf.js';

export type Cell = string | number | null | undefined;

/** Each heading with the way to its cell. */
export type CsvColumns<Row> = Record<string, (row: Row) => Cell>;

// Rows that outlive a garbage collection make V8 grow its heap, and few do from a small batch.
const BATCH = 200;

// Without it, Excel reads UTF-8 as the machine's own code page.
const BYTE_ORDER_MARK = '\uFEFF';

// Spreadsheets run a cell that starts so. A leading apostrophe keeps it text. One that has its own gets another, so that
// the guard can be told from the text.
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** A cell as it was before an export guarded it. */
export const unguarded = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

function lines(rows: Cell[][]): string {
  // A row of one empty cell would be a blank line, which readers skip.
  const quotes = (cell: Cell): boolean => cell === '' && rows[0]?.length === 1;
  const cells = rows.map((row) => row.map((cell) => cell ?? ''));
  return `${Papa.unparse(cells, { escapeFormulae: FORMULA, quotes })}\r\n`;
}

/** An instant in a zone, with its offset, written so that a column of them sorts. */
export const instantCell = (instant: Date | null, zone: string): Cell =>
  instant && DateTime.fromJSDate(instant, { zone }).toFormat('yyyy-MM-dd HH:mm:ssZZ');

const FORMATS = { csv: 'text/csv', xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' };

/** For a route that returns a `Csv`. */
export const SendsTable = (): MethodDecorator =>
  applyDecorators(
    Sends(...Object.values(FORMATS)),
    ApiQuery({ name: 'format', required: false, enum: Object.keys(FORMATS) }),
  );

export function formatOf({ format = 'csv' }: { format?: unknown }): keyof typeof FORMATS {
  if (format === 'csv' || format === 'xlsx') return format;
  throw invalid('format', 'one_of', 'Choose one of: csv, xlsx.');
}

/** What a route returns to send an export. A query's rows are streamed from one snapshot, in the caller's scope. */
export class Csv {
  private constructor(
    readonly name: string,
    private readonly rows: Compilable | unknown[],
    private readonly columns: CsvColumns<never>,
  ) {}

  static of<DB, From extends keyof DB, Row>(
    name: string,
    rows: SelectQueryBuilder<DB, From, Row> | Row[],
    columns: CsvColumns<NoInfer<Row>>,
  ): Csv {
    return new Csv(name, rows, columns);
  }

  async *csv(database: Kysely<Database>): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK;
    for await (const batch of this.cells(database)) yield lines(batch);
  }

  /** A workbook's cells have types, so a ZIP code keeps its leading zero and no text can be a formula. */
  xlsx(database: Kysely<Database>): AsyncIterable<Uint8Array> {
    const batches = this.cells(database);
    async function* rows(): AsyncGenerator<(string | number | null)[]> {
      for await (const batch of batches) yield* batch.map((row) => row.map((cell) => cell ?? null));
    }
    return writeXlsxStream(rows(), { name: 'Export', freezePane: { rows: 1 } });
  }

  private async *cells(database: Kysely<Database>): AsyncGenerator<Cell[][]> {
    yield [Object.keys(this.columns)];
    const cells = Object.values(this.columns);
    for await (const batch of this.batches(database)) yield batch.map((row) => cells.map((cell) => cell(row as never)));
  }

  private async *batches(database: Kysely<Database>): AsyncGenerator<unknown[]> {
    if (Array.isArray(this.rows)) {
      for (let at = 0; at < this.rows.length; at += BATCH) yield this.rows.slice(at, at + BATCH);
      return;
    }
    const { sql, parameters } = this.rows.compile();
    await database.executeQuery(CompiledQuery.raw(`declare export no scroll cursor for ${sql}`, [...parameters]));
    for (;;) {
      const { rows } = await database.executeQuery(CompiledQuery.raw(`fetch ${BATCH} from export`));
      if (rows.length === 0) return;
      yield rows;
    }
  }
}
