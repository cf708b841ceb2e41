import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { APPOINTMENT, type Slot } from '#domain';
import { PhoneField } from '../forms/contact-fields.js';
import { Form } from '../forms/form.js';
import { Notice } from '../page.js';
import { SlotFields } from './slot-fields.js';

export interface BookingState {
  now: string;
  /** The lead came by the quick check and gave no number. */
  needsPhone: boolean;
  /** The call that is booked, in words. */
  booked: { when: string; slot: Slot; email: string } | null;
}

/** Books a call, or shows the one that is booked and moves it. The children are any further fields. */
export function Booking({ now, needsPhone, booked, children }: BookingState & { children?: ReactNode }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(booked?.when);
  useEffect(() => {
    // The button that had the focus is gone once a call is booked.
    if (shown.current !== booked?.when) heading.current?.focus();
    shown.current = booked?.when;
  }, [booked?.when]);

  const form = (
    <Form submit={booked ? 'Move the call' : 'Book the call'}>
      {children}
      {needsPhone && <PhoneField />}
      <SlotFields now={now} booked={booked?.slot} />
    </Form>
  );
  return (
    <section id="booking" className="panel booking">
      <h2 ref={heading} tabIndex={-1}>
        {booked ? 'Your call is booked' : 'Choose a time to talk'}
      </h2>
      {booked ? (
        <>
          <Notice tone="success">
            We will call you on <strong>{booked.when}</strong>. We have queued a calendar invitation to {booked.email}.
          </Notice>
          <details key={booked.when}>
            <summary>Choose another time</summary>
            {form}
          </details>
        </>
      ) : (
        <>
          <p className="quiet">We call you, on a weekday that suits you. Allow {APPOINTMENT.minutes} minutes.</p>
          {form}
        </>
      )}
    </section>
  );
}
