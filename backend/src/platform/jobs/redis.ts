import { isIP } from 'node:net';
import type { BullRootModuleOptions } from '@nestjs/bull';
import { Cluster, Redis, type RedisOptions } from 'ioredis';

const retryStrategy = (): number => 500;

/** Node sends no server name unless it is told one, and hosted services choose their certificate by it. */
function tlsOf({ protocol, hostname }: URL): RedisOptions {
  return protocol === 'rediss:' ? { tls: isIP(hostname.replaceAll(/[[\]]/g, '')) ? {} : { servername: hostname } } : {};
}

/** The Redis in `REDIS_URL`: one server, or a node of a cluster. */
export class RedisServer {
  private constructor(
    private readonly url: URL,
    private readonly isCluster: boolean,
  ) {}

  /** The product starts without Redis too. One that does not answer is taken for a single server. */
  static async at(address: string): Promise<RedisServer> {
    const url = new URL(address);
    const probe = new Redis(address, { ...tlsOf(url), commandTimeout: 3000, retryStrategy: null });
    const info = await probe
      .on('error', () => undefined)
      .info('cluster')
      .catch(() => '');
    probe.disconnect();
    return new RedisServer(url, info.includes('cluster_enabled:1'));
  }

  connect(options: Pick<RedisOptions, 'enableOfflineQueue' | 'commandTimeout'> = {}): Redis | Cluster {
    const { href, hostname: host, port, username, password } = this.url;
    if (!this.isCluster) return new Redis(href, { ...options, ...tlsOf(this.url) });
    const account = { username: decodeURIComponent(username), password: decodeURIComponent(password) };
    return new Cluster([{ host, port: Number(port || 6379) }], {
      enableOfflineQueue: options.enableOfflineQueue ?? true,
      clusterRetryStrategy: retryStrategy,
      redisOptions: { ...account, ...tlsOf(this.url), commandTimeout: options.commandTimeout },
    });
  }

  get forQueues(): BullRootModuleOptions {
    return {
      // Bull would wait up to 20 seconds between tries to connect.
      ...(this.isCluster
        ? { createClient: () => this.connect() }
        : { url: this.url.href, redis: { ...tlsOf(this.url), retryStrategy } }),
      // The braces put all keys in one slot of a cluster, which Bull's scripts need.
      prefix: '{bindery}',
      // A killed copy's jobs are soon taken over. Row locks keep one that is only slow from being done twice.
      settings: { lockDuration: 10_000, stalledInterval: 5000 },
    };
  }
}
