/** Something that happened: on a day (`YYYY-MM-DD`), or at a local time of one (`YYYY-MM-DDTHH:mm`). */
export interface Happening {
  /** As a sentence names it, such as "the patient’s birth". */
  what: string;
  at: string | null | undefined;
  /** The input that it was typed into. One without is a fact that this form cannot change. */
  field?: string;
}

type Dated = Happening & { at: string };

/** A day is neither before nor after a time within it. */
const isBefore = (a: string, b: string): boolean => a.slice(0, b.length) < b.slice(0, a.length);

/**
 * Of happenings listed in the order in which they must have taken place, the first two that did not. Those without a
 * date are passed over, and so are two of which neither was typed.
 */
export function outOfOrder(happenings: Happening[]): [earlier: Dated, later: Dated] | undefined {
  const dated = happenings.filter((happening): happening is Dated => Boolean(happening.at));
  return dated
    .flatMap((later, index) => dated.slice(0, index).map((earlier): [Dated, Dated] => [earlier, later]))
    .find(([earlier, later]) => (earlier.field ?? later.field) !== undefined && isBefore(later.at, earlier.at));
}
