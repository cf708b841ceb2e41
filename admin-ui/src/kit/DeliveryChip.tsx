import type { ReactElement } from 'react';
import { DELIVERY_LABELS, type DeliveryStatus } from '#domain';
import { StatusChip, type Tone } from './display.js';

const TONES: Record<DeliveryStatus, Tone> = {
  queued: 'neutral',
  held: 'warning',
  saved: 'warning',
  sent: 'success',
  refused: 'danger',
  failed: 'danger',
};

export function DeliveryChip({ status }: { status: DeliveryStatus }): ReactElement {
  return <StatusChip tone={TONES[status]}>{DELIVERY_LABELS[status]}</StatusChip>;
}
