import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Schemas } from '#api';
import { ActionButton } from './ActionButton.js';
import { DeliveryNote } from './DeliveryChip.js';

interface SharedLinkProps {
  report: { shared_with: string | null; delivery?: Schemas['DeliveryDto'] | null };
  withdraw(): Promise<unknown>;
}

/** The link to a report that was mailed to someone outside. */
export function SharedLink({ report: { shared_with, delivery }, withdraw }: SharedLinkProps): ReactNode {
  return (
    shared_with && (
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, overflowWrap: 'anywhere' }}>
        <span className="quiet">Link for {shared_with}</span>
        <DeliveryNote delivery={delivery} />
        <ActionButton variant="text" size="small" done="The link no longer works." run={withdraw}>
          Withdraw the link
        </ActionButton>
      </Box>
    )
  );
}
