import { useSyncExternalStore } from 'react';
import { download as save } from '#ui';
import { windowPlace } from './window-place.js';

let last: Promise<unknown> = Promise.resolve();
let unfinished = 0;
const watchers = new Set<() => void>();

function count(change: number): void {
  unfinished += change;
  for (const watcher of watchers) watcher();
}

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** A binder takes a while to print, so one download waits for another, on whatever screen that began. */
export function download(url: string, onBytes?: (bytes: number) => void): Promise<void> {
  count(1);
  const saved = last.then(() => save(url, { onBytes, headers: windowPlace.headers() })).finally(() => count(-1));
  last = Promise.allSettled([saved]);
  return saved;
}

export const useIsDownloading = (): boolean => useSyncExternalStore(watch, () => unfinished > 0);
