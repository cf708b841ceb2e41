import { Logger } from '@nestjs/common';
import type { Queue } from 'bull';

/**
 * Asks for a record to be worked on. PostgreSQL says what is due and a sweep asks again, so a job may be lost or doubled.
 * It is never awaited: Bull would wait for as long as Redis is down.
 */
export function enqueue(queue: Queue<{ id: string }>, id: string, now: Date, priority?: number): void {
  if (queue.client.status !== 'ready') return;
  // Bull drops a job whose id it knows, even if Redis has evicted the list that it waited in. So an id lasts a minute.
  const jobId = `${id}-${Math.floor(now.getTime() / 60_000)}`;
  queue
    .add({ id }, { jobId, priority, removeOnComplete: true, removeOnFail: true })
    .catch((err: unknown) => new Logger(queue.name).warn({ err }, 'A job was not queued; the sweep will try again'));
}
