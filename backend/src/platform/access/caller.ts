import type { Request } from 'express';
import { BACK_OFFICE_PLACE, type Grants, ORGANIZATION_HEADER, type UserType } from '#domain';
import { type Actor, NOBODY, type Scope } from '../db/scope.js';
import { type OpenedLink, scopeOfLink } from '../links/links.js';

/** The name under which the identity module registers the Passport strategy that reads a session. */
export const SESSION_STRATEGY = 'session-cookie';

/** A signed-in user, as that strategy finds them on every request. */
export interface SignedIn {
  id: string;
  session_id: string;
  type: UserType;
  time_zone: string;
  /** The roles that the session may act in, the preferred one first, each with the rows that it sees. */
  standings: { role: UserType; scope: Scope; grants: Grants | null }[];
  actor: Actor;
  /** Staff who have opened a practice or signed in as someone else. */
  acting: boolean;
  /** What must be done before anything else can be. */
  pending_step: 'change_password' | 'set_up_two_step' | null;
  idle_since: Date;
}

/** A signed-in user that a route has admitted, in the role that it admitted them in. */
export interface Caller extends SignedIn {
  role: UserType;
  scope: Scope;
}

export interface ApiRequest extends Omit<Request, 'user'> {
  user?: SignedIn;
  /** Set by the identity guard for the strategy: polls do not keep a session alive. */
  inBackground?: boolean;
  caller?: Caller;
  link?: OpenedLink;
  records?: Record<string, object>;
}

export const scopeOf = ({ caller, link }: ApiRequest): Scope => (link ? scopeOfLink(link) : (caller?.scope ?? NOBODY));

export const actorOf = ({ caller, link, ip }: ApiRequest): Actor => ({
  ...(link ? { name: 'Holder of a link' } : caller?.actor),
  address: ip,
});

/** The organization that a request says it is meant for. */
export const namedOrganization = (request: ApiRequest): string | undefined =>
  request.get(ORGANIZATION_HEADER)?.toLowerCase();

/** The organization that a user works in, as a request would name it. */
export const placeOf = ({ standings: [first] }: SignedIn): string =>
  first?.scope.kind === 'tenant' ? first.scope.id : BACK_OFFICE_PLACE;

/** Whose share of the server a request uses: an organization's, a member of staff's, or that of all visitors. */
export const ownerOf = (request: ApiRequest): string => scopeOf(request).id ?? request.caller?.id ?? 'visitors';
