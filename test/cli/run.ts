import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const BINARY = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

export interface Run {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export function start(...args: string[]): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [BINARY, ...args]);
}

export async function ended(child: ChildProcessWithoutNullStreams): Promise<Run> {
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status: child.exitCode, stdout, stderr };
}

/** Runs the built command to its end. */
export function wyrdtable(...args: string[]): Promise<Run> {
  return ended(start(...args));
}

/** A folder that goes when the test file is done. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wyrdtable-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
