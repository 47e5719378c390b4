// Makes sure that the browser tests have a Chromium.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from '../test/support/chromium.ts';

if (!findChromium()) {
  const rootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = rootOnDebian
    ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium'
    : 'playwright-core install --no-shell chromium';
  console.log(`The browser tests need Chromium. Installing it with: ${command}`);
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
