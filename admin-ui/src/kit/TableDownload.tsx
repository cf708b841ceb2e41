import { ButtonGroup, type ButtonProps } from '@mui/material';
import type { ReactElement } from 'react';
import { DownloadButton } from './ActionButton.js';
import { withQuery } from './api.js';

interface TableDownloadProps extends Pick<ButtonProps, 'variant' | 'disabled' | 'aria-label'> {
  path: string;
  query: Record<string, unknown>;
  children: string;
}

const FITS_A_PHONE = { '& .MuiButton-startIcon': { display: { xs: 'none', sm: 'inherit' } } };

/** An export as CSV, and beside it as a workbook, in which Excel keeps leading zeros. */
export function TableDownload({ path, query, children, ...given }: TableDownloadProps): ReactElement {
  const look = { variant: 'outlined', ...given } as const;
  return (
    <ButtonGroup variant={look.variant} disableElevation sx={FITS_A_PHONE}>
      <DownloadButton {...look} url={withQuery(path, query)}>
        {children}
      </DownloadButton>
      <DownloadButton
        {...look}
        url={withQuery(path, { ...query, format: 'xlsx' })}
        startIcon={null}
        aria-label={`For Excel: ${given['aria-label'] ?? children}`}
      >
        For Excel
      </DownloadButton>
    </ButtonGroup>
  );
}
