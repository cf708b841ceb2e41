import { Logger } from '@nestjs/common';
import { Client, Pool, type PoolClient, type QueryResult, TypeOverrides, types } from 'pg';
import { unavailable } from '../errors/errors.js';

const STATEMENT_SECONDS = 30;

/**
 * Given afresh in each transaction. As options of the connection, a pooler would refuse them and the URL could replace
 * them. The statements are short: compiling them or starting parallel workers would cost more than it saves.
 */
export const STATEMENT_SETTINGS: Record<string, string> = {
  timezone: 'UTC',
  statement_timeout: `${STATEMENT_SECONDS}s`,
  jit: 'off',
  max_parallel_workers_per_gather: '0',
};

const CONNECT_MS = 10_000;
const SUSPECT_MS = 4000;
const PROBE_MS = 5000;
/** By now a server that is still at the other end has timed the statement out. */
const HOPELESS_MS = (STATEMENT_SECONDS + 10) * 1000;

const DISK_FULL = '53100';
const DISK_FULL_REMEMBERED_MS = 30_000;

const notAnswering = (cause?: unknown): Error =>
  unavailable('The database is not answering. Please try again in a moment.', cause);

export const socketOf = (client: PoolClient | Client): Client['connection']['stream'] =>
  (client as Client).connection.stream;

/** The pool, and the watch on a server that stops answering without closing anything. */
export class Connections {
  private readonly pool: Pool;
  private probe?: Promise<boolean>;
  private silent = false;
  private diskFullAt = 0;

  constructor(
    private readonly url: string,
    size: number,
  ) {
    const parsers = new TypeOverrides();
    parsers.setTypeParser(types.builtins.DATE, String);
    parsers.setTypeParser(types.builtins.INT8, Number);
    this.pool = new Pool({
      connectionString: url,
      max: size,
      connectionTimeoutMillis: CONNECT_MS,
      types: parsers,
      pipeline: true,
    });
    // A lost connection also fails its query; unheard, the event would end the process.
    const lost = (): void => new Logger(Connections.name).warn('A database connection was lost');
    this.pool.on('error', () => undefined).on('connect', (client) => client.on('error', lost));
  }

  get waiting(): number {
    return this.pool.waitingCount;
  }

  /** PostgreSQL tells of its disk only by refusing a write. */
  get diskIsFull(): boolean {
    return Date.now() - this.diskFullAt < DISK_FULL_REMEMBERED_MS;
  }

  /** While the server is known to be silent nobody waits for it, or a page would wait once for each of its calls. */
  async take(): Promise<PoolClient> {
    if (this.silent) throw notAnswering();
    const timer = setTimeout(() => void this.serverAnswers(), SUSPECT_MS);
    try {
      return await this.pool.connect();
    } catch (cause) {
      throw notAnswering(cause);
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * pg's own promise is settled by a closure that V8 allocates in the old generation, from where it keeps every row
   * alive until a full collection. With a callback the rows die young, and an export does not grow the heap.
   */
  send(client: PoolClient, text: string, values: unknown[] = []): Promise<QueryResult> {
    const answered = this.watch(client);
    return new Promise((resolve, reject) =>
      client.query(text, values, (error: NodeJS.ErrnoException | null, result) => {
        answered();
        if (error?.code === DISK_FULL) this.diskFullAt = Date.now();
        if (error) reject(error);
        else resolve(result);
      }),
    );
  }

  end(): Promise<void> {
    return this.pool.end();
  }

  /** A slow statement may go on while the server answers others. If it answers nobody, the connection is cut. */
  private watch(client: PoolClient): () => void {
    const began = Date.now();
    let waiting = true;
    const timer = setTimeout(async () => {
      const alive = Date.now() - began < HOPELESS_MS && (await this.serverAnswers());
      if (!waiting) return;
      if (alive) timer.refresh();
      else socketOf(client).destroy();
    }, SUSPECT_MS);
    return () => {
      waiting = false;
      clearTimeout(timer);
    };
  }

  /** One probe at a time, and one after another for as long as they go unanswered. */
  private serverAnswers(): Promise<boolean> {
    this.probe ??= this.ask().then((answered) => {
      [this.silent, this.probe] = [!answered, undefined];
      if (!answered && !this.pool.ending) void this.serverAnswers();
      return answered;
    });
    return this.probe;
  }

  /** A refusal, such as "too many connections", is an answer too. */
  private async ask(): Promise<boolean> {
    const client = new Client(this.url).on('error', () => undefined);
    let silent = false;
    const timer = setTimeout(() => {
      silent = true;
      socketOf(client).destroy();
    }, PROBE_MS);
    await client
      .connect()
      .then(() => client.query('select'))
      .catch(() => undefined);
    clearTimeout(timer);
    void client.end();
    return !silent;
  }
}
