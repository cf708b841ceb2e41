import type { AppLoadContext } from '@remix-run/node';
import { body } from '#api';
import { linkApi, queryOf } from '../api.server.js';

interface Tokens {
  /** That of a visitor who is a lead. */
  token?: string;
  /** That of one who comes from a quick check and has yet to say who they are. */
  quick_check_token?: string;
}

/** `?check=` names the quick check that a link came from, whose visitor may have become a lead since. */
export async function tokensOf(context: AppLoadContext, request: Request): Promise<Tokens> {
  const { token, check: id } = queryOf(request);
  if (!id) return { token };
  const { email } = await body(
    linkApi(context, token).GET('/api/preliminary_evaluations/{id}', { params: { path: { id } } }),
  );
  return email ? { token } : { quick_check_token: token };
}
