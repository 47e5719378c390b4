import { describe, expect, it } from 'vitest';
import { routMeter } from '../../../src/mordheim/battle/rout.ts';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { recruited, reinforced } from '../../../src/mordheim/campaign/recruits.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { blows, cast, duel, shoot, strikers } from '../../support/battle.ts';
import { carries, caster, effects, FAR, hits, knows } from './kit.ts';

const sons = (...lines) => ({
  ...band('sons-of-hashut', 'apprentice-sorcerer', ...lines),
  gold: 500,
});
const FOUR = ['hobgoblin', { count: 4 }];

describe('between battles', () => {
  it('recruits nobody else until it has four Hobgoblins', () => {
    const { camp } = play([], sons(['hobgoblin', { count: 3 }]), '');
    expect(recruited(camp, 'chaos-dwarf').reason).toMatch(/must first have 4/);
    expect(recruited(camp, 'hobgoblin').members).toHaveLength(3);
  });

  it('needs veterans of 6 for a Chaos Dwarf with 4 experience', () => {
    const { camp, member } = play([], sons(FOUR, ['chaos-dwarf', { experience: 4 }]), '');
    const joins = (veterans) => 'members' in reinforced({ ...camp, veterans }, member('m3'));
    expect([5, 6].map(joins)).toEqual([false, true]);
  });

  it('hobgoblin-slave deserts on a 3, and is half a loss', () => {
    expect(
      play(rollForCasualties, sons('hobgoblin'), 'SI-2 3', [], { fates: { m2: OUT } }).member('m2'),
    ).toBeUndefined();
    expect(
      routMeter(duel(knows('hobgoblin-slave', { place: 'outOfAction' }), FAR).battle, 0).value,
    ).toBe(0.5);
  });

  it('slave-drivers work a captive for a shard: he dies on 2+, or escapes with D3 experience', () => {
    const victims = band('reikland', ['captain', { equipment: ['sword'] }]);
    const worked = (dice) =>
      play(rollForCasualties, victims, `SI-3 6, SI-3.units 1, ${dice}`, ['worked'], {
        fates: { m1: OUT },
        enemy: sons(),
      });
    const [dead, free] = [worked('SI-5.toil 2'), worked('SI-5.toil 1, SI-5.escape 6')];
    expect([dead.offered, dead.member('m1')]).toEqual([[['worked', 'sacrificed']], undefined]);
    expect(dead.state.sent[0].transfer).toMatchObject({ wyrdstone: 1, gained: ['sword'] });
    expect([free.member('m1').experience, free.state.sent[0].transfer.wyrdstone]).toEqual([23, 1]);
  });
});

describe('in battle', () => {
  it('unlimited-hatred re-rolls misses against anyone', () =>
    expect(blows(knows('unlimited-hatred'), {}, 'hit 1, hit 1').last('CC-8').rerolled).toEqual([
      1,
    ]));

  it('hobgoblin-daggers strike twice at +1 Initiative, and wound on a 6 to hit', () => {
    const game = duel(carries('hobgoblin-daggers')).endTurn('hit 6 1, poison 1, save 6, hit 1');
    expect(strikers(game)).toEqual(['Hans', 'Grim']);
  });

  it('blackshard-sword has +1 Strength and -1 Initiative', () => {
    const game = duel(carries('blackshard-sword')).endTurn('hit 1, hit 4, wound 1');
    expect([strikers(game), hits(game)]).toEqual([['Grim', 'Hans'], ['Grim S4']]);
  });

  it('chaos-dwarf-blunderbuss hits with no roll, every other turn', () => {
    const fire = shoot('Hans', 'Grim', 'chaos-dwarf-blunderbuss');
    const game = duel(carries('chaos-dwarf-blunderbuss'), { east: 12 })
      .order(fire, 'wound 1')
      .endTurn()
      .endTurn();
    expect(game.refusal(fire)).toMatch(/reload/);
    expect(game.endTurn().endTurn().refusal(fire)).toBeUndefined();
  });
});

describe('chaos-dwarf-magic', () => {
  it('spectre-of-hashut stuns the closest enemy within 10"', () =>
    expect(caster('spectre-of-hashut', {}, { east: 9 }).works('Grim').state('Grim')).toBe(
      'stunned',
    ));

  it('stone-statue is hit automatically, and does nothing until his next turn is over', () => {
    const game = caster('stone-statue', {}, { east: 0 })
      .works('Grim')
      .endTurn('wound 1')
      .endTurn('wound 1');
    expect([strikers(game).includes('Grim'), effects(game, 'Grim')]).toEqual([false, []]);
  });

  it('hashut-fireball is a Strength 4 hit at 16"', () =>
    expect(hits(caster('hashut-fireball', {}, { east: 15 }).works('Grim', 'wound 1'))).toEqual([
      'Grim S4',
    ]));

  it('vanish takes him up to 6", even out of combat', () => {
    const { works, refusal } = caster('vanish', {}, { east: 0 });
    expect(refusal([13, 24])).toMatch(/over 6"/);
    expect(works([15, 24]).at('Hans')).toEqual([15, 24, 0]);
  });

  it('eruption hits all within 4", and leaves him -1 Toughness and no spell next turn', () => {
    const game = caster('eruption').works(undefined, 'wound 1').endTurn().endTurn();
    expect([hits(game), game.warrior('Hans').profile.T]).toEqual([['Grim S4'], 2]);
    expect(game.refusal(cast('Hans', 'eruption'))).toMatch(/spent/);
    expect(game.endTurn().warrior('Hans').profile.T).toBe(3);
  });

  it('eye-of-hashut fells a Hobgoblin on a 2', () => {
    const us = { Gitz: knows('hobgoblin-slave', { west: 11 }) };
    const { works, refusal } = caster('eye-of-hashut', {}, { east: 2 }, { us });
    expect(refusal('Grim')).toMatch(/at a friend/);
    expect(works('Gitz', 'eye-of-hashut 2').state('Gitz')).toBe('outOfAction');
  });
});
