import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import type { Observable } from 'rxjs';
import { LIMITS, visible } from '#domain';
import { requestOf } from '../access/declarations.js';
import { invalid } from '../errors/errors.js';

/** No index serves a search of two characters, so only one organization's rows may be read through for it. */
@Injectable()
export class ShortSearchInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { caller, query } = requestOf(context);
    const length = typeof query.query === 'string' ? visible(query.query).trim().length : 0;
    if (length > 0 && length < LIMITS.shortestSearch && caller?.scope.kind !== 'tenant')
      throw invalid('query', 'search', `Type ${LIMITS.shortestSearch} to ${LIMITS.name} characters to search.`);
    return next.handle();
  }
}
