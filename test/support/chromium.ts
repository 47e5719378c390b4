import { existsSync } from 'node:fs';
import { chromium, type Browser } from 'playwright-core';
import { findProgram } from './programs.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The CHROMIUM setting, or else one on the PATH, or else Playwright's own. */
export function findChromium(): string | undefined {
  const { CHROMIUM } = process.env;
  if (CHROMIUM) {
    if (!existsSync(CHROMIUM)) throw new Error(`CHROMIUM is ${CHROMIUM}, which does not exist.`);
    return CHROMIUM;
  }
  return findProgram(NAMES) ?? [chromium.executablePath()].find(existsSync);
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium was found. "npm test" installs one.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
