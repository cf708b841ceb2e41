import { readFileSync } from 'node:fs';

/** A file beside this one, of two columns and comments. */
export const tableIn = (file: string) =>
  new Map(
    readFileSync(new URL(file, import.meta.url), 'utf8')
      .split('\n')
      .filter((line) => /^\w/.test(line))
      .map((line) => line.split('\t'))
      .map(([name, value = '']) => [name!, value]),
  );
