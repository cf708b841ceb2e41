import type { ThrottlerModuleOptions } from '@nestjs/throttler';
import { requestOf } from '../access/declarations.js';
import type { Config } from '../config/config.js';
import type { RedisServer } from '../jobs/redis.js';
import { CallCounter } from './call-counter.js';

/** One allowance a minute across all routes: per user when signed in, otherwise per address. */
export const throttling = (config: Config, redis: RedisServer): ThrottlerModuleOptions => ({
  storage: new CallCounter(redis),
  skipIf: () => !config.RATE_LIMITS,
  errorMessage: 'Too many requests. Please wait a minute and try again.',
  generateKey: (context) => requestOf(context).user?.id ?? requestOf(context).ip ?? '',
  throttlers: [
    {
      ttl: 60_000,
      limit: (context) => (requestOf(context).user ? config.USER_CALLS_PER_MINUTE : config.ANONYMOUS_CALLS_PER_MINUTE),
    },
  ],
});
