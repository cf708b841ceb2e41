import { LIMITS } from '#domain';
import { invalid } from './errors.js';

const DEEPEST = 12;

const most = (count: number): string => count.toLocaleString('en-US');

/** PostgreSQL can store neither a NUL nor half of a surrogate pair, be it in a value or in a key. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Comes before the DTO's checks, whose work and whose list of errors grow with what they are given. */
export function assertCheckable(input: unknown): void {
  let values = 0;
  function visit(value: unknown, path: string[]): void {
    const refuse = (code: string, message: string): never => {
      throw invalid(path.join('.') || 'body', code, message);
    };
    if (typeof value === 'string' && UNSTORABLE.test(value))
      refuse('character', 'This holds a character that cannot be saved. Please type it again.');
    if (path.length > DEEPEST) throw invalid(path[0] ?? 'body', 'nesting', 'This is nested too deeply.');
    if (typeof value !== 'object' || value === null) return;

    const isList = Array.isArray(value);
    if (isList && value.length > LIMITS.listItems) refuse('list', `Send at most ${most(LIMITS.listItems)} items.`);
    const keys = Object.keys(value);
    if (!isList && keys.length > LIMITS.fields) refuse('fields', `Send at most ${most(LIMITS.fields)} fields.`);
    if ((values += keys.length) > LIMITS.values)
      throw invalid('body', 'values', `Send at most ${most(LIMITS.values)} values in one request.`);
    for (const key of keys) {
      if (key.length > LIMITS.name) refuse('fields', 'The name of a field is too long.');
      visit(key, path);
      visit(value[key as keyof typeof value], [...path, key]);
    }
  }
  visit(input, []);
}
