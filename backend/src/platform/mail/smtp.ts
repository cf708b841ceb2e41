import { createTransport } from 'nodemailer';
import type { Config } from '../config/config.js';

type Transporter = ReturnType<typeof createTransport>;

/** With a refresh token, as Google wants it, or else as the application itself, as Microsoft does (RFC 6749). */
async function accessToken(config: Config): Promise<{ access_token: string; expires_in: number }> {
  const { SMTP_OAUTH_REFRESH_TOKEN: refresh_token, SMTP_OAUTH_SCOPE: scope } = config;
  const response = await fetch(config.SMTP_OAUTH_TOKEN_URL as string, {
    method: 'POST',
    signal: AbortSignal.timeout(10_000),
    body: new URLSearchParams({
      client_id: config.SMTP_OAUTH_CLIENT_ID as string,
      client_secret: config.SMTP_OAUTH_CLIENT_SECRET as string,
      ...(refresh_token ? { grant_type: 'refresh_token', refresh_token } : { grant_type: 'client_credentials' }),
      ...(scope && { scope }),
    }),
  });
  const answer = (await response.json()) as { access_token?: string; expires_in?: number; error?: string };
  if (!answer.access_token) throw new Error(`SMTP_OAUTH_TOKEN_URL answered ${answer.error ?? response.status}`);
  return { access_token: answer.access_token, expires_in: answer.expires_in ?? 0 };
}

/**
 * The wait for the server's last word is left at ten minutes (RFC 5321, 4.5.3.2.6). A sender that gives up sooner sends
 * again what has been delivered.
 */
export function smtpTransport(config: Config): Transporter {
  const { SMTP_URL: url, SMTP_USER: user, SMTP_PASSWORD: pass, SMTP_OAUTH_TOKEN_URL } = config;
  const auth = SMTP_OAUTH_TOKEN_URL ? { type: 'OAuth2' as const, user } : { user, pass };
  const transport = createTransport({ url, connectionTimeout: 10_000, ...(user && { auth }) });

  let token = { value: '', expires: 0 };
  const current = async (renew: boolean): Promise<typeof token> => {
    if (renew || token.expires < Date.now() + 60_000) {
      const { access_token, expires_in } = await accessToken(config);
      token = { value: access_token, expires: Date.now() + expires_in * 1000 };
    }
    return token;
  };
  transport.set('oauth2_provision_cb', (_user, renew, done) => {
    current(renew).then(({ value, expires }) => done(null, value, expires), done);
  });
  return transport;
}
