import { describe, expect, test } from 'vitest';
import { OF_FANTASY } from '../support/fantasy-rules.ts';
import { inlineContext } from '../../src/engine/context.ts';
import { Random } from '../../src/engine/random.ts';
import { allRules, defineRule } from '../../src/engine/rule.ts';
import '../../src/session/catalogue.ts';
import { shotAt } from '../../src/mordheim/battle/aiming.ts';
import { strike } from '../../src/mordheim/battle/blows.ts';
import { itemOf } from '../../src/mordheim/battle/equipment.ts';
import { mainWeaponOf } from '../../src/mordheim/battle/hands.ts';
import { passesLeadership, passesTest } from '../../src/mordheim/battle/leadership.ts';
import { rollToCast } from '../../src/mordheim/battle/magic.ts';
import { testForRout } from '../../src/mordheim/battle/rout.ts';
import { shoot } from '../../src/mordheim/battle/shooting.ts';
import { rulesOf } from '../../src/mordheim/battle/special.ts';
import { eventOf } from '../../src/session/journal.ts';
import { narrate, narrationText } from '../../src/session/narrate.ts';
import { blows, duel } from '../support/battle.ts';

// Every rule in the catalogue is given to a warrior, and the same dice are thrown with and without
// it. This knows nothing of hooks or traces: it compares the rolls, and reads the log.

const isWording = (value) => typeof value === 'string' || value === undefined;

/** Those that have anything but words. */
const RULES = allRules().filter(
  (rule) => !OF_FANTASY.has(rule) && !Object.values({ ...rule, outcomes: '' }).every(isWording),
);

const TEST = itemOf('REC-1');
const ARMOURED = { kit: ['sword', 'gromril-armour'] };
const CHARGING = { kit: ['sword'], turn: { charged: true } };

const blow = (battle, ctx, hans, grim) => strike(battle, ctx, hans, grim, [mainWeaponOf(hans)]);
const shot = (battle, ctx, hans, grim) =>
  shoot(battle, ctx, shotAt(battle, hans, grim, rulesOf(hans).missileWeapons[0]));

function tests(battle, ctx, hans) {
  passesLeadership(battle, ctx, hans, TEST);
  for (const on of ['I', 'S', 'T']) passesTest(ctx, hans, { rule: itemOf(`test-${on}`), on });
  rollToCast(ctx, hans, itemOf('fires-of-uzhul'), itemOf('MAGIC-1'));
  rollToCast(ctx, hans, itemOf('soulfire'), itemOf('test-prayer'));
  testForRout(battle, ctx);
}

for (const id of ['I', 'S', 'T', 'prayer'])
  defineRule({ id: `test-${id}`, name: 'A test', explanation: '' });

/** Who has the rule, what is played, and the two warriors. */
const TRIALS = [
  ['Hans', blow, {}, {}],
  ['Hans', blow, CHARGING, { ...ARMOURED, T: 5, WS: 4, rules: ['undead'] }],
  ['Hans', shot, { kit: ['bow'] }, { ...ARMOURED, east: 13 }],
  ['Hans', shot, { kit: ['handgun'] }, { east: 3 }],
  ['Hans', tests, {}, {}],
  ['Grim', blow, { WS: 4 }, {}],
  ['Grim', blow, { ...CHARGING, S: 4 }, ARMOURED],
  ['Grim', shot, { kit: ['bow'] }, { east: 3 }],
];

/** To hit, to wound, and all else. */
const FACES = [
  [4, 5, 1],
  [5, 5, 2],
  [6, 6, 3],
  [4, 5, 5],
  [1, 1, 6],
];

function withRule(spec, rule) {
  const { kit = ['tooth-and-claw'], rules = [] } = spec;
  // It would take the place of his sword, and so cost him a parry that is none of its doing.
  if (rule.melee && spec === ARMOURED) return spec;
  return 'cost' in rule
    ? { ...spec, kit: [rule.id, ...kit] }
    : { ...spec, rules: [...rules, rule.id] };
}

/** The events of a trial with each set of faces, each with its line in the log. */
function played([bearer, play, hans, grim], rule?) {
  const specs = { Hans: hans, Grim: grim };
  if (rule) specs[bearer] = withRule(specs[bearer], rule);
  const fallen = { Otto: { at: [5, 5], place: 'outOfAction' } };
  const { battle: start, scenario } = duel(specs.Hans, specs.Grim, { us: fallen });
  const scene = scenario.scene(start);
  return FACES.map(([hit, wound, other]) => {
    const battle = scenario.clone(start);
    const events = [];
    const faceOf = ({ id }) => ({ 'CC-8': hit, 'SHOOT-8': hit, 'WND-3': wound })[id] ?? other;
    const ctx = inlineContext(battle, {
      faces: (count, sides, about) => Array(count).fill(Math.min(sides, faceOf(about.rule))),
      scenery: Random.seeded(1, 0, 'terrain'),
      answer: ({ options }) => options[0].id,
      witness: (about, roll) => events.push(eventOf(0, 1, about, roll)),
    });
    play(battle, ctx, battle.warriors[0], battle.warriors.at(-1));
    return events.map((event) => ({ ...event, line: narrationText(narrate(event, scene)) }));
  });
}

const USUAL = TRIALS.map((trial) => played(trial));

/** A save names the Strength that it is against, and the line before has said where that came from. */
function termsOf({ target, why = [], dice, outcome, rerolledBy }) {
  const modifiers = why.filter(({ name }) => !name.startsWith('Strength'));
  const result = modifiers.length === why.length && target === undefined && outcome;
  return JSON.stringify([target, modifiers.map(({ value }) => value), dice[0], result, rerolledBy]);
}

/** The lines of the rolls that the rule has changed; and the whole log, where it has added or spared one. */
function changedBy(rule) {
  return TRIALS.flatMap((trial, i) =>
    played(trial, rule).flatMap((events, j) => {
      const [rolls, usual] = [events, USUAL[i][j]].map((all) => all.filter(({ dice }) => dice));
      const lines = [];
      for (let k = 0; k < Math.max(rolls.length, usual.length); k++) {
        if (rolls[k]?.rule !== usual[k]?.rule)
          return [...lines, events.map(({ line }) => line).join(' ')];
        if (termsOf(rolls[k]) !== termsOf(usual[k])) lines.push(rolls[k].line);
      }
      return lines;
    }),
  );
}

test('whenever a rule changes a target or a result, the line names it', () => {
  const told = RULES.map((rule) => ({ rule, lines: changedBy(rule) }));
  const silent = told.flatMap(({ rule: { id, name }, lines }) => {
    const line = lines.find(
      (each) => !each.toLowerCase().includes(name.toLowerCase()) && !each.includes(`[${id}`),
    );
    return line === undefined ? [] : `${id}: ${line}`;
  });
  expect(silent).toEqual([]);
  expect(told.filter(({ lines }) => lines.length > 0).length).toBeGreaterThan(150);
});

describe('a line', () => {
  const lineOf = (game, rule) => game.log().find((line) => line.endsWith(`[${rule}]`));

  test('names the club that stuns on a 2', () => {
    expect(lineOf(blows({ kit: ['club'] }, {}, 'hit 4, wound 4, injury 2'), 'INJ-2')).toBe(
      'Injury to Grim: rolls 2 (Club: knocked down on 1, stunned on 2-4): stunned. [INJ-2]',
    );
  });

  test.each([
    [{ kit: ['sword', 'dagger'] }, 'a second weapon: Attacks +1', 'hit 1, hit 1'],
    [{ rules: ['PSY-5'] }, 'Frenzy: Attacks +1', 'hit 1 1'],
    [{ kit: ['sword', 'great-claw'] }, 'Great claw: Attacks +1', 'hit 1, hit 1'],
    [{ turn: { charged: true } }, 'charging: strikes first', 'hit 1'],
    [{ kit: ['double-handed-weapon'] }, 'Double-handed weapon: strikes last', 'hit 1'],
    [{ I: 5 }, 'striking at Initiative 5', 'hit 1'],
  ])('of a blow by %j says "%s"', (hans, words, dice) => {
    expect(lineOf(blows(hans, {}, dice), 'CC-8')).toContain(words);
  });

  test('names only the last rule to replace a table', () => {
    const game = blows({ kit: ['club'] }, { rules: ['true-grit'] }, 'hit 4, wound 4, injury 2');
    expect(lineOf(game, 'INJ-2')).toMatch(/\(True Grit: [^;]*\): knocked down/);
  });

  test('says why armour gives no save, but only of a wound', () => {
    const wound = (dice) => lineOf(blows({ S: 4 }, { kit: ['light-armour'] }, dice), 'WND-3');
    expect(wound('hit 4, wound 4, injury 1')).toContain('(a 6+ save is lost to Strength 4)');
    expect(wound('hit 4, wound 1')).not.toContain('save');
  });

  test('tells of a hit that cannot wound', () => {
    expect(lineOf(blows({ kit: ['sword'] }, { T: 7 }, 'hit 4'), 'WND-3.foregone')).toMatch(
      /^Sword at Strength 3 cannot wound Grim, whose Toughness is 7/,
    );
  });
});
