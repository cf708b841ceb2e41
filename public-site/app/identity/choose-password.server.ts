import { type ActionFunction, redirect } from '@remix-run/node';
import { body, type Schemas } from '#api';
import { href } from '#routes';
import { linkApi, loading, signedOut, submitting } from '../api.server.js';

export const loadHolder = loading(({ context, params }) =>
  signedOut(context, () => body(linkApi(context, params.token).GET('/api/passwords/link'))),
);

export const choosePassword = (
  path: '/api/passwords/reset_password' | '/api/invitations/accept_invitation',
): ActionFunction =>
  submitting(async (fields: Schemas['ChoosePasswordDto'], api, { params }) => {
    const { brand, email } = await body(api.POST(path, { body: { ...fields, token: params.token ?? '' } }));
    // After the #, the address fills the sign-in form and reaches no server's log.
    return redirect(`${href('login', { reseller_url: brand.url, password: 'set' })}#${new URLSearchParams({ email })}`);
  });
