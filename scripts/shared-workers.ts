import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const WORKER = /new URL\('([^']+\.worker\.ts)', import\.meta\.url\)/g;

/**
 * Vite would bundle each worker with a copy of the rules. This makes them entries of the page's own
 * build, so that the rules are fetched once.
 */
export function sharedWorkers(): Plugin {
  const workers = new Set<string>();
  const inWorkers = new Set<string>();
  return {
    name: 'shared-workers',
    enforce: 'pre',
    config: () => ({
      build: {
        // Preloading needs a document.
        modulePreload: {
          resolveDependencies: (_, files, { hostId }) => (inWorkers.has(hostId) ? [] : files),
        },
      },
    }),
    transform: {
      filter: { code: '.worker.ts' },
      handler(code, importer) {
        return code.replace(WORKER, (_, path: string) => {
          const worker = this.emitFile({ type: 'chunk', id: resolve(dirname(importer), path) });
          workers.add(worker);
          return `import.meta.ROLLUP_FILE_URL_${worker}`;
        });
      },
    },
    generateBundle(_, bundle) {
      for (const worker of workers) inWorkers.add(this.getFileName(worker));
      for (const file of inWorkers) {
        const chunk = bundle[file];
        if (chunk?.type === 'chunk')
          for (const next of [...chunk.imports, ...chunk.dynamicImports]) inWorkers.add(next);
      }
    },
  };
}
