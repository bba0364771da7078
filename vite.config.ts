import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

// Other hosts are open to fetch alone, for the downloads that the user asks for.
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "connect-src 'self' https: http://127.0.0.1:* http://localhost:*",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

export default defineConfig({
  base: './',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    // For older browsers, light-dark() is rewritten to follow the root alone, and a figure that is
    // downloaded in the dark theme would have its pale colours.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    license: { fileName: 'licences.md' },
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
  plugins: [
    react(),
    contentSecurityPolicy,
    VitePWA({
      injectRegister: 'script-defer',
      manifest: {
        name: 'Etymon',
        short_name: 'Etymon',
        theme_color: '#23577f',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,ttf,woff2,tsv,json}'],
        maximumFileSizeToCacheInBytes: 8_000_000,
        clientsClaim: true,
        navigateFallback: null,
        sourcemap: false,
      },
    }),
  ],
});
