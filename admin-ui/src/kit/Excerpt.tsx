import { Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** The start of a long text. */
export function Excerpt({ children }: { children: ReactNode }): ReactElement {
  return (
    <Typography
      variant="body2"
      sx={{
        display: '-webkit-box',
        WebkitBoxOrient: 'vertical',
        WebkitLineClamp: { xs: 8, sm: 3 },
        overflow: 'hidden',
        overflowWrap: 'anywhere',
        minWidth: 150,
      }}
    >
      {children}
    </Typography>
  );
}
