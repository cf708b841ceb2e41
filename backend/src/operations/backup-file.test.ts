import { expect, test } from 'vitest';
import { Keyring, sha256 } from '#platform';
import { STORED_KEYS } from '../../test/installations.js';
import { identitiesOf } from './backup-file.js';

test('a key stands for the same age identity in every version, so that every backup goes on opening', () => {
  expect(sha256(identitiesOf(new Keyring(STORED_KEYS)).get('k1')!)).toBe(
    '20caa2827c65a43cc05fbb669474b2b4d4d309068163b33fd8ab1a8a9ef79bc0',
  );
});
