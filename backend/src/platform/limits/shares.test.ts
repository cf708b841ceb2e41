import { setImmediate as aMoment } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Shares } from './shares.js';

test('however much one owner asks for, another goes at once', async () => {
  const shares = new Shares(1, 2);
  const { promise: stuck, resolve } = Promise.withResolvers<void>();
  const flood = Array.from({ length: 50 }, () => shares.run('greedy', () => stuck));
  expect(await shares.run('other', async () => 'served')).toBe('served');
  resolve();
  await Promise.all(flood);
});

test('no owner has more than a share, nor all more than the whole, and failures give theirs back', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.boolean())), async (asked) => {
      const shares = new Shares(2, 3);
      const running: string[] = [];
      let [mostOfOne, mostInAll] = [0, 0];
      const work = (owner: string, fails: boolean) => async () => {
        mostInAll = Math.max(mostInAll, running.push(owner));
        mostOfOne = Math.max(mostOfOne, running.filter((one) => one === owner).length);
        await aMoment();
        running.splice(running.indexOf(owner), 1);
        if (fails) throw new Error('failed');
      };
      await Promise.allSettled(asked.map(([owner, fails]) => shares.run(owner, work(owner, fails))));
      expect([mostOfOne <= 2, mostInAll <= 3]).toEqual([true, true]);
      expect(['a', 'b', 'c'].map((owner) => shares.askedBy(owner))).toEqual([0, 0, 0]);
    }),
  ));
