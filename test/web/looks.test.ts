import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { defineMarker } from '../../src/kit/index.ts';
import { LISTS } from '../../src/mordheim/lists/index.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { readRecord } from '../../src/session/index.ts';
import { coverOf } from '../../src/web/home/cover.ts';
import { conditionsOf } from '../../src/web/map/conditions.ts';
import { lookOf } from '../../src/web/map/looks.ts';

function sourcesIn(...folders) {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.(tsx?|css)$/.test(path))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
}

test('the engine, the table, the bots and the map name no scenario or list, nor its rules or looks', () => {
  const own = sourcesIn('src/scenarios').flatMap(({ text }) =>
    [...text.matchAll(/id: '([A-Z]+-\d[^']*)'|: Look = \{\s+name: '([^']+)'/g)].map(
      ([, id, look]) => id ?? look,
    ),
  );
  expect(own).toEqual(expect.arrayContaining(['GAUNT-7', 'egg']));
  // A kind of spoil has this name too.
  const names = [...catalogue.scenarios.map(({ id }) => id), ...Object.keys(LISTS), ...own].filter(
    (name) => name !== 'artefact',
  );
  const found = sourcesIn(
    'src/engine',
    'src/table',
    'src/bots/mordheim',
    'src/bots/fantasy',
    'src/bots/strong',
    'src/web/map',
    'src/web/board',
  ).flatMap(({ path, text }) =>
    names.filter((name) => text.includes(`'${name}'`)).map((name) => `${path}: ${name}`),
  );
  expect(found).toEqual([]);
});

test.each(['idol', 'artefact', 'chest', 'wyrdstone', 'egg', 'keg', 'trap', 'cave-in'])(
  'a marker that 0.1.0 stored with the look %s has its icon, whatever its rule',
  (look) => expect(lookOf({ rule: 'CLUB-0', look }).icon.body).toContain('<path'),
);

test('the markers in a mine that 0.1.0 saved have their signs', () => {
  const text = gunzipSync(readFileSync('test/fixtures/stored/0.1.0/game-horrors.json.gz'));
  const { markers } = readRecord(String(text), catalogue).step.state;
  expect(markers.map((marker) => lookOf(marker).sign)).toContain('?');
});

test('a module’s own look and badge are drawn, even under a name that is taken', () => {
  const [look, badge] = [{ name: 'chest', colour: 'red' }, { icon: { body: '<g/>' } }];
  defineMarker({ id: 'CLUB-1', name: 'Box', explanation: 'A box.', look, badge, radius: 1 });
  expect(lookOf({ rule: 'CLUB-1', look: 'chest' })).toBe(look);
  expect(lookOf({ rule: 'CLUB-0', look: 'chest' })).not.toBe(look);
  expect(conditionsOf(['CLUB-1'])).toEqual([badge]);
});

test('a look that nothing brings is a plain medallion', () => {
  expect(lookOf({ rule: 'CLUB-0', look: 'constructor' })).toEqual({ name: 'constructor' });
});

test.each(catalogue.scenarios)('the picture of $id has models in it', (scenario) => {
  expect(coverOf(scenario).picture.models.length).toBeGreaterThan(2);
});

test('a scenario that will not start still has a cover to pick', () => {
  const { id, title, briefing, seats } = catalogue.scenarios[0];
  const refusing = { ...catalogue.scenarios[0], whyNot: () => 'Only Dwarfs may play.' };
  expect(coverOf(refusing)).toEqual({ id, title, briefing, seats });
});
