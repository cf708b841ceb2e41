import type { ReactElement } from 'react';
import { formatDate, type SignerStatus, type SigningStatus } from '#domain';
import { StatusChip, type Tone } from '#kit';

const SIGNING_STATUS_LABELS: Record<SigningStatus, string> = {
  draft: 'Not sent',
  waiting: 'Waiting for a signature',
  signed: 'Signed',
  declined: 'Declined',
};

const TONES: Record<SigningStatus, Tone> = {
  draft: 'neutral',
  waiting: 'warning',
  signed: 'success',
  declined: 'danger',
};

export function SigningChip({
  record,
}: {
  record: { signing_status: SigningStatus; signed_date: string | null };
}): ReactElement {
  const { signing_status, signed_date } = record;
  return (
    <StatusChip tone={TONES[signing_status]}>
      {SIGNING_STATUS_LABELS[signing_status]} {signed_date && formatDate(signed_date)}
    </StatusChip>
  );
}

export const SIGNER_STATUSES: Record<SignerStatus, [label: string, tone: Tone]> = {
  waiting: ['Not sent', 'neutral'],
  sent: ['Sent', 'info'],
  opened: ['Opened', 'info'],
  failed: ['Could not be delivered', 'danger'],
  locked: ['Locked after wrong birth dates', 'danger'],
  expired: ['Link expired', 'warning'],
  signed: ['Signed', 'success'],
  declined: ['Declined', 'danger'],
};
