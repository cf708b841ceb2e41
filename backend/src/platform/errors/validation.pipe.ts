import { type ArgumentMetadata, type ValidationError, ValidationPipe } from '@nestjs/common';
import { refuseCardNumbers } from './card-numbers.js';
import type { FieldErrorDto } from './error.dto.js';
import { invalid, invalidFields } from './errors.js';
import { assertCheckable } from './input-size.js';

const MOST_ERRORS = 100;

const flatten = (errors: ValidationError[], prefix = ''): FieldErrorDto[] =>
  errors.flatMap(({ property, constraints = {}, children = [] }) => [
    ...Object.entries(constraints)
      .slice(0, 1)
      .map(([code, message]) => ({ field: prefix + property, code, message })),
    ...flatten(children, `${prefix}${property}.`),
  ]);

/** Many clients send a list in a query as `name[]=a&name[]=b`, or with numbers in the brackets. */
function withoutBrackets(query: object): object {
  const values = new Map<string, unknown>();
  for (const [key, value] of Object.entries(query)) {
    const name = key.replace(/\[\d*]$/, '');
    values.set(name, name === key && !values.has(name) ? value : [values.get(name) ?? [], value].flat());
  }
  return Object.fromEntries(values);
}

/** Checks bodies and queries against their DTO, and drops the fields that it does not name. */
export class InputPipe extends ValidationPipe {
  constructor() {
    super({
      transform: true,
      whitelist: true,
      exceptionFactory: (errors) => invalidFields(flatten(errors).slice(0, MOST_ERRORS)),
    });
  }

  override async transform(value: unknown, metadata: ArgumentMetadata): Promise<unknown> {
    if (metadata.type === 'body' && Array.isArray(value)) throw invalid('body', 'object', 'Send a JSON object.');
    if (metadata.type !== 'custom') assertCheckable(value);
    const isQuery = metadata.type === 'query' && !metadata.data;
    const checked: unknown = await super.transform(isQuery ? withoutBrackets(value as object) : value, metadata);
    if (metadata.type === 'body') refuseCardNumbers(checked);
    return checked;
  }
}
