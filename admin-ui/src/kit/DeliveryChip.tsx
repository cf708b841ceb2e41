import { useQueryClient } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import type { Schemas } from '#api';
import { isStuck, MAIL_OUTCOMES, type MailOutcome, WAYS_ON } from '#domain';
import { Instant, StatusChip, type Tone } from './display.js';

type Delivery = Schemas['DeliveryDto'];

const TONES: Record<MailOutcome, Tone> = {
  queued: 'neutral',
  held: 'warning',
  saved: 'warning',
  sent: 'info',
  opened: 'success',
  refused: 'danger',
  failed: 'danger',
};

/** Most mail is settled within seconds. Looking for longer would keep an idle session alive. */
const LOOKS_AFTER_MS = [1500, 5000, 15_000];

/** `of` names the message, where nothing beside the chip does. */
export function DeliveryChip({ status, of }: { status: MailOutcome; of?: string }): ReactElement {
  const queryClient = useQueryClient();
  useEffect(() => {
    // Many chips share one look, and what is read only once is left alone.
    const look = (): unknown => queryClient.refetchQueries({ type: 'active', stale: true }, { cancelRefetch: false });
    const timers = status === 'queued' ? LOOKS_AFTER_MS.map((delay) => setTimeout(look, delay)) : [];
    return () => timers.forEach(clearTimeout);
  }, [queryClient, status]);
  return <StatusChip tone={TONES[status]}>{of ? `${of}: ${MAIL_OUTCOMES[status]}` : MAIL_OUTCOMES[status]}</StatusChip>;
}

/** When the mail left or was opened, or else the way on. */
export function DeliveryStory({ delivery, dayOnly }: { delivery: Delivery; dayOnly?: boolean }): ReactNode {
  const { status, opened_at, sent_at } = delivery;
  const at = opened_at ?? sent_at;
  return isStuck(status) ? WAYS_ON[status] : at && <Instant at={at} dayOnly={dayOnly} />;
}

export function DeliveryNote({ delivery, of }: { delivery?: Delivery | null; of?: string }): ReactNode {
  return (
    delivery && (
      <div>
        <DeliveryChip status={delivery.status} of={of} />{' '}
        <span className="quiet" style={{ display: 'inline-block' }}>
          <DeliveryStory delivery={delivery} dayOnly />
        </span>
      </div>
    )
  );
}

/** Around the chip of a record that waits for an answer. Nobody is waited for who was never reached. */
export function Awaiting({ delivery, children }: { delivery?: Delivery | null; children: ReactNode }): ReactElement {
  return (
    <>
      {!isStuck(delivery?.status) && children} {delivery && <DeliveryChip status={delivery.status} />}
    </>
  );
}
