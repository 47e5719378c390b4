import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type BuildFailure, type Plugin } from 'esbuild';
import { InputError } from '../engine/errors.ts';

// A scenario must use the running Wyrdtable, whose rulebook its rules go into, wherever it is kept.
const OURS = /^wyrdtable(\/|$)/;

const PLUGINS: Readonly<Record<'node' | 'browser', Plugin['setup']>> = {
  node: (bundler) =>
    bundler.onResolve({ filter: OURS }, ({ path }) => ({
      path: import.meta.resolve(path),
      external: true,
    })),
  // A page and each of its workers has its own copy, with no URL in common.
  browser(bundler) {
    bundler.onResolve({ filter: OURS }, ({ path }) => ({ path, namespace: 'ours' }));
    bundler.onLoad({ filter: OURS, namespace: 'ours' }, ({ path }) => ({
      contents: `module.exports = globalThis.wyrdtableEntries[${JSON.stringify(path)}]`,
    }));
  },
};

/** A TypeScript or JavaScript module and all that it imports, as the text of one ES module. */
export async function bundle(path: string, platform: 'node' | 'browser'): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [resolve(path)],
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2023',
    platform,
    // Minifying also drops the comments that give the host's paths.
    minify: platform === 'browser',
    define: platform === 'node' ? { 'import.meta.url': JSON.stringify(pathToFileURL(path)) } : {},
    logLevel: 'silent',
    plugins: [{ name: 'wyrdtable', setup: PLUGINS[platform] }],
  }).catch(({ errors: [first] }: BuildFailure) => {
    const { text, location } = first!;
    throw new InputError(location ? `${text} (${location.file}, line ${location.line})` : text);
  });
  return outputFiles![0]!.text;
}
