import { Alert, Box, Button } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { RecordContextProvider, SourceContextProvider, useNotify } from 'react-admin';
import { type DefaultValues, type FieldValues, FormProvider, get, type Path, useForm, useWatch } from 'react-hook-form';
import { type ApiError, newKey } from '#api';
import { INVALID_FORM } from '#domain';

/** For a notice that takes more than a glance. The theme sets how long the others stay. */
export const LONG_NOTICE_MS = 6000;

export interface ApiFormProps<Values, Result> {
  /** Pass `init` on to the call: its key makes a second click, or a retry, harmless. */
  submit(values: Values, init: { headers: Record<string, string> }): Promise<Result>;
  /** Read once. A `version` among them is sent back, and follows each save. */
  values?: Partial<Values>;
  submitLabel?: string;
  /** Why it cannot be saved yet, which is shown beside the disabled button. */
  blocked?(values: Values): string | undefined;
  /** Shown when it has worked. */
  done?: string;
  doneShownMs?: number;
  /** Empties the form afterwards. */
  clears?: boolean;
  /** `onDone` leaves the page, which is then not refreshed: what it shows may be gone. */
  leaves?: boolean;
  onDone?(result: Result): void;
  onCancel?(): void;
  children?: ReactNode;
}

const PLAIN_SOURCES = { getSource: (source: string): string => source, getLabel: (source: string): string => source };

function Buttons<Values extends FieldValues>({
  submitLabel = 'Save',
  blocked,
  onCancel,
  busy,
}: Pick<ApiFormProps<Values, unknown>, 'submitLabel' | 'blocked' | 'onCancel'> & { busy: boolean }): ReactElement {
  const values = useWatch({ disabled: !blocked }) as Values;
  const reason = blocked?.(values);
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mt: 1 }}>
      <Button type="submit" variant="contained" disabled={busy || reason !== undefined}>
        {submitLabel}
      </Button>
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
      {blocked && <output className="quiet">{reason}</output>}
    </Box>
  );
}

/** A form of react-admin inputs. The server's errors appear beside their fields, and nothing typed is lost. */
export function ApiForm<Values extends FieldValues, Result>(props: ApiFormProps<Values, Result>): ReactElement {
  const { submit, values, done, clears, onDone, children } = props;
  const form = useForm<Values>({ defaultValues: values as DefaultValues<Values> });
  const notify = useNotify();
  const queryClient = useQueryClient();
  const key = useRef(newKey());
  const [problem, setProblem] = useState<string>();

  function showRefusal({ message, errors = [] }: ApiError): void {
    const beside = errors.filter(({ field }) => field !== 'version' && get(form.control._fields, field));
    for (const { field, message: reason } of beside)
      form.setError(field as Path<Values>, { message: reason }, { shouldFocus: true });
    const elsewhere = errors.filter((error) => !beside.includes(error)).map((error) => error.message);
    setProblem([...new Set([beside.length > 0 ? INVALID_FORM : message, ...elsewhere])].join(' '));
  }

  async function send(typed: Values): Promise<void> {
    setProblem(undefined);
    try {
      const result = await submit(typed, { headers: { 'idempotency-key': key.current } });
      key.current = newKey();
      form.reset(clears ? undefined : { ...typed, version: (result as { version?: number } | undefined)?.version });
      if (done) notify(done, { type: 'success', autoHideDuration: props.doneShownMs });
      onDone?.(result);
      await queryClient.invalidateQueries({ refetchType: props.leaves ? 'none' : 'active' });
    } catch (error) {
      showRefusal(error as ApiError);
    }
  }

  return (
    // Inputs would otherwise take their defaults and names from a table row around a dialog.
    <RecordContextProvider value={undefined}>
      <SourceContextProvider value={PLAIN_SOURCES}>
        <FormProvider {...form}>
          <form
            noValidate
            onSubmit={(event) => {
              // React passes events from a dialog up to the form that opened it.
              event.stopPropagation();
              void form.handleSubmit(send, () => setProblem(INVALID_FORM))(event);
            }}
          >
            {children}
            {problem && (
              <Alert severity="error" sx={{ my: 1 }}>
                {problem}
              </Alert>
            )}
            <Buttons {...props} busy={form.formState.isSubmitting} />
          </form>
        </FormProvider>
      </SourceContextProvider>
    </RecordContextProvider>
  );
}
