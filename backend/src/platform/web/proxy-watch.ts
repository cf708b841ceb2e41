import { Logger } from '@nestjs/common';
import type { RequestHandler } from 'express';
import type { Config } from '../config/config.js';

/**
 * Only a browser's request shows whether the proxy names its callers. If it does not, they all share one rate limit and
 * certificates record the proxy's address, so the log says what to mend, once.
 */
export function watchProxy(config: Config): RequestHandler {
  let told = false;
  return (request, _, next) => {
    const names = request.get('x-forwarded-for') !== undefined;
    const viaProxy = names || config.servedOverTls;
    if (!told && viaProxy && request.get('origin') === config.PUBLIC_URL && request.ips.length === 0) {
      told = true;
      const mend = names ? 'Add it to TRUSTED_PROXIES.' : 'Have it send X-Forwarded-For.';
      new Logger('Proxy').error(`Every visitor seems to be the proxy at ${request.socket.remoteAddress}. ${mend}`);
    }
    next();
  };
}
