import { describe, expect, test } from 'vitest';
import type { GameEvent } from '../../src/engine/event.ts';
import { allRules } from '../../src/engine/rule.ts';
import { isPlural } from '../../src/engine/words.ts';
import type { Battle } from '../../src/fantasy/battle/battle.ts';
import type { SpecialRule } from '../../src/fantasy/battle/special.ts';
import { addEffect, grant } from '../../src/fantasy/battle/units.ts';
import { outfitsOf } from '../../src/fantasy/planning/outfits.ts';
import { Session } from '../../src/session/index.ts';
import { narrate, narrationText } from '../../src/session/narrate.ts';
import type { TableScene } from '../../src/table/scene.ts';
import { BREAK, cast, catalogue, charge, HIT, melee, move, pitched, shoot, SHOT } from './kit.ts';
import { advance, staged, WOUND } from './kit.ts';

type Game = ReturnType<typeof staged>;

function logOf({ battle, events }: { battle: Battle; events: readonly GameEvent[] }): string {
  const scene = pitched.scene(battle) as TableScene;
  return events.map((event) => narrationText(narrate(event, scene))).join('\n');
}

describe('whenever a rule changes a roll, the log names it', () => {
  const SIXES = { [HIT]: 6, [WOUND]: 6, [BREAK]: 6, [SHOT]: 6 };
  const fight = (foe: string, dice = {}) => melee('butcher', foe, { dice: { ...SIXES, ...dice } });
  const MAGIC = {
    stage: 'magic',
    dice: { 'FB-MAGIC-3': 4 },
    choose: { 'FB-MAGIC-5': '1' },
  } as const;

  /** In each, u1 is given the rule. `aid` is its id if it is used up for a spell. */
  const SCENES: Record<string, (give: (game: Game) => Game, aid: string[]) => Game> = {
    'fighting a Tyrant': (give) => give(fight('tyrant heavy-armour')).turn(),
    'fighting Slayers': (give) => give(fight('10 troll-slayers')).turn(),
    'in armour': (give) =>
      give(
        staged(['bruiser heavy-armour @24,30'], ['20 gnoblar-fighters @24,26'], {
          side: 1,
          stage: 'shooting',
          dice: SIXES,
        }),
      ).turn(shoot('u2', 'FB-GNOB-2', 'u1', { single: true })),
    'missing Gnoblars': (give) => give(fight('20 gnoblar-fighters', { [HIT]: 1 })).turn(),
    'under a great weapon': (give) => give(fight('tyrant great-weapon')).turn(),
    'shot at': (give) =>
      give(
        staged(['bruiser battle-standard @24,30'], ['2 leadbelchers @24,24'], {
          side: 1,
          stage: 'shooting',
          dice: SIXES,
        }),
      ).turn(shoot('u2', 'FB-LEAD-1', 'u1')),
    'under a template': (give) =>
      give(
        staged(['4 bulls @24,30', 'bruiser @u1'], ['scraplauncher @24,10'], {
          side: 1,
          stage: 'shooting',
          dice: { 'FB-BASE-3.scatter': 6, 'FB-SHOOT-8': 6 },
        }),
      ).turn(shoot('u3', 'FB-SCRAP-3', 'u1')),
    casting: (give, aid) =>
      give(staged(['butcher @24,30'], ['3 bulls @24,20'], MAGIC)).turn(
        cast('u1', 'FB-GUT-9', 'u2', 2, aid),
      ),
    'under a spell': (give) =>
      give(staged(['3 bulls @24,30'], ['butcher @24,20'], { ...MAGIC, side: 1 })).turn(
        cast('u2', 'FB-GUT-9', 'u1'),
      ),
    'under a bound spell': (give) =>
      give(
        staged(['bruiser @24,30'], ['butcher bangstick @24,20'], {
          ...MAGIC,
          side: 1,
          dice: { ...MAGIC.dice, ...SIXES },
          choose: { 'FB-MAGIC-5': '0' },
        }),
      ).turn(cast('u2', 'FB-OITEM-18.spell', 'u1', 1)),
    'charged near a Hunter': (give) =>
      give(
        staged(['20 gnoblar-fighters @24,30', 'hunter @34,34'], ['3 bulls @24,26'], {
          side: 1,
          stage: 'charges',
          choose: { 'FB-CHARGE-2': 'hold' },
        }),
      ).play('moves', charge('u3', 'u1')),
  };

  const HOOKS = [
    'wields',
    'strikes',
    'struck',
    'daunts',
    'grips',
    'armour',
    'ward',
    'shelters',
    'luck',
    'boost',
    'aid',
    'resistance',
    'running',
    'resultBonus',
    'borrowsLeadership',
    'slowsCharger',
  ];
  const TRAITS = ['stubborn', 'unbreakable', 'regenerates', 'fragile', 'lookout'];
  const rules = (allRules() as SpecialRule[]).filter(
    (rule) =>
      /^FB-/i.test(rule.id) &&
      // Movement is in no roll.
      String(Object.keys(rule.boost ?? {})) !== 'M' &&
      (HOOKS.some((hook) => hook in rule) || rule.traits?.some((trait) => TRAITS.includes(trait))),
  );

  const giving = (rule?: SpecialRule) => (game: Game) => {
    // Nobody falls, so that every blow is struck.
    for (const { models } of game.battle.units) if (models.length === 1) models[0].wounds = 50;
    const unit = game.unit('u1');
    if (rule?.boost) addEffect(unit, rule);
    else if (rule) for (const model of unit.models) grant(unit, model, rule);
    return game;
  };
  const rollsOf = ({ events }: Game) =>
    JSON.stringify(
      events.flatMap(({ rule, dice, target, modifier }) =>
        dice ? [[rule, dice, target, modifier]] : [],
      ),
    );
  const usual = Object.values(SCENES).map((scene) => rollsOf(scene(giving(), [])));

  test.each(rules.map((rule) => [rule.id, rule.name, rule] as const))(
    '%s: %s',
    (id, name, rule) => {
      const named = Object.entries(SCENES).filter(([title, scene], i) => {
        const game = scene(giving(rule), rule.aid ? [id] : []);
        const log = logOf(game).toLowerCase();
        if (rollsOf(game) !== usual[i]) expect(log, title).toContain(name.toLowerCase());
        return log.includes(name.toLowerCase());
      });
      expect(named, 'no scene shows this rule at work').not.toEqual([]);
    },
  );
});

test('blows give both Weapon Skills, and wounds the weapon', () => {
  const log = logOf(
    melee('3 ironguts', '10 troll-slayers', { dice: { [HIT]: 6, [WOUND]: 2 } }).turn(),
  );
  expect(log).toContain('Troll Slayers attack Ironguts: needs 3+ each (Weapon Skill 4 against 3');
  expect(log).toContain(
    'Troll Slayers are hit by a great weapon, at Strength 6 against Toughness 4: needs 2+ each (Great weapon: Strength +2)',
  );
});

test('a spell that fails on enough pips, or stands against them, says why', () => {
  const play = (dice: object, ...order: [number, string[]?]) =>
    logOf(
      staged(['butcher tooth-gnoblar @24,30'], ['10 troll-slayers @24,20'], {
        stage: 'magic',
        dice: { ...dice },
        choose: { 'FB-MAGIC-5': '4' },
      }).play('shooting', cast('u1', 'FB-GUT-9', 'u2', ...order)),
    );
  expect(play({ 'FB-MAGIC-3': 2 }, 1, ['FB-OOPT-14.tooth'])).toContain(
    'needs 3+ (Tooth-Gnoblar +1; the dice alone must still make 3), rolls 2: too low, so it fails',
  );
  expect(play({ 'FB-MAGIC-3': 3, 'FB-MAGIC-5': [1, 1, 5, 6] }, 2)).toContain(
    'making 13: but two 1s always fail, so the spell stands',
  );
});

test('a move too small to matter is told without its inches', () => {
  const game = staged(['3 bulls @24,30', 'bruiser @34,30'], ['10 troll-slayers @24,4'], {
    stage: 'moves',
  });
  game.play('magic', move('u1', advance(0.1)), move('u2', advance(3)));
  expect(logOf(game)).toMatch(/^Bulls edge forward\..*\nBruiser moves 3"\./);
});

test.each([
  ['Bulls 2', true],
  ['Slayers of Karak Kadrin', true],
  ['Brotherhood of Grimnir', false],
  ['Marcus', false],
  ['Big Boss', false],
])('"%s" takes a plural verb: %s', (name, plural) => expect(isPlural(name)).toBe(plural));

test('every line of whole battles is a sentence, and every wound has its weapon', () => {
  for (const seed of [1, 2, 3, 4]) {
    const scenario = seed % 2 ? 'into-the-depths' : 'pitched-battle';
    const seats = ['slayers-2000', 'ogres-2000'].map((force) => ({ force, player: 'quick' }));
    const session = Session.start({ scenario, seed, seats }, catalogue) as Session<Battle>;
    while (session.decision) session.answer(session.suggest());
    for (const event of session.events) {
      const { sentence, rule } = narrate(event, session.scene);
      if (!rule.heading) expect(sentence).not.toMatch(/[:?{}[\]]|\b0(\.[0-4])?"/);
      if (rule.id === WOUND) expect(event.weapon).toBeDefined();
    }
  }
});

test('a unit’s card lists its command group, its banner and each model’s own weapon', () => {
  const game = staged(
    [
      '4 ironguts standard musician champion war-banner @24,30',
      '3 maneaters great-weapon great-weapon @34,30',
    ],
    ['10 troll-slayers @24,4'],
  );
  expect(outfitsOf(game.battle, game.unit('u1'))).toEqual(
    expect.arrayContaining([
      { title: 'Standard bearer', count: 1, rules: ['FB-ARMY-3.banner'] },
      { title: 'Musician', count: 1, rules: [] },
      { title: 'Gutlord', count: 1, rules: [] },
    ]),
  );
  expect(outfitsOf(game.battle, game.unit('u2'))).toEqual([
    { title: 'Maneater', count: 2, rules: ['FB-WEAP-4'] },
  ]);
});
