import { defineConfig } from 'vitest/config';
import shared, { EVERY_ROUTE } from '../vitest.config.js';

const PACKAGE = 'faults/package.test.ts';

// Each file starts, breaks and stops servers of its own, so they take turns.
export default defineConfig({
  ...shared,
  test: {
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 200 } },
    projects: [
      { extends: true, test: { name: 'faults', include: ['faults/*.test.ts'], exclude: [PACKAGE] } },
      { extends: true, test: { name: 'package', include: [PACKAGE], globalSetup: 'e2e/support/demo-server.ts' } },
      { extends: true, test: EVERY_ROUTE },
    ],
  },
});
