import pLimit from 'p-limit';
import { expect, test } from 'vitest';
import { LIMITS } from '#domain';
import { sha256 } from '#platform';
import { testApp } from '../../backend/test/test-app.js';
import { ANYWHERE, badValues, FILES, IN_PATHS, TOO_LONG, WHOLE_BODIES } from './bad-values.js';
import type { Route } from './callers.js';
import { type Call, everyRoute } from './calls.js';
import { fieldsOf, inputOf, withValue } from './schema.js';
import { tableIn } from './table.js';

const t = testApp({ RATE_LIMITS: 'off', LOG_LEVEL: 'error' });
const api = everyRoute(t);

const OUT_OF_REACH = tableIn('out-of-reach.tsv');

// Each field gets a sample of the bad values. Another seed, or a larger sample, looks further.
const SEED = process.env.INPUT_SEED ?? '164308';
const SAMPLE = Number(process.env.INPUT_SAMPLE ?? 1);
let draws = 0;
const some = (values, count = SAMPLE) =>
  values
    .map((value) => ({ value, lot: sha256(`${SEED} ${draws++}`) }))
    .toSorted((a, b) => (a.lot < b.lot ? -1 : 1))
    .slice(0, count)
    .map(({ value }) => value);

// The one write that takes a `limit` is an import, which may send back every row of its file.
const pastLimits = ({ method }: Route) => ({
  'query.limit': (method === 'get' ? LIMITS.pageSize : LIMITS.importRows) + 1,
  'query.query': 'a',
});
const shown = (value: unknown) => JSON.stringify(value)?.slice(0, 60);

/** Each differs from a good call in one place. One that is past a limit must be refused. */
function* mutations(route: Route, call: Call): Generator<[string, Call, pastLimit?: boolean]> {
  for (const param of route.params)
    for (const value of some(IN_PATHS, route.bindings.length < route.params.length ? Infinity : SAMPLE))
      yield [`:${param} ${value}`, withValue(call, ['params', param], value)];
  for (const { path, schema } of fieldsOf(inputOf(route)).filter((field) => field.path.length > 1)) {
    const [field, name] = [path.join('.'), String(path.findLast((key) => typeof key === 'string'))];
    for (const value of [null, ...some(ANYWHERE), ...some(badValues(name, schema), 2 * SAMPLE)])
      yield [`${field} ${shown(value)}`, withValue(call, path, value)];
    const excess =
      pastLimits(route)[field] ??
      (schema.type === 'string' && !schema.enum && !['token', route.upload?.field].includes(name) && TOO_LONG);
    if (excess) yield [`${field} past its limit`, withValue(call, path, excess), true];
  }
  if (route.method === 'get') return;
  for (const raw of some(WHOLE_BODIES, 3 * SAMPLE)) yield [`body ${raw}`, { ...call, raw, file: undefined }];
  yield ['a body past 1 MB', { ...call, raw: `{"a":"${'x'.repeat(LIMITS.jsonBytes)}"}`, file: undefined }, true];
  if (!route.upload) return;
  for (const file of FILES) yield [`file ${shown(file.name)}`, { ...call, file }];
  const file = new File(['%PDF-1.4\n', Buffer.alloc(route.upload.fileSize)], 'large.pdf');
  yield ['a file past its limit', { ...call, file }, true];
}

test('no input makes a route fail, and what is past a limit is refused', { timeout: 900_000 }, async () => {
  const [faults, unnamed] = [[], []] as string[][];
  const limit = pLimit(4);
  let sent = 0;
  for (const route of api.routes) {
    const { call, answer } = await api.accepted(route, 'Plain words', true);
    if (answer.status >= 500) faults.push(`${route.name} with ${JSON.stringify(call.body)}: ${answer.status}`);
    if (!answer.ok && !OUT_OF_REACH.has(route.name))
      unnamed.push(`${route.name}\t${answer.status} ${answer.json?.errors[0]?.message ?? answer.json?.error}`);
    await limit.map([...mutations(route, call)], async ([what, mutated, pastLimit]) => {
      const { status, ok, json } = await api.send(route, mutated).catch((error) => ({ status: error.cause ?? error }));
      const isClear = status < 400 ? !(ok && pastLimit) : status < 500 && json?.error;
      if (!isClear) faults.push(`${route.name} with ${what}: ${status}`);
      sent++;
    });
  }
  console.log(`${sent} bad calls to ${api.routes.length} routes, of which ${OUT_OF_REACH.size} are out of reach`);
  expect.soft(faults).toEqual([]);
  // A test that is turned away at the door would pass without trying anything, so each such route is named.
  expect.soft(unnamed.join('\n')).toBe('');
  expect.soft([...OUT_OF_REACH.keys()].filter((name) => !api.routes.some((route) => route.name === name))).toEqual([]);
});
