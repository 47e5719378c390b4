import { describe, expect, it } from 'vitest';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { reinforced } from '../../../src/mordheim/campaign/recruits.ts';
import { problemsOf, totalOf } from '../../../src/mordheim/roster/index.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { battle, blows, duel, shot } from '../../support/battle.ts';
import { attacks } from './kit.ts';

const horseman = (...kit) => ({ rules: ['outriders-horsemen', 'ride-horse'], kit });
const patrol = (...lines) => band('imperial-outriders', 'imperial-knight', ...lines);

describe('Imperial Outriders', () => {
  it('a Knight is 85 with his horse, and 40 more with a warhorse', () => {
    const upgraded = band('imperial-outriders', ['imperial-knight', { equipment: ['warhorse'] }]);
    expect(patrol().members[0].equipment).toEqual(['dagger', 'horse']);
    expect([patrol(), upgraded].map((roster) => totalOf(roster).cost)).toEqual([85, 125]);
  });

  it('outriders-horsemen: one weapon in the saddle, and no +1 to hit him', () => {
    expect(attacks(blows(horseman('axe', 'dagger', 'horse'), {}, 'hit 1'))).toBe(1);
    expect(shot({}, horseman('horse'), 'hit 1').needed('SHOOT-8')).toBe(4);
  });

  it('outriders-horsemen: with no horse he misses the battle, and a new roster says so', () => {
    const us = { Hans: horseman('horse'), Otto: horseman() };
    const { warriors } = battle({ us, them: { Grim: {} }, stage: 'setUp' }).step().battle;
    expect(warriors.map(({ card }) => card.name)).toEqual(['Hans', 'Grim']);
    expect(problemsOf(patrol(['groom', { equipment: [] }]), { starting: true })).toContainEqual(
      expect.objectContaining({ message: 'Groom has no horse.' }),
    );
  });

  it('horse-handling: a Groom within 6" holds a bolting horse on a Leadership test', () => {
    const us = { Otto: { rules: ['horse-handling'], west: 5 } };
    const dice = 'hit 4, wound 4, save 1, injury 3, wound 1, whoa-boy.bolts 1, horse-handling 3 4';
    const game = duel({ ...horseman('horse'), A: 0 }, {}, { us }).endTurn(dice);
    expect(game.warrior('Hans').equipment).toEqual(['horse']);
  });

  it('outriders-remounts: a dead man’s horse takes 40 off his replacement', () => {
    const fates = { 'm2/0': OUT };
    const roster = { ...patrol(['hussar', { count: 2 }]), gold: 100 };
    const after = (face) => {
      const { camp } = play(rollForCasualties, roster, `SI-2 1, riding.loss ${face}`, [], {
        fates,
      });
      return reinforced(camp, camp.roster.members[1]).gold;
    };
    expect([after(2), after(3)]).toEqual([40, 80]);
  });
});
