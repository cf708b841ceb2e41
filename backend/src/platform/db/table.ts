import type { EntityClass, PolicyDef, TriggerDef } from '@mikro-orm/core';
import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { roleOf } from './scope.js';
import type { Tables } from './tables.js';

/** A column that must hold the scope's id, every row (true), or an SQL condition that may use `scope_id()`. */
type Rows = string | true | { read: string } | { readAndWrite: string };

export interface TableOptions {
  /** A scope that is not named sees no rows. The system sees all. */
  visibleTo: Partial<Record<'tenant' | 'staff' | 'partner' | 'reseller', Rows>>;
  /** Logs each write, with the names of the columns that it changed. */
  audited?: boolean;
  /** Keeps a dated copy of each version of each row. */
  keepsHistory?: boolean;
  /** Columns whose changes alone are worth neither an audit event nor a version. */
  unwatched?: string[];
  /** An SQL condition on `old`. A row that meets it cannot be removed, nor changed but in its unwatched columns. */
  finalWhen?: string;
  /** Columns of a final row that may still be put right, with an audit event and a version. */
  correctable?: string[];
  /** The column that names the organization in audit events and history. */
  tenantColumn?: string;
  /** The table, or some columns, that an organization's export leaves out because they are the operator's own. */
  withheld?: true | string[];
  /** It may name an organization's patients or customers, and is destroyed once that organization has left. */
  destroyable?: boolean;
  /** It is a tally, and these are the columns that add up. */
  measures?: string[];
  /** Functions of a migration that run for each row: before it is updated, or after any write. */
  triggers?: Record<string, 'before' | 'after'>;
}

export type DeclaredTable = TableOptions & { name: keyof Tables; entity: EntityClass; tenantColumn: string };

const DECLARED: DeclaredTable[] = [];

export const declaredTables = (): readonly DeclaredTable[] => DECLARED;

function policy(kind: Parameters<typeof roleOf>[0], rows: Rows): PolicyDef {
  const base = { name: kind, roles: [roleOf(kind)] };
  if (rows === true) return { ...base, using: 'true' };
  if (typeof rows === 'string') return { ...base, using: `${rows} = scope_id()` };
  return 'read' in rows ? { ...base, command: 'select', using: rows.read } : { ...base, using: rows.readAndWrite };
}

/** Declares an entity together with who may see its rows and what is recorded of its changes. */
export function Table(name: keyof Tables, options: TableOptions): (target: EntityClass) => void {
  const { visibleTo, audited, keepsHistory, finalWhen, unwatched = [], tenantColumn = 'organization_id' } = options;
  const args = (...more: string[]): string =>
    [tenantColumn, 'version', ...unwatched, ...more].map((column) => `'${column}'`).join(', ');
  const trigger = (action: string): TriggerDef => ({
    name: action,
    timing: 'after',
    events: ['insert', 'update', 'delete'],
    expression: `create trigger ${action} after insert or update or delete on ${name} for each row execute function ${action}(${args()})`,
  });
  const final: TriggerDef = {
    name: 'refuse_change',
    timing: 'before',
    events: ['update', 'delete'],
    expression: `create trigger refuse_change before update or delete on ${name} for each row when (${finalWhen}) execute function refuse_change(${args(...(options.correctable ?? []))})`,
  };
  const own = Object.entries(options.triggers ?? {}).map(([action, timing]): TriggerDef => {
    const events: TriggerDef['events'] = timing === 'before' ? ['update'] : ['insert', 'update', 'delete'];
    const expression = `create trigger ${action} ${timing} ${events.join(' or ')} on ${name} for each row execute function ${action}()`;
    return { name: action, timing, events, expression };
  });
  const declare = Entity({
    tableName: name,
    policies: Object.entries<Rows>({ ...visibleTo, system: true }).map(([kind, rows]) =>
      policy(kind as 'system', rows),
    ),
    triggers: [
      ...(audited ? [trigger('audit_write')] : []),
      ...(keepsHistory ? [trigger('keep_version')] : []),
      ...(finalWhen ? [final] : []),
      ...own,
    ],
  });
  return (entity) => {
    DECLARED.push({ ...options, name, entity, tenantColumn });
    declare(entity);
  };
}

/** Indexes for searches within `fold` (text) or `digits` (phone numbers) of these columns, or for the starts of `words`. */
export const Searchable =
  (table: keyof Tables, as: 'fold' | 'digits' | 'words', ...columns: string[]) =>
  (target: EntityClass): void => {
    for (const column of columns) {
      const [name, operators] =
        as === 'words' ? [`${table}_words`, ''] : [`${table}_${column}_search`, ' gin_trgm_ops'];
      (
        Index({ name, expression: `create index ${name} on ${table} using gin (${as}(${column})${operators})` }) as (
          entity: EntityClass,
        ) => void
      )(target);
    }
  };
