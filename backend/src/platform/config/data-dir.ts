import { accessSync, constants, existsSync, statfsSync } from 'node:fs';

/** Room for the largest upload, or two of PostgreSQL's log segments. */
const LEAST_FREE_BYTES = 32 * 2 ** 20;

/** Why nothing could be saved there, if so. */
export function troubleWithDataDir(folder: string): string | undefined {
  if (!existsSync(folder)) return undefined;
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EROFS'
      ? 'DATA_DIR is on a read-only file system.'
      : 'DATA_DIR is read-only for the user who runs Bindery.';
  }
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < LEAST_FREE_BYTES ? 'The disk that holds DATA_DIR is full.' : undefined;
}
