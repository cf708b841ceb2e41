import { ORGANIZATION_HEADER } from '#domain';

const KEY = 'organization';

/** A browser may refuse storage. */
export function inTabStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

let shown = inTabStorage((storage) => storage.getItem(KEY));

/** The organization that this window shows. Every call names it, so what another window opens changes nothing here. */
export const windowPlace = {
  headers: (): Record<string, string> => (shown ? { [ORGANIZATION_HEADER]: shown } : {}),

  set(id: string): void {
    shown = id;
    inTabStorage((storage) => storage.setItem(KEY, id));
  },

  /** The next page to load starts where the session is. This one stays where it was until it has gone. */
  leave: (): void => inTabStorage((storage) => storage.removeItem(KEY)),

  forget(): void {
    shown = null;
    windowPlace.leave();
  },
};
