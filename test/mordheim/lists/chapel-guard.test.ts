import { describe, expect, it } from 'vitest';
import { isFrenzied } from '../../../src/mordheim/battle/psychology.ts';
import { specialRule } from '../../../src/mordheim/battle/special.ts';
import { rollAdvances } from '../../../src/mordheim/campaign/advances.ts';
import { belongingsOf } from '../../../src/mordheim/campaign/belongings.ts';
import { ITEMS } from '../../../src/mordheim/lists/index.ts';
import { skillsFor, whyNotUse } from '../../../src/mordheim/roster/access.ts';
import { totalOf } from '../../../src/mordheim/roster/index.ts';
import { band, play } from '../../campaign/camp.ts';
import { blows, cast, duel, escape, shoot, shot, strikers } from '../../support/battle.ts';
import { caster, CHARGE, charged, hits, knows } from './kit.ts';

const guard = (...lines) => band('chapel-guard', ...lines);
const refuses = (kind, item) => {
  const roster = guard(kind);
  return whyNotUse(roster, roster.members[0], ITEMS[item]) !== undefined;
};

describe('Knights', () => {
  it('chapel-knight: no missiles or poison; vow-of-poverty: no lance; vain: no helmet', () => {
    expect(
      ['bow', 'dark-venom', 'lance', 'helmet'].map((id) => refuses('questing-knight', id)),
    ).toEqual([true, true, true, false]);
    expect(['lance', 'helmet'].map((id) => refuses('knight-errant', id))).toEqual([false, true]);
  });

  it('chapel-knight: one boon is half price, and is never handed on', () => {
    const roster = guard(['questing-knight', { equipment: ['warhorse', 'heavy-armour'] }]);
    expect(totalOf(roster).cost).toBe(75 + 40 + 50);
    expect(belongingsOf(roster, roster.members[0])).toEqual(['heavy-armour']);
  });

  it('chapel-knight: he does not escape from combat', () => {
    const game = duel(knows('chapel-knight'), {}, { options: { escape: 'on' } });
    expect(game.refusal(escape('Hans', [15, 24]))).toMatch(/never leaves/);
  });

  it('impetuous: on a failed Leadership test he charges, with no Fear test', () => {
    const gapAfter = (faces) =>
      duel(knows('impetuous'), knows('PSY-1', { east: 5 }))
        .until('moves', `impetuous ${faces}`)
        .gap('Hans', 'Grim');
    expect([gapAfter('3 4'), gapAfter('4 4')]).toEqual([5, 0]);
  });

  it('questing-vow re-rolls a Fear test', () => {
    const game = duel(knows('questing-vow'), knows('PSY-1', { east: 3 }));
    expect(game.order(CHARGE, 'PSY-3 6 6, PSY-3 1 1').gap('Hans', 'Grim')).toBe(0);
  });

  it('shield-bash: one more attack, at -1 Strength', () =>
    expect(
      hits(blows(knows('shield-bash', { kit: ['axe', 'shield'] }), {}, 'hit 1, hit 6, wound 1')),
    ).toEqual(['Grim S2']));

  it('bulging-muscles: a flail keeps its +2', () =>
    expect(
      hits(blows(knows('bulging-muscles', { kit: ['flail'], locked: true }), {}, 'hit 6, wound 1')),
    ).toEqual(['Grim S5']));

  it('untiring: he saves on 5+ at worst, even against a critical hit, and is not slowed', () => {
    const grim = knows('untiring', { kit: ['axe', 'heavy-armour', 'shield'] });
    const game = blows({ S: 8 }, grim, 'hit 4, wound 6, critical 6, save 5');
    expect([game.needed('ARM-1'), game.warrior('Grim').profile.M]).toEqual([5, 4]);
  });

  it('he may have only one Renowned Virtue', () => {
    const virtues = (skills) => {
      const roster = guard(['knight-errant', { skills }]);
      return skillsFor(roster, roster.members[0]).filter(({ id }) => id.startsWith('renowned'));
    };
    expect([virtues([]).length, virtues(['renowned-virtue-of-valour']).length]).toEqual([5, 1]);
  });
});

describe('commoners', () => {
  it('knighthood: a promoted Squire may be a Knight Errant in place of an advance', () => {
    const earned = (camp) => void (camp.advances = ['m2']);
    const { roster } = play(
      [earned, rollAdvances],
      guard('questing-knight', 'squire'),
      'ADV-4 6 6',
      ['combat', 'speed', 'yes'],
    );
    const squire = roster.members[1];
    expect(skillsFor(roster, squire).map(({ id }) => id)).toContain('untiring');
    expect(['lance', 'bow'].map((id) => !whyNotUse(roster, squire, ITEMS[id]))).toEqual([
      true,
      false,
    ]);
  });

  it('hates-heretics: he re-rolls misses against anyone', () =>
    expect(blows(knows('hates-heretics'), {}, 'hit 1, hit 1').last('CC-8').rerolledBy).toBe(
      'hates-heretics',
    ));

  it('pilgrims-zeal: he re-rolls Leadership tests, and a relic makes him frenzied', () => {
    const game = duel(knows('pilgrims-zeal'), knows('PSY-1', { east: 3 }));
    expect(game.order(CHARGE, 'PSY-3 6 6, PSY-3 1 1').gap('Hans', 'Grim')).toBe(0);
    expect(isFrenzied(duel(knows('pilgrims-zeal', { kit: ['holy-relic'] })).warrior('Hans'))).toBe(
      true,
    );
  });
});

describe('arms', () => {
  it('broadsword: +1 Strength, and strikes last', () => {
    const game = charged({ kit: ['broadsword'] }, { A: 1 }, 'hit 1, hit 6, wound 1');
    expect([strikers(game), hits(game)]).toEqual([['Grim', 'Hans'], ['Grim S4']]);
  });

  it('shortsword: it parries, and its victim saves on 6', () => {
    expect(blows({ kit: ['shortsword'] }, {}, 'hit 4, wound 4, save 6').needed('ARM-1')).toBe(6);
    expect(blows({}, { kit: ['shortsword'] }, 'hit 4, parry 5').events('WND-3')).toEqual([]);
  });

  it('kite-shield: +2 on foot, and +1 besides the horse’s own', () => {
    const save = (...kit) =>
      shot({}, knows('ride-horse', { kit }), 'hit 6, wound 4, save 6').needed('ARM-1');
    expect([save('kite-shield'), save('kite-shield', 'horse')]).toEqual([5, 5]);
  });
});

describe('ladys-prayers', () => {
  it('ladys-favours: each Hero has a charm, and re-rolls his own', () => {
    const us = { Otto: { rank: 'hero', kit: ['lucky-charm'], at: [30, 24] } };
    const game = duel({ rank: 'hero' }, { at: [35, 24], kit: ['bow'] }, { us, side: 1 });
    specialRule('ladys-favours').afterSetUp(game.warrior('Hans'), game.battle);
    game.order(shoot('Grim', 'Otto'), 'hit 6, ladys-favours.favoured 1, ladys-favours.favoured 4');
    expect(game.events('WND-3')).toEqual([]);
  });

  it('blessed-protection: a friend within 6" ignores a spell on 4+', () => {
    const grim = { east: 8, spells: ['spell-of-doom'] };
    const game = caster('blessed-protection', {}, grim, { us: { Otto: { north: 5 } } })
      .works()
      .endTurn();
    game.order(cast('Grim', 'spell-of-doom', 'Otto'), 'cast 6 6, blessed-protection.sheltered 4');
    expect(game.events('spell-of-doom')).toEqual([]);
  });

  it('swiftstride: after a failed charge he goes D6" more, and has +1 to hit', () => {
    const { game, works } = caster(
      'swiftstride',
      {},
      { east: 9, A: 0 },
      { them: { Near: { west: 6 } } },
    );
    game.order(CHARGE);
    works('Hans', 'swiftstride.move 6', 'Grim').endTurn('hit 1');
    expect(game.needed('CC-8')).toBe(3);
  });

  it('ladys-scorn: he who fails a Leadership test does not shoot at her', () => {
    const game = caster('ladys-scorn', {}, { east: 5, kit: ['bow'] })
      .works()
      .endTurn();
    expect(game.order(shoot('Grim', 'Hans'), 'ladys-scorn 6 6').events('SHOOT-8')).toEqual([]);
  });

  it('ladys-elixir raises the fallen within 4"', () => {
    const us = { Otto: { west: 3.5, posture: 'stunned' } };
    expect(caster('ladys-elixir', {}, undefined, { us }).works('Otto').state('Otto')).toBe(
      'standing',
    );
  });

  it('guiding-vision gives one re-roll', () => {
    const game = caster('guiding-vision', {}, { east: 0, A: 0 }).works('Hans');
    expect(hits(game.endTurn('hit 1, hit 6, wound 1', 'use'))).toEqual(['Grim S3']);
  });
});
