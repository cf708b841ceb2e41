import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { outOfOrder } from './chronology.js';

const typed = (...times: (string | null)[]) => times.map((at, index) => ({ what: `${index}`, field: `${index}`, at }));

test('a day holds all its hours, and a missing date hides nothing', () => {
  expect(outOfOrder(typed('2026-03-01T14:00', '2026-03-01', '2026-03-01T15:00'))).toBeUndefined();
  expect(outOfOrder(typed('2026-03-01T14:00', '2026-03-01', '2026-03-01T09:00'))).toMatchObject([
    { what: '0' },
    { what: '2' },
  ]);
  expect(outOfOrder(typed('2026-03-02', null, '2026-03-01'))).toMatchObject([{ what: '0' }, { what: '2' }]);
});

test('two facts that a form cannot change never stand in its way', () => {
  const facts = ['2026-03-02', '2026-03-01'].map((at) => ({ what: at, at }));
  expect(outOfOrder([...facts, ...typed('2026-03-03')])).toBeUndefined();
});

test('days are in order exactly when they are sorted', () => {
  const day = fc.integer({ min: 10, max: 28 }).map((number) => `2026-02-${number}`);
  fc.assert(
    fc.property(fc.array(day, { maxLength: 5 }), (days) => {
      expect(outOfOrder(typed(...days)) === undefined).toBe(days.join() === days.toSorted().join());
    }),
  );
});
