import { lastValueFrom, of } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TransactionInterceptor } from './transaction.interceptor.js';

/** What becomes of a visitor's calls that come at once, when they have one connection and each takes four seconds. */
async function outcomes(count: number, ending: () => string) {
  const now = vi.spyOn(Date, 'now').mockReturnValue(1000);
  onTestFinished(() => now.mockRestore());
  const db = { within: async () => (now.mockReturnValue(Date.now() + 4000), ending()) };
  const interceptor = new TransactionInterceptor(db, {}, { DATABASE_POOL_SIZE: 2 });
  const context = { getHandler: () => ending, switchToHttp: () => ({ getRequest: () => ({}) }) };
  const ask = () =>
    lastValueFrom(interceptor.intercept(context, { handle: () => of() })).catch(({ message }) => message);
  return Promise.all(Array.from({ length: count }, ask));
}

const hang = () => {
  throw new Error('hung');
};
const BUSY = expect.stringMatching(/^Too much is being asked/);

test('a call waits up to 30 seconds in a line that moves', async () => {
  expect(await outcomes(9, () => 'done')).toEqual([...Array(8).fill('done'), BUSY]);
});

test('a call waits 10 seconds in a line in which nothing is committed', async () => {
  expect(await outcomes(4, hang)).toEqual(['hung', 'hung', 'hung', BUSY]);
});
