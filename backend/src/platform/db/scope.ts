/** Whose rows a transaction may touch. Each kind is a PostgreSQL role with its own row policies. */
export type Scope =
  { kind: 'tenant' | 'partner' | 'reseller'; id: string } | { kind: 'staff' | 'nobody'; id?: undefined };

export type AnyScope = Scope | { kind: 'system'; id?: undefined };

export const NOBODY: Scope = { kind: 'nobody' };

/** As the source names it. `DatabaseRoles` gives a database's own. */
export const roleOf = (kind: AnyScope['kind']): string => `bindery_${kind}`;

/** Who is at work, for the audit log. */
export interface Actor {
  id?: string;
  name?: string;
  /** The user that a member of staff is signed in as. */
  as_id?: string;
  as_name?: string;
  address?: string;
}

/** For work that the product does by itself during someone's request. Each field hides that of the request's actor. */
export const THE_SYSTEM: Actor = {
  id: undefined,
  name: undefined,
  as_id: undefined,
  as_name: undefined,
  address: undefined,
};
