import { AsyncLocalStorage } from 'node:async_hooks';
import type { EntityManager } from '@mikro-orm/postgresql';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { PostgresDialect, type PostgresPoolClient } from 'kysely';
import { escapeLiteral, type PoolClient, type QueryResult, type QueryResultRow } from 'pg';
import { Clock } from '../clock/clock.js';
import { Config } from '../config/config.js';
import { Connections, socketOf, STATEMENT_SETTINGS } from './connections.js';
import { DatabaseRoles } from './database-roles.js';
import { type Actor, type AnyScope, roleOf } from './scope.js';

export interface Transaction {
  readonly client: PoolClient;
  readonly afterCommit: (() => void)[];
  /** By the real clock. The database adds the time since, so a change of scope must not move it on. */
  readonly began: number;
  scope: AnyScope;
  actor: Actor;
  open: boolean;
  em?: EntityManager;
}

/** SQL that sets these until the transaction ends. */
const setting = (settings: Record<string, string>): string =>
  `select ${Object.entries(settings)
    .map(([name, value]) => `set_config('${name}', ${escapeLiteral(value)}, true)`)
    .join(', ')}`;

/**
 * The one place that takes connections. The ORM and the query builder both run on the current transaction's. Between
 * transactions a connection is the owner's, whom no policy binds, so nothing is sent on it that has not taken a role.
 */
@Injectable()
export class Transactions implements OnApplicationShutdown {
  private readonly storage = new AsyncLocalStorage<Transaction>();
  private readonly connections: Connections;

  readonly dialect = new PostgresDialect({
    pool: {
      connect: async () => {
        const query = this.sendWithin.bind(this, this.required());
        return { query, release: () => undefined } as unknown as PostgresPoolClient;
      },
      end: async () => undefined,
      options: {},
    },
  });

  constructor(
    config: Config,
    private readonly clock: Clock,
    private readonly roles: DatabaseRoles,
  ) {
    this.connections = new Connections(config.DATABASE_URL, config.DATABASE_POOL_SIZE);
  }

  get current(): Transaction | undefined {
    const transaction = this.storage.getStore();
    return transaction?.open ? transaction : undefined;
  }

  get waiting(): number {
    return this.connections.waiting;
  }

  get diskIsFull(): boolean {
    return this.connections.diskIsFull;
  }

  required(): Transaction {
    if (!this.current) throw new Error('The database was used outside a transaction');
    return this.current;
  }

  /** Runs work in a scope: in a new transaction, or for its duration in the current one. */
  async run<Result>(scope: AnyScope, actor: Actor | undefined, work: () => Promise<Result>): Promise<Result> {
    if (this.current) return this.rescope(this.current, scope, actor, work);

    const client = await this.connections.take();
    const began = Date.now();
    const transaction: Transaction = { client, scope, actor: actor ?? {}, afterCommit: [], open: true, began };
    try {
      this.begin(transaction);
      const result = await this.storage.run(transaction, async () => {
        const value = await work();
        await transaction.em?.flush();
        return value;
      });
      const { command } = await this.finish(transaction, 'commit');
      // PostgreSQL answers the commit of a failed transaction with a rollback, not an error.
      if (command !== 'COMMIT') throw new Error('A failed statement was ignored');
      for (const callback of transaction.afterCommit) callback();
      return result;
    } catch (error) {
      await this.finish(transaction, 'rollback').catch(() => undefined);
      throw error;
    } finally {
      client.release();
    }
  }

  /** One statement with no scope, which sees no rows. Sent in one message with its role, it takes one round trip. */
  async unscoped<Result extends QueryResultRow>(statement: string): Promise<Result[]> {
    const role = setting({ ...STATEMENT_SETTINGS, role: this.roles.named(roleOf('nobody')) });
    const client = await this.connections.take();
    try {
      const results = (await this.connections.send(
        client,
        `${role}; ${statement}`,
      )) as unknown as QueryResult<Result>[];
      return results[1]?.rows ?? [];
    } finally {
      client.release();
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.connections.end();
  }

  /**
   * Not awaited, so that they share a packet with the first statement. The role is a message of its own after `begin`,
   * so if it fails in any way, so does every statement after it, and the commit.
   */
  private begin(transaction: Transaction): void {
    const socket = socketOf(transaction.client);
    socket.cork();
    setImmediate(() => socket.uncork());
    for (const text of ['begin', setting({ ...STATEMENT_SETTINGS, ...this.settingsOf(transaction) })])
      this.connections.send(transaction.client, text).catch(() => undefined);
  }

  /** Work that outlives its transaction is refused, and so is work that would end it. */
  private sendWithin({ client, open }: Transaction, text: string, values?: unknown[]): Promise<QueryResult> {
    if (!open || /^(commit|rollback)$/i.test(text))
      return Promise.reject(new Error('The database was used outside a transaction'));
    return this.connections.send(client, text, values);
  }

  private finish(transaction: Transaction, how: 'commit' | 'rollback'): Promise<QueryResult> {
    transaction.open = false;
    return this.connections.send(transaction.client, how);
  }

  private async rescope<Result>(
    transaction: Transaction,
    scope: AnyScope,
    actor: Actor | undefined,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const outer = { scope: transaction.scope, actor: transaction.actor };
    if (!actor && scope.kind === outer.scope.kind && scope.id === outer.scope.id) return work();

    const become = (next: typeof outer): Promise<unknown> =>
      this.sendWithin(transaction, setting(this.settingsOf(Object.assign(transaction, next))));
    // Pending changes are written under the scope that made them.
    await transaction.em?.flush();
    await become({ scope, actor: { ...outer.actor, ...actor } });
    try {
      const result = await work();
      await transaction.em?.flush();
      return result;
    } finally {
      // This fails only in a transaction that has failed already, and so can never commit.
      await become(outer).catch(() => undefined);
    }
  }

  private settingsOf({ scope, actor, began }: Transaction): Record<string, string> {
    return {
      role: this.roles.named(roleOf(scope.kind)),
      'bindery.scope_id': scope.id ?? '',
      'bindery.actor': JSON.stringify(actor),
      'bindery.now': this.clock.at(began).toISOString(),
    };
  }
}
