import {
  expressionBuilder,
  type RawBuilder,
  type ReferenceExpression,
  type SelectQueryBuilder,
  sql,
  type StringReference,
} from 'kysely';
import { invalid } from '../errors/errors.js';
import { type ListQuery, type Page, pageSizeOf } from './list.dto.js';

interface Total {
  executeTakeFirstOrThrow(): Promise<{ total: number }>;
}

export interface ListSpec<DB, From extends keyof DB> {
  /** Breaks ties, so that pages never overlap. */
  id: StringReference<DB, From>;
  /** What callers may sort by. The first is the default. */
  sorts: Record<string, ReferenceExpression<DB, From>>;
  order: 'asc' | 'desc';
  pageSize: number;
  /** Every word of `query` must appear in one of these, whatever its case and accents. */
  search?: readonly StringReference<DB, From>[];
  /** The rows come from a search of their own, as they do with a `query`. */
  searched?: boolean;
  /** Gives the total from a tally, sparing a count of the rows. A search is counted all the same. */
  tallied?: Total;
}

/** Sorts that are named as their columns. */
export const byColumn = <Name extends string>(...names: Name[]): Record<string, Name> =>
  Object.fromEntries(names.map((name) => [name, name]));

/** A LIKE pattern for folded text. Wildcards are escaped after folding, which turns some other characters into them. */
export const containing = (text: string): RawBuilder<string> =>
  sql`('%' || regexp_replace(fold(${text}), '[\\\\%_]', '\\\\\\&', 'g') || '%')`;

/** The rows that a list's search finds, for its export to find too. */
export function matching<DB, From extends keyof DB, Item>(
  rows: SelectQueryBuilder<DB, From, Item>,
  query: string | undefined,
  search: NoInfer<ListSpec<DB, From>['search']> = [],
): SelectQueryBuilder<DB, From, Item> {
  const words = query && search.length > 0 ? query.split(/\s+/) : [];
  return words.reduce(
    (narrowed, word) =>
      narrowed.where((where) =>
        where.or(search.map((column) => sql<boolean>`fold(${sql.ref(column)}) like ${containing(word)}`)),
      ),
    rows,
  );
}

const counted = <DB, From extends keyof DB>(rows: SelectQueryBuilder<DB, From, unknown>): Total =>
  rows
    .clearSelect()
    .select(sql<number>`count(*)`.as('total'))
    .$castTo<{ total: number }>();

const totalOf = async (query: Total): Promise<number> => (await query.executeTakeFirstOrThrow()).total;

export async function listPage<DB, From extends keyof DB, Item>(
  rows: SelectQueryBuilder<DB, From, Item>,
  asked: ListQuery,
  spec: NoInfer<ListSpec<DB, From>>,
): Promise<Page<Item>> {
  const { offset = 0, sort, order, query } = asked;
  const sorts = Object.entries(spec.sorts);
  const sortBy = (sort ? sorts.find(([name]) => name === sort) : sorts[0])?.[1];
  if (!sortBy) throw invalid('sort', 'one_of', `Sort by one of: ${Object.keys(spec.sorts).join(', ')}.`);

  const found = matching(rows, query, spec.search);
  const size = pageSizeOf(asked, spec.pageSize);
  const direction = order ?? spec.order;
  const page = (key: typeof sortBy): typeof found =>
    found.orderBy(key, direction).orderBy(spec.id, direction).limit(size).offset(offset);

  if (query || spec.searched) {
    // No index serves this key. One that did would tempt the planner to walk it all, in the hope of an early match.
    const key = expressionBuilder<DB, From>().fn.coalesce(sortBy, sortBy);
    const matches = await page(key)
      .select(sql`count(*) over ()`.as('matches'))
      .$castTo<{ matches: number }>()
      .execute();
    const total = matches[0]?.matches ?? (offset === 0 ? 0 : await totalOf(counted(found)));
    return { data: matches.map(({ matches: _matches, ...row }) => row as Item), total };
  }
  const data = await page(sortBy).execute();
  // A page that is not full is the last, which gives the total without counting.
  if (data.length < size && (data.length > 0 || offset === 0)) return { data, total: offset + data.length };
  return { data, total: await totalOf(spec.tallied ?? counted(found)) };
}
