import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { entries } from '../../src/web/common/entries.ts';

const manual = readFileSync('docs/scenario-kit.md', 'utf8');
const names = readdirSync('src/kit')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => `wyrdtable/kit/${file}`.replace(/(\/index)?\.ts$/, ''));

test.each(names)('the manual tells of %s, and a page offers it to modules', (name) => {
  expect(manual).toContain(`\`${name}\``);
  expect(entries).toHaveProperty([name]);
});
