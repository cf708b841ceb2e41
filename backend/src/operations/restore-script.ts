import { DatabaseRoles } from '#platform';
import type { Bytes } from './backup-file.js';

const PRIVILEGE = /^(?:GRANT|REVOKE|ALTER DEFAULT PRIVILEGES) .* (?:TO|FROM) (.+);$/;

/** The backup's owner, and whoever else had rights on its server, may not exist on this one. */
function adapted(line: string, roles: DatabaseRoles): string {
  const grantee = PRIVILEGE.exec(line)?.[1];
  if (grantee && grantee !== 'PUBLIC' && !DatabaseRoles.includes(grantee)) return '';
  return roles.named(line.replace(/^(ALTER DEFAULT PRIVILEGES) FOR ROLE ("[^"]+"|\S+)/, '$1'));
}

/** A dump's SQL, in this database's roles. Rows pass as they are, byte for byte. */
export async function* inOwnRoles(script: Bytes, roles: DatabaseRoles): Bytes {
  let [begun, inRows] = ['', false];
  for await (const chunk of script) {
    const lines = Buffer.from(chunk).toString('latin1').split('\n');
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? '';
    let ready = '';
    for (const line of lines) {
      ready += `${inRows ? line : adapted(line, roles)}\n`;
      inRows = inRows ? line !== '\\.' : /^COPY .* FROM stdin;$/.test(line);
    }
    yield Buffer.from(ready, 'latin1');
  }
}
