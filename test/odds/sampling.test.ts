import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inlineContext } from '../../src/engine/context.ts';
import { facesInBulk } from '../../src/engine/dice.ts';
import { Random } from '../../src/engine/random.ts';
import { charge, ringFor, verdictOf } from '../../src/lab/odds/duel.ts';
import { natures } from '../../src/lab/odds/fighter.ts';
import { duelOdds, fighterOf, sampleDuels } from '../../src/lab/odds/index.ts';
import { cloneBattle } from '../../src/mordheim/battle/battle.ts';
import { HOUSE_RULES } from '../../src/mordheim/battle/house-rules.ts';
import { specialRule } from '../../src/mordheim/battle/special.ts';
import { ITEMS, SKILLS } from '../../src/mordheim/lists/index.ts';
import { skirmish } from '../../src/scenarios/skirmish/index.ts';
import { man, veteran } from './fighters.ts';

const HOOKS = `melee parry guard traits arms holds profile forbids swings opposingSwings attacking
  defending weaponSkill priority parries landsBlows rerolls spares leadership frightens
  avoids befalls turnStarts recoveryStarts turnEnds combatStarts`;

/** A duel in which both have one of these has too many outcomes for exact odds. */
const ONLY_SAMPLED = ['inconsistency'];

const skills = Object.values(SKILLS).flatMap((list) => list.map(({ id }) => id));
const THINGS = [...new Set([...Object.keys(ITEMS), ...skills, ...natures().map(({ id }) => id)])]
  .filter((id) => !ONLY_SAMPLED.includes(id))
  // Forging changes every weapon alike.
  .filter((id) => !/^(gromril|ithilmar)-(?!sword|armour)/.test(id))
  .filter((id) => HOOKS.split(/\s+/).some((hook) => hook in specialRule(id)));

function having(fighter, ids) {
  return {
    ...fighter,
    equipment: [...ids.filter((id) => id in ITEMS), ...fighter.equipment],
    rules: [...fighter.rules, ...ids.filter((id) => !(id in ITEMS))],
  };
}

const DUELS = 6000;

/**
 * Duels played from memory are those that the rules play afresh, die for die, so the states and
 * their merging are right. Their shares are the exact ones within five standard errors, so the chances are.
 */
function expectAgreement(charger, defender, options = {}) {
  const sample = (sampling) => sampleDuels(charger, defender, sampling, options);
  const exact = duelOdds(charger, defender, options);
  if (exact.endless === 0)
    expect(sample({ duels: 100 })).toEqual(sample({ duels: 100, afresh: true }));
  const sampled = sample({ duels: DUELS });
  for (const at of [(odds) => odds, (odds) => odds.byRound[0], (odds) => odds.byRound[2]]) {
    for (const verdict of ['charger', 'defender', 'neither']) {
      const chance = at(exact)[verdict];
      const error = Math.sqrt(Math.abs(chance * (1 - chance)) / DUELS) + 1 / DUELS;
      expect(Math.abs(at(sampled)[verdict] - chance)).toBeLessThan(5 * error);
    }
  }
}

describe('exact odds agree with played duels', () => {
  const [charger, defender] = [man('sword', { A: 2 }), man('club, light armour', { S: 4 })];

  test.each(THINGS)('with %s', (id) =>
    expectAgreement(having(charger, [id]), having(defender, [id])),
  );

  test.each(ONLY_SAMPLED)('with %s, duels from memory are those played afresh', (id) => {
    const sample = (more) => sampleDuels(charger, having(defender, [id]), { duels: 100, ...more });
    expect(sample({})).toEqual(sample({ afresh: true }));
  });

  test.each(HOUSE_RULES.map(({ option }) => option.key))('under the house rule %s', (key) =>
    expectAgreement(man('axe, club', { S: 4 }), man('club, shield, heavy armour'), { [key]: 'on' }),
  );

  const of = (warband, warrior, equipment = '') => fighterOf({ warband, warrior, equipment });
  test.each([
    [
      'fear and holy things',
      of('undead', 'vampire', 'sword'),
      veteran('sigmarite warhammer, sign of sigmar, holy relic'),
    ],
    ['a re-rolled Fear test', of('undead', 'ghoul'), man('axe, absolute faith')],
    ['a re-roll that is spent', of('orcs', 'troll'), veteran('axe, luck, stupidity')],
    [
      'hatred',
      of('dwarfs', 'noble', 'dwarf axe, dwarf axe, master of blades'),
      of('orcs', 'orc boss', 'axe, club'),
    ],
    ['an animal', of('kislevites', 'trained bear'), veteran('halberd, all-seeing eye of numas')],
    ['black blood on both sides', veteran('axe, blackblood'), veteran('club, blackblood, spines')],
  ])('with %s', (_, first, second) => expectAgreement(first, second));

  test('with things in any mixture', () => {
    const some = fc.uniqueArray(fc.constantFrom(...THINGS), { minLength: 2, maxLength: 4 });
    fc.assert(
      fc.property(some, some, (his, hers) =>
        expectAgreement(having(charger, his), having(defender, hers)),
      ),
      { seed: 1, numRuns: 15 },
    );
  });
});

test('a duel is the game’s own turns, with no orders given', () => {
  const pair = [veteran('flail, helmet, fearsome'), veteran('spear, buckler, stupidity')] as const;
  const faces = facesInBulk(Random.seeded(1, 1, 'dice'));
  const duels = 200;
  let [wins, rounds] = [0, 0];
  for (let i = 0; i < duels; i++) {
    const battle = cloneBattle(ringFor(...pair, {}));
    const { turn } = battle;
    const ctx = inlineContext(battle, { faces, answer: () => ({ type: 'done' }) });
    charge(battle, ctx);
    while (!verdictOf(battle)) skirmish.step(battle, ctx);
    wins += Number(verdictOf(battle) === 'charger');
    rounds += battle.turn - turn + 1;
  }
  expect(sampleDuels(...pair, { duels })).toMatchObject({
    charger: wins / duels,
    meanRounds: rounds / duels,
  });
});
