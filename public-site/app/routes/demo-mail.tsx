import { redirect } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { type ApiError, body } from '#api';
import { formatInstant } from '#domain';
import { apiFor, loading } from '../api.server.js';
import { Page, titled } from '../page.js';

export const meta = titled('Demo mail');

export const loader = loading(({ context }) =>
  body(apiFor(context).GET('/api/demo/mail')).catch((error: ApiError) =>
    Promise.reject(error.status === 404 ? redirect('/') : error),
  ),
);

/** Splitting on a captured address leaves the addresses at the odd places. */
const withLinks = (text: string): (string | ReactElement)[] =>
  text.split(/(https?:\/\/\S+)/).map((part, index) =>
    index % 2 ? (
      <a key={index} href={part}>
        {part}
      </a>
    ) : (
      part
    ),
  );

export default function DemoMail(): ReactElement {
  const { data, total } = useLoaderData<typeof loader>();
  return (
    <Page
      title="Demo mail"
      lead={`The latest ${data.length} of the ${total} messages that the demo has saved. None is sent.`}
    >
      {data.map(({ id, to, from, subject, sent_at, text }, index) => (
        <details key={id} className="panel message" open={index === 0}>
          <summary>
            <strong>{subject}</strong>
            <br />
            <small className="quiet">
              To {to} · from {from} · {formatInstant(sent_at, 'UTC')}
            </small>
          </summary>
          <p>{withLinks(text)}</p>
        </details>
      ))}
    </Page>
  );
}
