import {
  Box,
  Button,
  Checkbox,
  Pagination,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  TableSortLabel,
  Typography,
  useMediaQuery,
} from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useGetList } from 'react-admin';
import { ApiError } from '#api';
import { Empty, Loaded } from './Loaded.js';
import { STACKED_ON_A_PHONE } from './stacked-rows.js';
import { useQueryState } from './use-query-state.js';

export interface Column<Row> {
  label: string;
  cell(row: Row): ReactNode;
  /** The API's name for sorting by this column. */
  sort?: string;
}

export interface Selection<Row> {
  ids: string[];
  onChange(ids: string[]): void;
  /** Names a row's checkbox. */
  nameOf(row: Row): string;
  /** What stands for a row in `ids`, when not its own id. */
  idOf?(row: Row): string;
  allows?(row: Row): boolean;
}

type Order = 'asc' | 'desc';

interface DataListProps<Row> {
  /** What the rows are, in the plural. It must be unique on the page. */
  label: string;
  /** The list's path under /api. */
  resource: string;
  columns: Column<Row>[];
  filter?: Record<string, unknown>;
  sort: [field: string, order: Order];
  pageSize: number;
  /** What its state is called in the address, when not `page`, `sort` and `order`. */
  names?: Partial<Record<'page' | 'sort' | 'order', string>>;
  /** Why the list may be empty. */
  empty: ReactNode;
  emptyAction?: ReactNode;
  selection?: Selection<Row>;
}

/** The first column names the row, and buttons name themselves. */
const labelOnPhone = (label: string, index: number): string | undefined =>
  index === 0 || label === 'Actions' ? undefined : label;

/** Three on each side make eleven places, of which one is an ellipsis unless there are just eleven pages. */
const siblingsForTenLinks = (pages: number): number => (pages === 11 ? 2 : 3);

function SelectCell<Row extends { id: string }>({
  rows,
  label,
  selection,
}: {
  rows: Row[];
  label: string;
  selection: Selection<Row>;
}): ReactElement {
  const { ids, onChange, idOf = (row) => row.id, allows = () => true } = selection;
  const own = rows.filter(allows).map(idOf);
  const checked = own.length > 0 && own.every((id) => ids.includes(id));
  const others = ids.filter((id) => !own.includes(id));
  return (
    <TableCell component="td" padding="checkbox" sx={{ p: 0 }}>
      <Checkbox
        checked={checked}
        disabled={own.length === 0}
        slotProps={{ input: { 'aria-label': label } }}
        onChange={() => onChange(checked ? others : [...others, ...own])}
      />
    </TableCell>
  );
}

/** A paged, sortable table whose state lives in the address. */
export function DataList<Row extends { id: string }>(props: DataListProps<Row>): ReactElement {
  const { label, resource, columns, filter = {}, pageSize, empty, emptyAction, selection } = props;
  const names = { page: 'page', sort: 'sort', order: 'order', ...props.names };
  const [query, change] = useQueryState();
  const page = Math.max(1, Number.parseInt(query[names.page] ?? '') || 1);
  const [refusedSort, setRefusedSort] = useState<string>();
  const asked = query[names.sort];
  const field = asked && asked !== refusedSort ? asked : props.sort[0];
  const order =
    (['asc', 'desc'] as const).find((given) => given === query[names.order]?.toLowerCase()) ?? props.sort[1];

  const list = useGetList<Row>(
    resource,
    { pagination: { page, perPage: pageSize }, sort: { field, order: order === 'asc' ? 'ASC' : 'DESC' }, filter },
    { placeholderData: keepPreviousData },
  );
  // The API sorts by more than the columns show, so it alone can say that an address's sort is unknown.
  if (list.error instanceof ApiError && list.error.byField.sort && field !== props.sort[0]) setRefusedSort(field);
  const total = list.total ?? 0;
  const pages = Math.ceil(total / pageSize);
  const wide = useMediaQuery(({ breakpoints }) => breakpoints.up('md'));
  const sortBy = (next?: string): void =>
    change({
      [names.sort]: next,
      [names.order]: next === field && order === 'asc' ? 'desc' : 'asc',
      [names.page]: null,
    });

  function table(rows: Row[]): ReactElement {
    if (total === 0) return <Empty action={emptyAction}>{empty}</Empty>;
    if (rows.length === 0)
      return (
        <Empty action={<Button onClick={() => change({ [names.page]: null })}>Go to the first page</Button>}>
          There is nothing on this page.
        </Empty>
      );
    return (
      <div>
        <TableContainer tabIndex={0} component="section" aria-label={`Table of ${label.toLowerCase()}`}>
          <Table aria-label={label} sx={STACKED_ON_A_PHONE}>
            <TableHead>
              <TableRow>
                {selection && <SelectCell rows={rows} label="Select all on this page" selection={selection} />}
                {columns.map(({ label: heading, sort }) => (
                  <TableCell key={heading} sortDirection={sort === field && order}>
                    {sort ? (
                      <TableSortLabel
                        active={sort === field}
                        direction={sort === field ? order : 'asc'}
                        onClick={() => sortBy(sort)}
                      >
                        {heading}
                      </TableSortLabel>
                    ) : (
                      heading
                    )}
                  </TableCell>
                ))}
              </TableRow>
            </TableHead>
            <TableBody>
              {rows.map((row) => (
                <TableRow key={row.id} hover>
                  {selection && (
                    <SelectCell rows={[row]} label={`Select ${selection.nameOf(row)}`} selection={selection} />
                  )}
                  {columns.map((column, index) => (
                    <TableCell key={column.label} data-label={labelOnPhone(column.label, index)}>
                      {column.cell(row)}
                    </TableCell>
                  ))}
                </TableRow>
              ))}
            </TableBody>
          </Table>
        </TableContainer>
        {total > pageSize && (
          <Box
            sx={{
              display: 'flex',
              flexWrap: 'wrap',
              alignItems: 'center',
              justifyContent: 'space-between',
              gap: 1,
              pt: 1.5,
            }}
          >
            <Typography variant="body2" color="text.secondary">
              {(page - 1) * pageSize + 1}–{(page - 1) * pageSize + rows.length} of {total.toLocaleString('en-US')}
            </Typography>
            <Pagination
              aria-label={`Pages of ${label.toLowerCase()}`}
              size="small"
              count={pages}
              siblingCount={wide ? siblingsForTenLinks(pages) : 1}
              page={page}
              onChange={(_, next) => change({ [names.page]: next })}
            />
          </Box>
        )}
      </div>
    );
  }

  return <Loaded query={list}>{table}</Loaded>;
}
