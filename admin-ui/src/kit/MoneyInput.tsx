import { InputAdornment } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput, type TextInputProps } from 'react-admin';
import { type Amount, INVALID_AMOUNT, parseMoney } from '#domain';

const isAmount = (typed: Amount): string | undefined => (parseMoney(typed) === undefined ? INVALID_AMOUNT : undefined);

/** A saved 59.5 reads as 59.50. What is being typed is text, and is left alone. */
const withCents = (amount: Amount): Amount =>
  typeof amount === 'number' && !Number.isInteger(amount) ? amount.toFixed(2) : (amount ?? '');

/** Dollars, sent as they were typed: the API's `Money` field reads them, as does `centsOf` for a live total. */
export function MoneyInput({ validate = [], ...input }: TextInputProps): ReactElement {
  return (
    <TextInput
      validate={[validate, isAmount].flat()}
      format={withCents}
      slotProps={{
        input: { startAdornment: <InputAdornment position="start">$</InputAdornment> },
        htmlInput: { inputMode: 'decimal', autoComplete: 'off' },
      }}
      {...input}
    />
  );
}
