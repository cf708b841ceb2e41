import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor, SetMetadata } from '@nestjs/common';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { Config } from '../config/config.js';
import { Db } from '../db/db.js';
import { unavailable } from '../errors/errors.js';
import { Shares } from '../limits/shares.js';
import { actorOf, ownerOf, scopeOf } from './caller.js';
import { requestOf } from './declarations.js';
import { bindingsOf, bindRecords } from './found.js';
import { Idempotency } from './idempotency.js';

const OWN_TRANSACTIONS = 'db:own-transactions';

// A line that moves is only slow. One that does not may wait on a database that hangs.
const PATIENCE_MS = { moving: 30_000, standing: 10_000 };

/** For the few routes that need no database, or must commit something although they then fail. */
export const OwnTransactions = (): MethodDecorator => SetMetadata(OWN_TRANSACTIONS, true);

/** Runs each request in one transaction, in its caller's scope. The response leaves only after the commit. */
@Injectable()
export class TransactionInterceptor implements NestInterceptor {
  private readonly connections: Shares;
  private lastCommit = 0;

  constructor(
    private readonly db: Db,
    private readonly idempotency: Idempotency,
    config: Config,
  ) {
    this.connections = new Shares(Math.ceil(config.DATABASE_POOL_SIZE / 2));
  }

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    if (Reflect.getMetadata(OWN_TRANSACTIONS, context.getHandler())) return next.handle();
    const request = requestOf(context);
    const handle = async (): Promise<unknown> => {
      await bindRecords(this.db, request, bindingsOf(context.getHandler()));
      return lastValueFrom(next.handle());
    };
    const asked = Date.now();
    return from(
      this.connections.run(ownerOf(request), async () => {
        if (Date.now() - asked > PATIENCE_MS[this.lastCommit > asked ? 'moving' : 'standing'])
          throw unavailable('Too much is being asked at once. Please try again in a moment.');
        const once = (): Promise<unknown> => this.idempotency.once(request, handle);
        const result = await this.db.within(scopeOf(request), once, actorOf(request));
        this.lastCommit = Date.now();
        return result;
      }),
    );
  }
}
