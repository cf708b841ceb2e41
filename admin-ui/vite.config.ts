import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { OLDEST_BROWSERS } from '../libs/ui/oldest-browsers.js';

export default defineConfig(({ command }) => ({
  root: import.meta.dirname,
  // Both apps share one port, so their files must not share addresses.
  base: command === 'serve' ? '/app-source/' : '/',
  cacheDir: '../dist/.vite/admin-ui',
  resolve: { conditions: ['bindery-source', ...defaultClientConditions] },
  build: {
    target: OLDEST_BROWSERS,
    outDir: '../dist/admin-ui',
    assetsDir: 'app-assets',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  plugins: [react()],
}));
