import { describe, expect, it } from 'vitest';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { skillsFor } from '../../../src/mordheim/roster/access.ts';
import { band, play } from '../../campaign/camp.ts';
import { blows, charge, duel, hide, shot, wall } from '../../support/battle.ts';
import {
  attacks,
  carries,
  caster,
  CHARGE,
  charged,
  effects,
  FAR,
  faults,
  hits,
  knows,
  mustered,
} from './kit.ts';

const hero = (kind, more) => band('dark-elves', 'high-born', [kind, more]);

describe('Dark Elves', () => {
  it('kindred-hatred is of High Elves, and not of their own kind', () => {
    const rerolled = (rules, dice) =>
      blows(knows('kindred-hatred'), { rules }, dice).last('CC-8').rerolledBy;
    expect(rerolled(['excellent-sight'], 'hit 1, hit 1')).toBe('kindred-hatred');
    expect(rerolled(['excellent-sight', 'kindred-hatred'], 'hit 1')).toBeUndefined();
  });

  it('scorn-of-powder keeps guns even from a Weapons Expert', () => {
    const armed = (gun) =>
      faults(band('dark-elves', ['high-born', { skills: ['weapons-expert'], equipment: [gun] }]));
    expect([armed('bow'), armed('pistol')]).toEqual(['', expect.stringMatching(/never uses/)]);
  });

  it('natural-stealth takes 1 from the Initiative of those who look for him', () => {
    const terrain = [wall([21, 21.3], [20, 28], 0.8)];
    const refusal = (hans) =>
      duel(hans, { east: 2.5 }, { terrain, stage: 'moves' }).refusal(hide('Hans'));
    expect([refusal({}), refusal(knows('natural-stealth'))]).toEqual([
      expect.any(String),
      undefined,
    ]);
  });

  it('barely-tamed tests on the Beastmaster’s Leadership only, and goes when he does', () => {
    const hound = { rules: ['barely-tamed', 'PSY-10'], Ld: 4 };
    const needed = (gap) => {
      const us = {
        Lord: { rank: 'leader', Ld: 9, north: 1 },
        Master: { kind: 'dark-elf-beastmaster', Ld: 8, west: gap },
      };
      return duel(hound, FAR, { us, stage: 'recovery' }).step('PSY-10 1 1').needed('PSY-10');
    };
    expect([needed(6), needed(7)]).toEqual([8, 4]);
    const left = (...kinds) =>
      play(doDeeds, band('dark-elves', ...kinds, 'cold-one-beasthound'), '').roster.members.length;
    expect([left('high-born', 'dark-elf-beastmaster'), left('high-born')]).toEqual([3, 1]);
  });

  it('beastlash is a whip at -1 Strength, which animals fear', () => {
    const game = charged(carries('beastlash'), { kit: ['sword'] }, 'hit 4 1, wound 1');
    expect([attacks(game), hits(game)]).toEqual([2, ['Grim S2']]);
    const feared = duel(knows('animal'), { east: 3, kit: ['beastlash'] }).order(
      CHARGE,
      'PSY-3 6 6',
    );
    expect(feared.gap('Hans', 'Grim')).toBe(3);
  });

  it('dark-elf-sword stuns on 2 and adds 1 to a critical hit, and dark-elf-dagger is still a dagger', () => {
    expect(blows(carries('dark-elf-sword'), {}, 'hit 4, wound 4, injury 2').state('Grim')).toBe(
      'stunned',
    );
    const critical = blows(carries('dark-elf-dagger'), { W: 3 }, 'hit 4, wound 6, critical 2');
    expect(critical.last('CRIT-4').outcome).toBe('exposedSpot');
    expect(blows(carries('dark-elf-dagger'), {}, 'hit 4, wound 4, save 6').state('Grim')).toBe(
      'standing',
    );
  });

  it('sea-dragon-cloak saves on 5+ against blows and 4+ against missiles', () => {
    const [grim, dice] = [carries('sea-dragon-cloak'), 'hit 5, wound 4, save 6'];
    expect(
      [blows({}, grim, dice), shot({}, grim, dice)].map((game) => game.needed('ARM-1')),
    ).toEqual([5, 4]);
  });

  it('fury-of-khaine follows up 4" after a kill, and he counts as charging next turn', () => {
    const them = { Next: { north: 3, A: 0, I: 9 } };
    const game = duel(knows('fury-of-khaine'), { A: 0 }, { them });
    game.endTurn('hit 4, wound 4, injury 6', 'Next').step('ROUT-1 1 1', 'stand');
    expect([game.gap('Hans', 'Next'), game.warrior('Hans').turn.charged]).toEqual([0, true]);
  });

  it('fey-quickness avoids on 6, or on 4+ with the matching skill', () => {
    const on = (fight, rules, dice, rule) => fight({}, { rules }, dice).needed(rule);
    expect(on(blows, ['fey-quickness'], 'hit 4, wound 4, fey-quickness 6', 'fey-quickness')).toBe(
      6,
    );
    expect(
      on(shot, ['fey-quickness', 'step-aside'], 'hit 5, fey-quickness 6', 'fey-quickness'),
    ).toBe(6);
    expect(
      on(blows, ['fey-quickness', 'step-aside'], 'hit 4, wound 4, step-aside 4', 'step-aside'),
    ).toBe(4);
    expect(on(shot, ['dodge', 'fey-quickness'], 'hit 5, dodge 4', 'dodge')).toBe(4);
  });

  it('powerful-build opens the Strength skills, to no Sorceress and at most two', () => {
    const open = (roster) => skillsFor(roster, roster.members[1]).map(({ id }) => id);
    const built = { skills: ['powerful-build'] };
    expect(open(hero('fellblade', built))).toContain('mighty-blow');
    expect(open(hero('fellblade', {}))).not.toContain('mighty-blow');
    expect(open(hero('dark-elf-sorceress', {}))).not.toContain('powerful-build');
    const three = band(
      'dark-elves',
      ['high-born', built],
      ['fellblade', built],
      ['fellblade', built],
    );
    expect(faults(three)).toMatch(/3 warriors have Powerful Build; the most is 2/);
  });

  it('master-of-poisons brews D3-1 doses of brewed-venom, which add 1 Strength and do not keep', () => {
    const roster = band('dark-elves', ['high-born', { skills: ['master-of-poisons'] }]);
    const brewed = play(seekRarities, roster, 'master-of-poisons 6', [
      'master-of-poisons/errand',
    ]).roster;
    expect(brewed.stash).toEqual(['brewed-venom', 'brewed-venom']);
    expect(play(doDeeds, brewed, '').roster.stash).toEqual([]);
    expect(hits(blows(carries('sword', 'brewed-venom'), {}, 'hit 4, wound 1'))).toEqual([
      'Grim S4',
    ]);
  });
});

describe('Dark Elf Magic', () => {
  it('dark-elf-magic starts her with one spell, by the die', () => {
    const game = mustered({ Hans: knows('dark-elf-magic') }, { Grim: FAR }, 'MAGIC-9 6');
    expect(game.warrior('Hans').spells).toEqual(['witch-flight']);
  });

  it('doombolt leaps on 4+ while it wounds, a point weaker each time', () => {
    const them = { Two: { of: 'Grim', east: 2, W: 2 }, Three: { of: 'Two', east: 2 } };
    const { works } = caster('doombolt', {}, { east: 10, W: 2 }, { them });
    const game = works('Grim', 'wound 2, doombolt 4, wound 3, doombolt 4, wound 3');
    expect(hits(game)).toEqual(['Grim S5', 'Two S4', 'Three S3']);
  });

  it('dark-elf-word-of-pain has him re-roll hits and wounds, and test to charge', () => {
    const cursed = () => caster('dark-elf-word-of-pain', { A: 0 }).works('Grim').endTurn();
    expect(
      cursed().order(charge('Grim', 'Hans'), 'dark-elf-word-of-pain 6 6').gap('Hans', 'Grim'),
    ).toBe(2);
    const game = cursed().order(charge('Grim', 'Hans'), 'dark-elf-word-of-pain 1 1');
    expect(effects(game.endTurn('hit 6, hit 4, wound 4, wound 1').step(), 'Grim')).toEqual([]);
  });

  it('soul-stealer wounds through armour on a hit, and gives her a Wound', () => {
    const game = caster('soul-stealer', {}, { W: 2, kit: ['gromril-armour'] }).works(
      'Grim',
      'soul-stealer 4',
    );
    expect([game.warrior('Grim').wounds, game.warrior('Hans').wounds]).toEqual([1, 2]);
    expect(caster('soul-stealer').refusal('Grim')).toMatch(/in contact/);
  });

  it('flamesword gives one weapon +2 Strength and no armour save', () => {
    const grim = { A: 0, W: 2, kit: ['gromril-armour'] };
    const game = caster('flamesword', carries('sword', 'sword'), grim).works('Hans');
    expect(hits(game.endTurn('hit 4, hit 4, wound 2, wound 1'))).toEqual(['Grim S5', 'Grim S3']);
  });

  it('deathspasm injures with no roll to wound, and floors the caster', () => {
    const game = caster('deathspasm', {}, { east: 2, W: 3 }).works('Grim', 'injury 3');
    expect([game.state('Grim'), game.state('Hans')]).toEqual(['stunned', 'knockedDown']);
  });

  it('witch-flight carries her 12"', () => {
    expect(caster('witch-flight').works([20, 12]).at('Hans')).toEqual([20, 12, 0]);
  });
});
