import { expect, it } from 'vitest';
import { recordGame } from '../../src/lab/play.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { narrate, narrationText } from '../../src/session/narrate.ts';
import { sceneAfter } from '../../src/session/scenes.ts';
import { resolveSetup } from '../../src/session/setup.ts';
import { blows } from '../support/battle.ts';

// Every scripted battle in these tests is also checked for gaps in its log, as it is played.

it.each([
  ['betrayal', 'reikland', 'possessed', 'quick'],
  ['betrayal', 'sisters', 'undead', 'random'],
  ['betrayal', 'marienburg', 'skaven', 'quick'],
  ['skirmish', 'witch-hunters', 'middenheim', 'quick'],
])('a game of %s between %s and %s is told in whole sentences', (scenario, one, other, player) => {
  const seats = [one, other].map((force) => ({ force, player }));
  const { events } = recordGame(
    resolveSetup({ scenario, seed: 1, seats }, catalogue),
    catalogue,
  ).record;
  const scene = sceneAfter(events);
  const told = events.map((event) => narrate(event, scene));
  expect(told.length).toBeGreaterThan(50);
  expect(told.filter(({ rule }) => !rule.explanation)).toEqual([]);
  const lines = told.map((narration) => narrationText(narration).replace(/ \[.*\]$/, ''));
  expect(lines.filter((line) => !/^[A-Z].*[^.]\.$/.test(line))).toEqual([]);
  // Placeholders, ids, camel case and unrounded numbers.
  const garbled = /[?{}]|undefined|NaN|\bw\d+\b|[a-z][A-Z]|\d\.\d\d| {2}/;
  expect(lines.filter((line) => garbled.test(line))).toEqual([]);
});

it('a blow is told from the swing to the injury', () => {
  const game = blows(
    { kit: ['axe'] },
    { kit: ['heavy-armour'] },
    'hit 4, wound 5, save 5, injury 3',
  );
  expect(
    game
      .log()
      .slice(1, -1)
      .map((line) => line.replace(/ \[.*/, '')),
  ).toEqual([
    'Hans attacks Grim (Axe): needs 4+ (Weapon Skill 3 against 3; striking at Initiative 3), rolls 4: hit.',
    'Axe at Strength 3 against the Toughness 3 of Grim: needs 4+, rolls 5: wounded.',
    'Grim tries to save: needs 6+ (Heavy armour: saves on 5+; axe -1), rolls 5: not saved.',
    'Injury to Grim: rolls 3: stunned.',
    'Grim is stunned.',
  ]);
});
