import { sql } from 'kysely';
import { afterAll, beforeAll, vi } from 'vitest';
import { Db, demoPdf, PdfRenderer } from '#platform';
import { Idempotency } from '../../backend/src/platform/access/idempotency.js';
import { routesOf } from '../../backend/test/routes.js';
import type { testApp } from '../../backend/test/test-app.js';
import { type Caller, demoCallers, type Route } from './callers.js';
import { Guesser } from './guesses.js';
import { inputOf, resolved } from './schema.js';

export interface Call extends Pick<Caller, 'headers' | 'params'> {
  query?: object;
  body?: unknown;
  file?: File;
  /** Sent in place of the body. */
  raw?: string;
  /** Its writes are undone, so that every call finds the same records. */
  undone?: boolean;
}

/** These would take away the accounts and records that the rest need. */
const DESTRUCTIVE = /^DELETE|sessions|password|totp|deactivate|move-user|merge|portal|reset|associate$|void|decline/;

const MOST_TRIES = 70;
const PDF = demoPdf('scan.pdf', 'A scan').buffer;

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
const pairsOf = (values: unknown): [string, string][] =>
  Object.entries(values ?? {}).flatMap(([name, value]) =>
    value === undefined ? [] : [value].flat().map((item) => [name, asText(item)]),
  );

function payload({ upload, method }: Route, { body, file, raw }: Call) {
  if (method === 'get') return undefined;
  if (!file) return new Blob([raw ?? JSON.stringify(body ?? {})], { type: 'application/json' });
  const form = new FormData();
  for (const [name, value] of pairsOf(body)) form.append(name, value);
  form.append(upload!.field, file);
  return form;
}

/** Calls any route of a running application, and finds a call that it accepts. */
export function everyRoute(t: ReturnType<typeof testApp>) {
  const api = {
    origin: '',
    routes: [] as Route[],
    callers: undefined as unknown as Awaited<ReturnType<typeof demoCallers>>,
    /** The HTML of each PDF. Chromium is spared the thousands that these tests ask for. */
    printed: new Set<string>(),
    send,
    accepted,
    writeEverything,
  };

  beforeAll(async () => {
    Object.assign(api, { origin: await t.app.getUrl(), routes: routesOf(t.app), callers: await demoCallers(t) });
    vi.spyOn(t.app.get(PdfRenderer), 'render').mockImplementation(async (html) => (api.printed.add(html), PDF));
    const db = t.app.get(Db);
    t.app.get(Idempotency).once = async (request, work) => {
      if (!request.get('x-undone')) return work();
      await sql`savepoint tried`.execute(db.sql);
      const answer = await work();
      await db.em.flush();
      db.em.clear();
      await sql`set constraints all immediate`.execute(db.sql);
      await sql`rollback to tried`.execute(db.sql);
      return answer;
    };
  });
  afterAll(() => api.callers.close());

  async function send(route: Route, call: Call) {
    const response = await fetch(`${api.origin}${route.url(call.params)}?${new URLSearchParams(pairsOf(call.query))}`, {
      method: route.method.toUpperCase(),
      headers: { ...call.headers, ...(call.undone && route.method !== 'get' && { 'x-undone': 'true' }) },
      body: payload(route, call),
      redirect: 'manual',
    });
    const [type, bytes] = [response.headers.get('content-type') ?? '', Buffer.from(await response.arrayBuffer())];
    const json = type.includes('json') ? JSON.parse(bytes.toString()) : undefined;
    return { status: response.status, ok: response.ok, type, bytes, json };
  }

  /** The first call that a route accepts, or else the one that got furthest. */
  async function accepted(route: Route, text: string, undone: boolean) {
    const reader = route.method === 'put' && api.routes.find(({ name }) => name === `GET ${route.path}`);
    const content = route.path.includes('/imports/') ? `name,first_name,last_name\n${text},${text},${text}` : PDF;
    const rank = ({ status }) =>
      status >= 500 ? 3 : Number(status === 422) + Number(![401, 403, 404].includes(status));
    let [best, tries] = [undefined, 0];
    for await (const { idFor, ...caller } of api.callers.callersOf(route)) {
      const current = reader ? (await send(reader, caller)).json : undefined;
      const guesser = new Guesser(inputOf(route));
      let file: File | undefined;
      for (let mends = 0; mends < 14; mends++, tries++) {
        const call: Call = { ...caller, ...guesser.guess({ text, current, idFor }), file, undone };
        const answer = await send(route, call);
        if (answer.ok) return { call, answer };
        if (!best || rank(answer) > rank(best.answer)) best = { call, answer };
        const fields = answer.json?.errors?.map(({ field }) => field) ?? [];
        if (!file && fields.includes(route.upload?.field)) file = new File([content], `${text}.csv`);
        else if (answer.status === 422 && fields.length > 0 && mends !== 9)
          fields.forEach((one) => guesser.refuse(one, call));
        else if (guesser.sparing || answer.status === 403 || !call.body) break;
        else guesser.sparing = true;
      }
      if (++tries > MOST_TRIES) break;
    }
    return best ?? { call: { headers: {}, params: {} }, answer: { status: 404, ok: false } };
  }

  /** Makes every write that it can, for good. A change sends what it must, and those other values that are `wanted`. */
  async function writeEverything(text: string, wanted: (value: unknown) => boolean) {
    const writes = [];
    for (const route of api.routes.filter(({ method, name }) => method !== 'get' && !DESTRUCTIVE.test(name))) {
      const { call, answer } = await accepted(route, text, true);
      const { required = [] } = resolved(inputOf(route).properties.body ?? {});
      const isSent = ([name, value]) => route.method === 'post' || required.includes(name) || wanted(value);
      const body = Object.fromEntries(Object.entries(call.body ?? {}).filter(isSent));
      writes.push({
        name: route.name,
        body,
        ...(answer.ok ? await send(route, { ...call, body, undone: false }) : answer),
      });
      if (route.method === 'post') api.callers.reread();
    }
    api.callers.reread();
    return writes;
  }

  return api;
}
