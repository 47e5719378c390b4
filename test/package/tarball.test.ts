import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync, copyFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { scratchFolder } from '../cli/run.ts';

const cwd = scratchFolder();
// Programs are started through Node, since on Windows their shims need a shell.
const PACKAGE = join(cwd, 'node_modules/wyrdtable');
const COMMAND = join(PACKAGE, 'dist/node/cli.js');
const NPM = process.env['npm_execpath']!;

async function run(...args) {
  const failed = ({ message, stdout }) => Promise.reject(new Error(message + stdout));
  return (await promisify(execFile)(process.execPath, args, { cwd }).catch(failed)).stdout;
}

beforeAll(async () => {
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  await run(NPM, 'pack', '--ignore-scripts', resolve('.'));
  const tarball = readdirSync(cwd).find((name) => name.endsWith('.tgz'));
  await run(NPM, 'install', '--prefer-offline', '--no-audit', `./${tarball}`);
}, 300_000);

test('installed from its tarball, it simulates in threads', async () => {
  const flags = ['--games', '200', '--workers', '2', '--json'];
  const printed = await run(
    NPM,
    'exec',
    '--no',
    '--',
    'wyrdtable',
    'simulate',
    'betrayal',
    ...flags,
  );
  expect(JSON.parse(printed).games).toBe(200);
});

test('it serves the app', async () => {
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', '--data', 'data'], {
    cwd,
  });
  try {
    const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
    const [, script] = (await (await fetch(url)).text()).match(/src="([^"]+\.js)"/);
    const replies = await Promise.all(
      ['healthz', script, 'sw.js'].map((path) => fetch(new URL(path, url))),
    );
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  } finally {
    server.kill();
    await once(server, 'close');
  }
});

test('it has the manual, and every file that the manual links to', () => {
  const pages = readdirSync(join(PACKAGE, 'docs'), { recursive: true }).filter((name) =>
    name.endsWith('.md'),
  );
  const targets = ['README.md', ...pages.map((name) => join('docs', name))].flatMap((page) =>
    [...readFileSync(join(PACKAGE, page), 'utf8').matchAll(/\]\((?!\w+:)([^)#]+)/g)].map(
      ([, target]) => join(dirname(page), target),
    ),
  );
  expect(targets).toContain(join('src/scenarios/wyrdstone-hunt/index.ts'));
  expect(targets.filter((target) => !existsSync(join(PACKAGE, target)))).toEqual([]);
});

test('its reference declares every name of the kit', async () => {
  const reference = readFileSync(join(PACKAGE, 'dist/kit-reference.md'), 'utf8');
  const declared = new Set(reference.match(/(?<=^(?:function|const|class) )\w+/gm));
  for (const file of readdirSync('src/kit').filter((name) => name.endsWith('.ts'))) {
    const names = Object.keys(await import(resolve('src/kit', file)));
    expect(names.filter((name) => !declared.has(name))).toEqual([]);
  }
});

const PROGRAM = `
import { catalogue, Session } from 'wyrdtable';
const seats = ['reikland', 'skaven'].map((force) => ({ force, player: 'quick' }));
const session = Session.start({ scenario: 'betrayal', seed: 1, seats }, catalogue);
while (session.decision) session.playBot();
console.log(session.result?.summary);
// @ts-expect-error The types are real ones.
session.noSuchField = 1;
`;

test('it is a library with types, against which the starter scenario and the example list compile', async () => {
  await run(COMMAND, 'new', 'mine');
  writeFileSync(join(cwd, 'play.ts'), PROGRAM);
  copyFileSync(join(cwd, 'node_modules/wyrdtable/templates/warband.ts'), join(cwd, 'club.ts'));
  const flags = '--strict --skipLibCheck --module nodenext --target es2023 --outDir out'.split(' ');
  await run(resolve('node_modules/typescript/bin/tsc'), ...flags, 'play.ts', 'mine.ts', 'club.ts');
  expect(await run('out/play.js')).toMatch(/Victory to/);
});
