import { Link, useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Schemas } from '#api';
import { href } from '#routes';
import { AssessmentResult } from '#ui';
import { EmailField, PhoneField, ZoneField } from '../forms/contact-fields.js';
import { Field, Form } from '../forms/form.js';
import { Notice, Page } from '../page.js';
import type { QuickCheckProps } from './quick-questions.js';

function SendForm(): ReactElement {
  return (
    <>
      <Form submit="Send my result">
        <div className="pairs">
          <Field name="name" label="Your name" autoComplete="name" />
          <EmailField />
          <PhoneField optional />
          <Field name="practice_name" label="Practice name (optional)" autoComplete="organization" required={false} />
        </div>
        <ZoneField />
      </Form>
      <p className="aside quiet">We may contact you about your result.</p>
    </>
  );
}

/** Asks where to send the result, and shows it whether or not the visitor says. */
export function QuickResult({
  check,
  token,
  result,
}: QuickCheckProps & { result: Schemas['ResultDto'] }): ReactElement {
  const [query] = useSearchParams();
  const { id, url, email, sent_at } = check;
  if (!email && query.get('step') !== 'result') {
    return (
      <Page title="Where should we send your result?" lead="You will see it on the next page too.">
        <div className="panel">
          <SendForm />
        </div>
        <p className="aside">
          <Link to={href('quickCheck', { url, id, token, step: 'result' })}>Show my result without sending it</Link>
        </p>
      </Page>
    );
  }
  return (
    <Page
      title="Your quick check"
      lead="A first look, not a risk analysis. The full assessment covers every safeguard."
    >
      {sent_at && <Notice tone="success">We have queued an e-mail of this result to {email}.</Notice>}
      <AssessmentResult result={result}>
        <a className="button" href={href('assessment', { url, check: id, token })}>
          Take the full assessment
        </a>
        <a className="button secondary" href={href('appointment', { source: url, check: id, token })}>
          Book a call
        </a>
      </AssessmentResult>
      {!email && (
        <section className="panel following">
          <h2>Keep a copy</h2>
          <SendForm />
        </section>
      )}
    </Page>
  );
}
