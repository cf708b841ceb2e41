import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export interface LinkTab {
  label: string;
  to: string;
  current: boolean;
}

/** Links between neighbouring screens. They wrap on a phone, where real tabs would scroll out of sight. */
export function LinkTabs({ label, tabs }: { label: string; tabs: LinkTab[] }): ReactElement {
  return (
    <Box
      component="nav"
      aria-label={label}
      sx={{ display: 'flex', flexWrap: 'wrap', borderBottom: { sm: '1px solid var(--line)' } }}
    >
      {tabs.map(({ label: name, to, current }) => (
        <Button
          key={to}
          component={Link}
          to={to}
          aria-current={current && 'page'}
          sx={{
            // On a phone each row is filled and ruled, so that several do not look ragged.
            flexGrow: { xs: 1, sm: 0 },
            px: { xs: 0.75, sm: 1.5 },
            fontSize: { xs: '0.8125rem', sm: '0.875rem' },
            minHeight: { xs: 40, sm: 0 },
            borderRadius: 0,
            borderBottom: 2,
            borderColor: current ? 'primary.main' : { xs: 'divider', sm: 'transparent' },
            color: current ? 'primary.main' : 'text.secondary',
          }}
        >
          {name}
        </Button>
      ))}
    </Box>
  );
}
