import type { OnApplicationShutdown } from '@nestjs/common';
import { type ThrottlerStorage, ThrottlerStorageService } from '@nestjs/throttler';
import type { Cluster, Redis } from 'ioredis';
import type { RedisServer } from '../jobs/redis.js';

type Count = Awaited<ReturnType<ThrottlerStorage['increment']>>;

const COUNT = `local hits = redis.call('incr', KEYS[1])
if hits == 1 then redis.call('pexpire', KEYS[1], ARGV[1]) end
return {hits, redis.call('pttl', KEYS[1])}`;

/** Counts calls in Redis, which all copies share. While Redis is down, each copy counts for itself. */
export class CallCounter implements ThrottlerStorage, OnApplicationShutdown {
  private readonly redis: Redis | Cluster;
  private readonly alone = new ThrottlerStorageService();

  constructor(server: RedisServer) {
    this.redis = server.connect({ enableOfflineQueue: false, commandTimeout: 500 });
    this.redis.on('error', () => undefined);
  }

  async increment(key: string, ttl: number, limit: number, blockFor: number, name: string): Promise<Count> {
    try {
      const [totalHits, left] = (await this.redis.eval(COUNT, 1, `calls:${key}`, ttl)) as [number, number];
      const seconds = Math.ceil(left / 1000);
      return { totalHits, timeToExpire: seconds, isBlocked: totalHits > limit, timeToBlockExpire: seconds };
    } catch {
      return this.alone.increment(key, ttl, limit, blockFor, name);
    }
  }

  onApplicationShutdown(): void {
    this.redis.disconnect();
    this.alone.onApplicationShutdown();
  }
}
