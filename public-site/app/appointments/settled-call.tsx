import type { ReactElement } from 'react';
import type { Schemas } from '#api';
import { Notice } from '../page.js';

/** For a link that only reads, since its lead has become a client or was merged. */
export function SettledCall({ when, brand }: { when?: string; brand: Schemas['BrandDto'] }): ReactElement {
  const ways = [brand.phone, brand.email].filter(Boolean).join(' or ');
  return (
    <section id="booking" className="panel booking">
      <h2>{when ? 'Your call is booked' : 'We know your office already'}</h2>
      {when && (
        <Notice tone="success">
          We will call you on <strong>{when}</strong>.
        </Notice>
      )}
      <p>
        What you gave us is now part of your office’s record. To {when ? 'move the call' : 'arrange a call or carry on'}
        , contact {brand.name}
        {ways && ` at ${ways}`}.
      </p>
    </section>
  );
}
