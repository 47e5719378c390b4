// Builds dist, unless it was built from these very sources.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

const SOURCES = /^(src|public|scripts|index\.html|package.*\.json|tsconfig\.json|.*\.config\.ts)$/;
const PRODUCTS = ['dist/node/cli.js', 'dist/web/index.html', 'dist/sources.sha256'] as const;
const STAMP = PRODUCTS[2];

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function hashOfSources(): string {
  const hash = createHash('sha256');
  const roots = readdirSync('.').filter((name) => SOURCES.test(name));
  for (const file of roots.flatMap(filesIn).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Browsers ask for Brotli only over TLS or on localhost, so there is gzip as well. */
function precompress(file: string): void {
  const bytes = readFileSync(file);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  writeFileSync(`${file}.br`, brotliCompressSync(bytes, { params }));
  writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
}

const node = (...args: string[]): Promise<{ stdout: string }> =>
  promisify(execFile)(process.execPath, args);

/** So that `wyrdtable scenarios` need not load them. */
async function keepListing(file: string, ...flags: string[]): Promise<void> {
  rmSync(file, { force: true });
  writeFileSync(file, (await node(PRODUCTS[0], 'scenarios', ...flags)).stdout);
}

// npx runs `prepare` before every command and hides what it prints, even when it fails.
if (process.env['npm_command'] === 'exec') process.exit();

const hash = hashOfSources();
if (!PRODUCTS.every(existsSync) || readFileSync(STAMP, 'utf8') !== hash) {
  rmSync(STAMP, { force: true });
  await (await import('tsdown')).build({ logLevel: 'warn' });
  await Promise.all([
    node('--import', 'tsx', 'scripts/reference.ts'),
    keepListing('dist/node/scenarios.txt'),
    keepListing('dist/node/scenarios.json', '--json'),
    (await import('vite')).build({ logLevel: 'warn' }),
  ]);
  filesIn('dist/web')
    .filter((file) => /(\.(html|js|css|svg)|covers\.json)$/.test(file))
    .forEach(precompress);
  writeFileSync(STAMP, hash);
}
