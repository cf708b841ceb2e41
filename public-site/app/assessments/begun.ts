import { useLocation, useNavigate } from '@remix-run/react';
import { useEffect } from 'react';
import { withStorage } from '#ui';

// A tab remembers the assessment that it is answering, so that Back leads to that lead's details and not to a blank form.

const KEY = 'assessment';

export const rememberBegun = (token: string): void => withStorage(() => sessionStorage.setItem(KEY, token));

export const forgetBegun = (): void => withStorage(() => sessionStorage.removeItem(KEY));

/** It leads there once, so that whoever asks for the blank form again gets it. */
export function useBackToBegun(): void {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  useEffect(() => {
    const token = withStorage(() => sessionStorage.getItem(KEY));
    forgetBegun();
    if (token && !new URLSearchParams(search).has('check'))
      navigate(`${pathname}?${new URLSearchParams({ token, edit: 'true' })}`, { replace: true });
  }, [navigate, pathname, search]);
}
