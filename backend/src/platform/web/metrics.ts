import { createServer, type Server } from 'node:http';
import { once } from 'node:events';
import { InjectQueue } from '@nestjs/bull';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Queue } from 'bull';
import type { RequestHandler } from 'express';
import { sql } from 'kysely';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { Db } from '../db/db.js';
import { SystemAccess } from '../db/system-access.js';
import { Transactions } from '../db/transactions.js';
import { MAIL_QUEUE } from '../outbox/outbox.js';
import { Readiness } from './readiness.js';

/** Prometheus metrics and readiness, on a port of their own that the proxy does not reach and that a worker has too. */
@Injectable()
export class Metrics implements OnModuleDestroy {
  private readonly registry = new Registry();
  private readonly requests = new Histogram({
    name: 'bindery_request_seconds',
    help: 'API calls, by the pattern of their route',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.025, 0.1, 0.5, 2.5, 10],
    registers: [this.registry],
  });
  private readonly gauges = {
    database: this.gauge('database_up', 'Whether PostgreSQL answers'),
    waiting: this.gauge('database_waiting', 'Requests that wait for a connection'),
    redis: this.gauge('redis_up', 'Whether Redis is connected'),
    queued: this.gauge('mail_queued', 'Messages that wait to be sent'),
    failed: this.gauge('mail_failed', 'Messages that were given up on'),
    oldest: this.gauge('mail_oldest_queued_seconds', 'How long the oldest of them has waited'),
  };
  private server?: Server;

  constructor(
    @InjectQueue(MAIL_QUEUE) private readonly queue: Queue,
    private readonly db: Db,
    private readonly readiness: Readiness,
    private readonly system: SystemAccess,
    private readonly transactions: Transactions,
  ) {}

  /** A route's pattern, never its address, which can hold a token. */
  readonly timeRequest: RequestHandler = (request, response, next) => {
    const end = this.requests.startTimer();
    response.on('finish', () => {
      const route = (request.route as { path: string } | undefined)?.path;
      if (route) end({ method: request.method, route, status: response.statusCode });
    });
    next();
  };

  async listen(port: number, host: string): Promise<void> {
    collectDefaultMetrics({ register: this.registry });
    this.server = createServer(({ url }, response) => {
      void this.answer(url).then(([status, body]) =>
        response.writeHead(status, { 'content-type': this.registry.contentType }).end(body),
      );
    });
    await once(this.server.listen(port, host), 'listening');
  }

  onModuleDestroy(): void {
    this.server?.close();
  }

  private gauge(name: string, help: string): Gauge {
    return new Gauge({ name: `bindery_${name}`, help, registers: [this.registry] });
  }

  private async answer(url?: string): Promise<[status: number, body: string]> {
    if (url === '/health') {
      const trouble = await this.readiness.trouble();
      return [trouble ? 503 : 200, `${trouble ?? 'Ready'}\n`];
    }
    if (url !== '/metrics') return [404, 'Ask for /metrics or /health.\n'];
    this.gauges.waiting.set(this.transactions.waiting);
    const up = await this.countMail().then(
      () => true,
      () => false,
    );
    this.gauges.database.set(Number(up));
    this.gauges.redis.set(Number(this.queue.client.status === 'ready'));
    return [200, await this.registry.metrics()];
  }

  private async countMail(): Promise<void> {
    const { queued, failed, oldest } = await this.system.asSystem('it counts every tenant’s mail', () =>
      this.db.sql
        .selectFrom('outbox_messages')
        .select([
          sql<number>`count(*) filter (where status = 'queued')`.as('queued'),
          sql<number>`count(*) filter (where status <> 'queued')`.as('failed'),
          sql<number | null>`date_part('epoch', clock_now() - min(created_at) filter (where status = 'queued'))`.as(
            'oldest',
          ),
        ])
        .where('status', 'in', ['queued', 'refused', 'failed'])
        .executeTakeFirstOrThrow(),
    );
    this.gauges.queued.set(queued);
    this.gauges.failed.set(failed);
    this.gauges.oldest.set(oldest ?? 0);
  }
}
