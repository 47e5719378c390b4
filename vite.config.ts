import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { sharedWorkers } from './scripts/shared-workers.ts';

/** The title screen's pictures take some games to make, which are played beside the bundling. */
function covers(): Plugin {
  const made = promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/covers.ts'], {
    maxBuffer: Infinity,
  });
  return {
    name: 'covers',
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'covers.json', source: (await made).stdout });
    },
  };
}

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Wyrdtable',
    short_name: 'Wyrdtable',
    description: 'A digital tabletop that knows the rules of Mordheim.',
    theme_color: '#16110e',
    background_color: '#16110e',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2}', 'covers.json'],
    navigateFallback: null,
    // The first visit is enough. A later version waits: see src/web/offline.ts.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    importScripts: ['push.js'],
    runtimeCaching: [
      {
        // The host's own scenarios change with no new build.
        urlPattern: /\/scenarios(\.json|\/[\w-]+\.js)$/,
        handler: 'NetworkFirst',
        options: {
          cacheName: 'hosted-scenarios',
          networkTimeoutSeconds: 2,
          plugins: [{ handlerDidError: () => Promise.resolve(new Response('[]')) }],
        },
      },
    ],
  },
});

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [sharedWorkers(), react(), covers(), offline],
  build: {
    target: browserslistToEsbuild(),
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
