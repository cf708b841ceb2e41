import { formatDate, type Happening, outOfOrder } from '#domain';
import { invalid } from './errors.js';

const named = ({ what, at }: Happening & { at: string }): string =>
  `${what} (${[formatDate(at.slice(0, 10)), at.slice(11, 16)].filter(Boolean).join(', ')})`;

/** Refuses dates that cannot all be true, beside the later input of the two that disagree. */
export function assertInOrder(...happenings: Happening[]): void {
  const pair = outOfOrder(happenings);
  if (!pair) return;
  const [earlier, later] = pair;
  throw later.field
    ? invalid(later.field, 'too_early', `This cannot be before ${named(earlier)}.`)
    : invalid(earlier.field as string, 'too_late', `This cannot be after ${named(later)}.`);
}
