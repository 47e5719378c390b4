import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { entries } from '../../src/web/common/entries.ts';

const manual = readFileSync('docs/scenario-kit.md', 'utf8');
const names = readdirSync('src/kit').map((file) =>
  `wyrdtable/kit/${file}`.replace(/(\/index)?\.ts$/, ''),
);

test.each(names)(
  'the manual lists just what %s exports, and a page offers it to modules',
  (name) => {
    const section = manual.split(`### \`${name}\``)[1].split(/^#/m)[0];
    const listed = section.match(/^\|.*/gm).flatMap((row) => row.match(/(?<=`)\w+(?=`)/g) ?? []);
    expect(listed.sort()).toEqual(Object.keys(entries[name]).sort());
  },
);
