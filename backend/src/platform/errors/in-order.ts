import { addMonths, type Dated, formatDate, formatHour, type Happening, outOfOrder, type Step } from '#domain';
import type { FieldErrorDto } from './error.dto.js';
import { invalidFields, Refusal } from './errors.js';

const NOW = 'now';
const TOO_FAR = 'too far';
const YEARS_AHEAD = 10;

/** The office's date, or its time of day. What is listed before it has happened, and what is after it has yet to. */
export const present = (at: string): Happening => ({ what: NOW, at });

/** The oldest of the rules that ask for these records, the OSH Act, is of 1970. */
export const LONG_AGO: Happening = { what: TOO_FAR, at: '1970-01-01' };

/** Nothing that an office plans lies beyond it. */
export const farAhead = (today: string): Happening => ({ what: TOO_FAR, at: addMonths(today, 12 * YEARS_AHEAD) });

const shown = ({ at }: Dated): string =>
  at.includes('T') ? `${formatDate(at.slice(0, 10))}, ${formatHour(at.slice(11))}` : formatDate(at);

/** The error goes beside the later of the two, if that one was typed. */
function errorOf([earlier, later]: [Dated, Dated]): FieldErrorDto {
  const early = later.field !== undefined;
  const [wrong, bound] = early ? [later, earlier] : [earlier, later];
  const field = wrong.field as string;
  const subject = wrong.at.includes('T') ? 'This time' : 'This date';
  if (bound.what === NOW)
    return early
      ? { field, code: 'past', message: `${subject} has passed.` }
      : { field, code: 'future', message: `${subject} has not come yet.` };
  const message =
    bound.what === TOO_FAR
      ? `${subject} is too ${early ? 'long ago' : 'far ahead'}. Check the year.`
      : `This cannot be ${early ? 'before' : 'after'} ${bound.what} (${shown(bound)}).`;
  return { field, code: early ? 'too_early' : 'too_late', message };
}

/** One error for each typed date that cannot be true. */
export function orderErrors(...steps: Step[]): FieldErrorDto[] {
  const pair = outOfOrder(steps);
  if (!pair) return [];
  const error = errorOf(pair);
  return [error, ...orderErrors(...steps.map((step) => [step].flat().filter(({ field }) => field !== error.field)))];
}

/** For a date that has its place in several sequences. */
export const onePerField = (errors: FieldErrorDto[]): FieldErrorDto[] =>
  errors.filter(({ field }, index) => errors.findIndex((other) => other.field === field) === index);

/** Refuses a date, typed into this field, for something that cannot have happened by today. */
export function assertHappened(today: string, field: string, at: Happening['at']): void {
  assertInOrder(LONG_AGO, { what: field, at, field }, present(today));
}

/** Refuses dates that did not come in the order in which they are listed. */
export function assertInOrder(...steps: Step[]): void {
  const errors = orderErrors(...steps);
  const [only] = errors;
  if (only) throw errors.length > 1 ? invalidFields(errors) : new Refusal(422, only.message, errors);
}
