import { defineConfig } from 'vite';

// The command line, the library and their worker, bundled so that a process loads few files.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node26',
    outDir: 'dist/node',
    rolldownOptions: {
      input: {
        cli: 'src/cli/main.ts',
        index: 'src/index.ts',
        node: 'src/node.ts',
        worker: 'workers/node-worker.ts',
      },
      // Chunks sit beside the entries, so any of them finds worker.js and the site by one path.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
