import { randomBytes } from 'node:crypto';
import type { Client } from 'pg';

const KINDS = ['app', 'nobody', 'tenant', 'partner', 'reseller', 'staff', 'system'];
const SOURCE_PREFIX = 'bindery_';

// The first migration joins the prefix to each kind in SQL.
const PREFIX_OF_A_ROLE = new RegExp(`\\bbindery_([\\da-f]{12}_)?(?=(${KINDS.join('|')})\\b|' \\|\\| kind)`, 'g');

/**
 * PostgreSQL's roles belong to the whole server, so each database has a set of its own. Entities and migrations say
 * `bindery_tenant`, and this is the one place that makes it `bindery_3f9a0c41d7e2_tenant`.
 */
export class DatabaseRoles {
  static readonly SOURCE = new DatabaseRoles(SOURCE_PREFIX);

  constructor(private readonly prefix: string = `${SOURCE_PREFIX}${randomBytes(6).toString('hex')}_`) {}

  /** Those that the database's policies name, if it has any yet. */
  static async in(owner: Client): Promise<DatabaseRoles | undefined> {
    const { rows } = await owner.query<{ role: string }>(
      `select roles[1] as role from pg_policies where tablename = 'installation_facts' and policyname = 'system'`,
    );
    return rows[0] && new DatabaseRoles(rows[0].role.replace(/system$/, ''));
  }

  /** The first release used the source's names as they are, so its installations share them. */
  get shared(): boolean {
    return this.prefix === SOURCE_PREFIX;
  }

  /** Whether it is one of the roles of this or any other installation. */
  static includes(name: string): boolean {
    return KINDS.some((kind) => DatabaseRoles.SOURCE.named(name) === SOURCE_PREFIX + kind);
  }

  /** Puts these roles in place of the source's, or of another database's. */
  named(sql: string): string {
    return sql.replaceAll(PREFIX_OF_A_ROLE, this.prefix);
  }

  /** SQL that makes whichever are missing, and lets the owner act as each. */
  get creation(): string {
    return `do $$ declare name text; begin
      foreach name in array array[${KINDS.map((kind) => `'${this.prefix}${kind}'`).join(', ')}] loop
        if to_regrole(name) is null then
          execute format('create role %I nologin', name);
          execute format('grant %I to current_user', name);
          if name <> '${this.prefix}app' then execute format('grant ${this.prefix}app to %I', name); end if;
        end if;
      end loop;
    end $$;`;
  }

  /** SQL that takes back what PostgreSQL gives every role on the server: connecting, and calling as the owner. */
  get closing(): string {
    return `do $$ declare routine regprocedure; begin
      if has_database_privilege('public', current_database(), 'connect') then
        execute format('revoke all on database %I from public', current_database());
      end if;
      for routine in
        select oid from pg_proc
        where pronamespace = 'public'::regnamespace and prosecdef and has_function_privilege('public', oid, 'execute')
      loop
        execute format('revoke all on function %s from public; grant execute on function %1$s to ${this.prefix}app', routine);
      end loop;
    end $$;`;
  }

  /** Moves a database of the first release from the shared roles to these, all or nothing. */
  async takeOver(owner: Client): Promise<void> {
    const shared = KINDS.map((kind) => SOURCE_PREFIX + kind);
    const { rows } = await owner.query<{ give: string; take: string }>(
      `select format('alter policy %I on %I to %s;', policyname, tablename, array_to_string(roles, ', ')) as give, '' as take
       from pg_policies where schemaname = 'public' and roles && $1
       union all
       select format('grant %s on %I to %I;', privilege_type, relname, rolname), format('revoke all on %I from %I;', relname, rolname)
       from pg_class, aclexplode(relacl) join pg_roles on pg_roles.oid = grantee
       where relnamespace = 'public'::regnamespace and rolname = any($1)`,
      [shared],
    );
    const give = `${rows.map((row) => row.give).join('')}
      grant usage on schema public to bindery_app;
      alter default privileges in schema public grant select, insert, update, delete on tables to bindery_app;`;
    const take = `${rows.map((row) => row.take).join('')}
      revoke all on schema public from bindery_app;
      alter default privileges in schema public revoke all on tables from bindery_app;`;
    // The owner leaves the shared roles too, unless another database of its own still runs on them.
    const leave = `do $$ begin
      if not exists (
        select from pg_shdepend join pg_database on pg_database.oid = dbid
        where refobjid = 'bindery_app'::regrole and pg_has_role(datdba, 'member')
      ) then revoke ${shared.join(', ')} from current_user; end if;
    end $$;`;
    await owner.query([this.creation, this.named(give), take, leave].join('\n'));
  }
}
