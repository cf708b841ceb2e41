import { MikroORM } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { type DeclaredTable, declaredTables } from './table.js';
import type { Tables } from './tables.js';

/**
 * Who reads what is built from an organization's records, from the nearest to the farthest: its own admins, its officers
 * and those whom it trusts with its notes, and anyone who has a link or a reseller's view.
 */
const AUDIENCES = ['admins', 'officers', 'outsiders'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** What stands in the place of a text or a file's id, so that it can still be told from none. */
export const WITHHELD = 'Withheld';

interface Mark {
  audience: Audience;
  /** Of a JSON column, the only keys whose texts are meant, at any depth. */
  keys: string[];
}

const MARK = 'db:shown-to';

/** Text and files are for an organization's admins alone, unless their column has this. It admits nearer audiences too. */
export const ShownTo =
  (audience: Exclude<Audience, 'admins'>, ...keys: string[]): PropertyDecorator =>
  (prototype, name) =>
    Reflect.defineMetadata(MARK, [{ audience, keys }, ...marksOf(prototype, String(name))], prototype, name);

const marksOf = (prototype: object, column: string): Mark[] =>
  (Reflect.getMetadata(MARK, prototype, column) as Mark[] | undefined) ?? [];

const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d(T[\d:.]+Z?)?$/.test(text);

function masked(value: unknown, shownKeys: string[]): unknown {
  if (typeof value === 'string') return value === '' || isDate(value) ? value : WITHHELD;
  if (Array.isArray(value)) return value.map((item) => masked(item, shownKeys));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, shownKeys.includes(key) ? inner : masked(inner, shownKeys)]),
  );
}

/** Takes out of rows what an audience may not read, so that nothing built from them can give it away. */
@Injectable()
export class Redactor {
  constructor(private readonly orm: MikroORM) {}

  for<Name extends keyof Tables, Row extends Partial<Tables[Name]>>(
    audience: Audience,
    table: Name,
    rows: Row[],
  ): Row[] {
    if (audience === 'admins' || rows.length === 0) return rows;
    const hidden = this.hiddenFrom(audience, table).filter(([column]) => column in (rows[0] as Row));
    return rows.map((row) => {
      const copy: Record<string, unknown> = { ...row };
      for (const [column, shownKeys] of hidden) copy[column] = masked(copy[column], shownKeys);
      return copy as Row;
    });
  }

  private hiddenFrom(audience: Audience, table: keyof Tables): [column: string, shownKeys: string[]][] {
    const { entity } = declaredTables().find(({ name }) => name === table) as DeclaredTable;
    return this.orm
      .getMetadata(entity)
      .props.filter(
        (one) => /^(text|citext|jsonb)/.test(one.columnTypes[0] ?? '') || one.referencedTableName === 'files',
      )
      .flatMap(({ name }) => {
        const marks = marksOf(entity.prototype as object, name).filter(
          (mark) => AUDIENCES.indexOf(mark.audience) >= AUDIENCES.indexOf(audience),
        );
        return marks.some(({ keys }) => keys.length === 0) ? [] : [[name, marks.flatMap(({ keys }) => keys)]];
      });
  }
}
