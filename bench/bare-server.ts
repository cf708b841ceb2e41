import { once } from 'node:events';
import { createServer } from 'node:http';
import { Pool } from 'pg';
import { STATEMENT_SETTINGS } from '#platform';
import type { Statement } from './statements.js';

// The yardstick: node:http and pg, with no session, row policies, validation or logging.
const [{ url, port, statements }] = (await once(process, 'message')) as [
  { url: string; port: number; statements: Record<string, Statement[]> },
];
const options = Object.entries(STATEMENT_SETTINGS).map(([name, value]) => `-c ${name}=${value}`);
const pool = new Pool({ connectionString: url, max: 10, options: options.join(' ') });

createServer(async (request, response) => {
  const results: unknown[] = [];
  for (const { text, values } of statements[request.url ?? ''] ?? [])
    results.push((await pool.query(text, values)).rows);
  response.setHeader('content-type', 'application/json').end(JSON.stringify(results));
}).listen(port, '127.0.0.1', () => process.send?.('listening'));

process.on('disconnect', () => process.exit());
