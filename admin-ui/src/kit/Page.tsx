import ArrowBack from '@mui/icons-material/ArrowBack';
import { Box, Button, Card, Stack, Typography } from '@mui/material';
import { type ReactElement, type ReactNode, useEffect, useId } from 'react';
import { Link } from 'react-router-dom';
import { useSession } from './session.js';

interface HeadedProps {
  title: string;
  /** A line under the heading. */
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ level, id, title, lead, actions }: HeadedProps & { level: 'h1' | 'h2'; id?: string }): ReactElement {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
      <Box sx={{ flex: '1 1 260px', overflowWrap: 'anywhere' }}>
        <Typography id={id} variant={level}>
          {title}
        </Typography>
        {lead && (
          <Typography component="div" color="text.secondary" sx={{ mt: 0.5 }}>
            {lead}
          </Typography>
        )}
      </Box>
      {actions && <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>{actions}</Box>}
    </Box>
  );
}

export function Page({
  back,
  children,
  ...heading
}: HeadedProps & { back?: { label: string; to: string } }): ReactElement {
  const { brand, organization } = useSession();
  useEffect(() => {
    document.title = [heading.title, organization?.name, brand.name].filter(Boolean).join(' · ');
  }, [heading.title, organization?.name, brand.name]);
  return (
    <Stack useFlexGap spacing={2}>
      {back && (
        <Button
          component={Link}
          to={back.to}
          size="small"
          startIcon={<ArrowBack />}
          sx={{ alignSelf: 'start', mb: -1 }}
        >
          {back.label}
        </Button>
      )}
      <Heading level="h1" {...heading} />
      {children}
    </Stack>
  );
}

export function Section({ children, ...heading }: HeadedProps): ReactElement {
  const id = useId();
  return (
    <Card
      component="section"
      aria-labelledby={id}
      sx={{ display: 'flex', flexDirection: 'column', gap: 2, p: { xs: 2, sm: 3 } }}
    >
      <Heading level="h2" id={id} {...heading} />
      {children}
    </Card>
  );
}

/** Side by side where there is room. */
export function Columns({
  least = 340,
  rowGap = 2,
  children,
}: {
  least?: number;
  rowGap?: number;
  children: ReactNode;
}): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: `repeat(auto-fit, minmax(min(${least}px, 100%), 1fr))`,
        columnGap: 2,
        rowGap,
      }}
    >
      {children}
    </Box>
  );
}
