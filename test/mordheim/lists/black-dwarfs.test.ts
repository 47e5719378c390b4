import { describe, expect, it } from 'vitest';
import { fears } from '../../../src/mordheim/battle/psychology.ts';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { explore } from '../../../src/mordheim/campaign/exploration.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { duel, feat } from '../../support/battle.ts';
import { carries, caster, conceded, FAR, faults, hits, knows, shaken } from './kit.ts';

const dwarfs = (...lines) => band('black-dwarfs', 'hashut-sorcerer', ...lines);
const DRIVER = ['gaoler', { equipment: ['engine-of-chaos'] }];

it('nasty-reputation frightens a man, but no Orc', () => {
  const frightened = (kind) => {
    const game = duel({ kind }, knows('nasty-reputation'));
    return fears(game.battle, game.warrior('Hans'), game.warrior('Grim'));
  };
  expect(['swordsman', 'orc-boy'].map(frightened)).toEqual([true, false]);
});

it('mechanical-suit gives +3 Movement, and lets him cast', () => {
  const { game, refusal } = caster('clubba', carries('mechanical-suit'));
  expect([game.warrior('Hans').profile.M, refusal()]).toEqual([7, undefined]);
});

it('chaos-engineer has +3 to find an obsidian weapon, and wears no Chaos armour', () => {
  const engineer = (equipment) =>
    band('black-dwarfs', ['hashut-sorcerer', { skills: ['chaos-engineer'], equipment }]);
  const { stash } = play(seekRarities, { ...engineer([]), gold: 99 }, 'TRADE-2 4 5', [
    'obsidian-axe',
    'buy',
  ]).roster;
  expect(stash).toEqual(['obsidian-axe']);
  expect(faults(engineer(['chaos-armour']))).toMatch(/never uses/);
});

it('tyrant-skill re-rolls Rout tests, and brings one at once when he falls', () => {
  expect(
    shaken(knows('tyrant-skill')).step('ROUT-1 6 6, ROUT-1 1 1', 'stand').battle.result,
  ).toBeNull();
  const game = duel({}, knows('tyrant-skill', { A: 0, rank: 'leader' }), { them: { Lad: FAR } });
  expect(game.endTurn('hit 4, wound 4, injury 6, ROUT-1 6 6').battle.result.winners).toEqual([0]);
});

describe('captives', () => {
  const seized = (us) => {
    const game = duel(carries('man-catcher'), { A: 0 }, { us, them: { Other: FAR } });
    return game.endTurn('hit 4, wound 4, injury 6').step('', 'rout').warrior('Grim').aftermath;
  };

  it('man-catcher takes a captive only with an engine-of-chaos in the battle', () =>
    expect([seized({ Driver: { kit: ['engine-of-chaos'], west: 6 } }), seized({})]).toEqual([
      ['man-catcher.caught'],
      [],
    ]));

  it('sends one who is caught, or captured, to the cage with his equipment', () => {
    const victims = band('reikland', ['captain', { equipment: ['sword'] }]);
    const caged = (aftermath, dice) => {
      const withEngine = (camp, ctx, state) => {
        Object.assign(state.outcome.reports[1].fates[1], { aftermath: ['engine-of-chaos.cage'] });
        rollForCasualties(camp, ctx, state);
      };
      const fates = { m1: { ...OUT, felledBy: { side: 1 }, aftermath } };
      const { roster, state } = play(withEngine, victims, dice, [], {
        fates,
        enemy: dwarfs(DRIVER),
      });
      return [roster.members, state.sent[0].transfer.gained];
    };
    expect([caged(['man-catcher.caught'], ''), caged([], 'SI-3 6, SI-3.units 1')]).toEqual(
      Array(2).fill([[], ['sword', 'captive']]),
    );
  });

  it('engine-of-chaos moves 6", and is opened by whoever felled a Gaoler', () => {
    const us = {
      Gaoler: { kind: 'gaoler', place: 'outOfAction' },
      Priest: { kit: ['captive'], north: 9 },
    };
    const game = duel({ kit: ['engine-of-chaos'], A: 0 }, { A: 0 }, { us, them: { Other: FAR } });
    game.warrior('Gaoler').felledBy = game.warrior('Grim').id;
    expect(game.warrior('Hans').profile.M).toBe(6);
    expect(conceded(game.endTurn()).warrior('Priest').usedUp).toEqual(['captive']);
  });

  it('engine-of-chaos takes in a straggler', () =>
    expect(play(explore, dwarfs(DRIVER), 'EXP-1 4, EXP-1 4').roster.stash).toEqual(['captive']));

  it('Hashut’s Reward for 3 is 1 experience to the leader, and for 6 is 2D3 and D6 × 5 gold crowns', () => {
    const sent = (count, dice, ...answers) =>
      play(doDeeds, { ...dwarfs(DRIVER), stash: Array(count).fill('captive') }, dice, [
        'go',
        ...answers,
      ]);
    const few = sent(3, '');
    expect([few.member('m1').experience, few.member('m2').gamesToMiss, few.roster.stash]).toEqual([
      21,
      1,
      [],
    ]);
    const full = sent(
      6,
      'engine-of-chaos.reward 1, engine-of-chaos.reward 1, engine-of-chaos.reward 4',
      'm2',
      'm2',
    );
    expect([full.member('m2').experience, full.roster.gold]).toEqual([10, 20]);
  });

  it('sacrificial-ritual needs 9 with two captives, for D3 experience', () => {
    const us = { Driver: { kit: ['engine-of-chaos'], west: 0 } };
    const game = duel(knows('sacrificial-ritual', carries('captive', 'captive')), FAR, { us });
    game.order(
      feat('Hans', 'Sacrifice 2', 'shooting'),
      'sacrificial-ritual 4 5, sacrificial-ritual.favour 6',
    );
    expect([game.earned('Hans'), game.warrior('Hans').usedUp]).toEqual([3, ['captive', 'captive']]);
  });
});

describe('rituals-of-hashut', () => {
  const them = { Behind: { east: 6 }, Beyond: { east: 19 }, Aside: { north: 3 } };

  it('spirit-of-hashut hits everyone on an 18" line at Strength 4', () =>
    expect(
      hits(caster('spirit-of-hashut', {}, { east: 2 }, { them }).works('Grim', 'wound 1, wound 1')),
    ).toEqual(['Grim S4', 'Behind S4']));

  it('fumes-of-azgorh hit those on an 8" line on 4+, with no save', () => {
    const { works } = caster(
      'fumes-of-azgorh',
      {},
      { east: 2, W: 2, kit: ['heavy-armour'] },
      { them },
    );
    expect(
      works('Grim', 'fumes-of-azgorh 4, wound 3, fumes-of-azgorh 3').warrior('Grim').wounds,
    ).toBe(1);
  });

  it('bellow-of-doom breaks an opponent who fails a Leadership test', () =>
    expect(
      caster('bellow-of-doom', {}, { east: 0 })
        .works(undefined, 'bellow-of-doom 4 4, wound 1, FLEE-1 3 3')
        .state('Grim'),
    ).toBe('fleeing'));

  it('flickering-hide ignores a wound on 4+, and burns whoever hits him', () => {
    const game = caster('flickering-hide', { A: 0 }, { east: 0 })
      .works('Hans')
      .endTurn('hit 4, wound 4, flickering-hide 4, wound 1');
    expect([game.state('Hans'), hits(game).at(-1)]).toEqual(['standing', 'Grim S3']);
  });

  it('lava-flow comes up only at ground level', () => {
    const { works, refusal } = caster('lava-flow', {}, FAR);
    expect(refusal([25, 24, 3])).toMatch(/ground level/);
    expect(works([31, 24]).at('Hans')).toEqual([31, 24, 0]);
  });

  it('hashut-earthquake makes D3 Strength 4 hits on those within 3" who fail an Initiative test', () =>
    expect(
      hits(
        caster('hashut-earthquake').works(
          undefined,
          'hashut-earthquake 4, MAGIC-6.hits 3, wound 1 1',
        ),
      ),
    ).toEqual(['Grim S4']));
});
