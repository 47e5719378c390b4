import { describe, expect, test } from 'vitest';
import { slay } from '../../src/fantasy/battle/casualties.ts';
import { fightersOf } from '../../src/fantasy/battle/fight.ts';
import { isImmune, leadershipOf, nearBattleStandard } from '../../src/fantasy/battle/leadership.ts';
import { is } from '../../src/fantasy/battle/special.ts';
import { dropStandard } from '../../src/fantasy/battle/standards.ts';
import { grant } from '../../src/fantasy/battle/units.ts';
import { buildArmy } from '../../src/fantasy/lists/army.ts';
import { frenzy } from '../../src/fantasy/lists/ogres/natures.ts';
import { armyOf, BREAK, HIT, melee, SAVE, staged, WOUND } from './kit.ts';

const SLAYERS = '20 troll-slayers';
const CHALLENGE = 'FB-CHAL-1';

describe('Leadership', () => {
  // Nine Ogres are 14.2" wide, so the middle one's edge is 6.3" in from the end of the line.
  const line = (leader: string, x: number) =>
    staged(['8 bulls @24,24 8', `${leader} @u1`, `3 bulls @${x},24`], [SLAYERS]);

  test('FB-GEN-1: the General’s 12" run from his own base', () => {
    const near = line('tyrant general', 39);
    const far = line('tyrant general', 39.5);
    expect([near, far].map(({ battle, unit }) => leadershipOf(battle, unit('u3')))).toEqual([9, 7]);
  });

  test('FB-GEN-2: so do the Battle Standard’s', () => {
    const games = [39, 39.5].map((x) => line('bruiser battle-standard', x));
    expect(games.map(({ battle, unit }) => nearBattleStandard(battle, unit('u3')))).toEqual([
      true,
      false,
    ]);
  });

  test('FB-GEN-2, FB-CHAL-2: a bearer who refuses a challenge gives no re-roll and no banner', () => {
    const game = melee(
      `${SLAYERS} champion`,
      ['5 bulls @24,24 3', 'bruiser battle-standard war-banner @u2'],
      { choose: { [CHALLENGE]: ['u1.20', 'refuse'] }, dice: { [BREAK]: 6 } },
    ).play('pursuit');
    expect([game.first(BREAK).rerolledBy, game.score(1)]).toEqual([undefined, {}]);
  });

  test('FB-PSY-3: a Tyrant lends Maneaters his 9 only with the margin, so they test on their own 8', () => {
    const game = melee(SLAYERS, ['2 maneaters', 'tyrant @u2']).turn();
    expect(game.rolls(BREAK)).toEqual([[2, 8]]);
  });

  test('FB-PSY-5: a frenzied character does not make his unit immune', () => {
    const { unit } = staged(['3 bulls @24,24', 'butcher @u1', 'butcher @40,24'], [SLAYERS]);
    for (const id of ['u1', 'u3']) grant(unit(id), unit(id).models[0], frenzy);
    expect([isImmune(unit('u1')), isImmune(unit('u3'))]).toEqual([false, true]);
  });

  test.each([
    ['FB-GEN-1', 'a Bruiser over a Tyrant', ['bruiser general', 'tyrant']],
    ['FB-GUT-1.master', 'a Slaughtermaster', ['slaughtermaster general', 'tyrant']],
  ])('%s: %s cannot be General', (rule, _, leaders) => {
    expect(buildArmy(armyOf(leaders, 3000)).problems.map((each) => each.rule)).toContain(rule);
  });
});

describe('challenges', () => {
  const challenged = (ogres: string) =>
    melee('dragon-slayer', [ogres, 'butcher @u2'], { choose: { [CHALLENGE]: ['u1.1', 'refuse'] } });

  test('FB-CHAL-2: in a single rank he may refuse if it has a place out of contact, and takes it', () => {
    const game = challenged('4 bulls').play('pursuit');
    const fighters = fightersOf([game.unit('u1'), game.unit('u2')]);
    expect(game.all('FB-CHAL-2')).toHaveLength(1);
    expect(fighters.find(({ model }) => model.id === 'u3.1')!.foes).toEqual([]);
  });

  test('FB-CHAL-2: he must accept if the whole rank is fighting', () => {
    const game = melee(`${SLAYERS} champion @24,24 10`, ['3 bulls', 'butcher @u2'], {
      choose: { [CHALLENGE]: ['u1.20', 'refuse'] },
    }).turn();
    expect(game.all(CHALLENGE).map(({ outcome }) => outcome)).toEqual(['issued', 'accepted']);
  });

  test('FB-RES-8, FB-SKILL-4: in a challenge a multiplied wound counts in full', () => {
    const game = melee('dragon-slayer vampireslayer', ['3 bulls', 'butcher @u2'], {
      choose: { [CHALLENGE]: ['u1.1'] },
      dice: { [HIT]: [6, 1, 1], [WOUND]: 6, 'FB-UNIT-8.wounds': [6] },
    }).play('pursuit');
    expect(game.score(0)).toEqual({ Wounds: 4, Overkill: 2 });
  });
});

describe('standards', () => {
  const slainBearer = (dice = {}) =>
    melee([SLAYERS, 'daemon-slayer @u1'], ['3 maneaters', 'bruiser battle-standard @u3'], {
      choose: { [CHALLENGE]: ['u2.1'] },
      dice: { [HIT]: [6, 6, 6, 6], [WOUND]: 6, 'FB-FLEE-1': 6, ...dice },
    }).turn();

  test('FB-GEN-2: a slain bearer’s Battle Standard is captured if his unit breaks and is pursued', () => {
    expect(slainBearer({ [BREAK]: 6 }).unit('u1').trophies).toBe(1);
  });

  test('FB-GEN-2: it is not while the unit holds', () => {
    const game = slainBearer();
    expect([game.unit('u4').place, game.unit('u1').trophies]).toEqual(['destroyed', 0]);
  });

  test('FB-CMD-1: a champion takes up the flag, with its rune, when the last trooper falls', () => {
    const specs = ['10 brotherhood champion standard rune-of-battle @24,24'];
    const { battle, ctx, unit } = staged(specs, ['3 bulls']);
    slay(battle, ctx, unit('u1'), unit('u1').models.slice(1), 'blow');
    expect([unit('u1').models[0].standard, is(unit('u1'), 'banner')]).toEqual([true, true]);
  });

  test('FB-CMD-2: a flag that is dropped takes its magic with it, and no model', () => {
    const unit = staged(['4 ironguts standard war-banner @24,24'], [SLAYERS]).unit('u1');
    expect([dropStandard(unit), dropStandard(unit)]).toEqual([1, 0]);
    expect([unit.models.length, is(unit, 'banner')]).toEqual([4, false]);
  });

  test('FB-GEN-2.bearer: with a magic banner he has no other magic item', () => {
    const bearer = 'bruiser battle-standard war-banner biting-blade';
    const { problems } = buildArmy(armyOf(['bruiser general', bearer, '3 bulls', '3 bulls']));
    expect(problems.map(({ rule }) => rule)).toEqual(['FB-GEN-2.bearer']);
  });
});

describe('Gnoblars of an Ogre’s own', () => {
  test('FB-OOPT-14: a Sword-Gnoblar strikes when its master does, and whom he does', () => {
    const game = melee('bruiser great-weapon sword-gnoblar', `${SLAYERS} champion`, {
      choose: { 'FB-FIGHT-2': ['u2.20'] },
    }).turn();
    expect(game.all(HIT).slice(-2)).toMatchObject([
      { model: 'Bruiser', victim: 'Giant Slayer' },
      { model: 'Sword-Gnoblar', victim: 'Giant Slayer' },
    ]);
  });

  test('FB-OOPT-14: its master may keep a Luck-Gnoblar for a later save', () => {
    const LUCK = 'FB-OOPT-14.luck';
    const game = melee('bruiser luck-gnoblar', '20 gnoblar-fighters', {
      dice: { [HIT]: [1, 1, 1, 1, 6], [WOUND]: 6 },
      choose: { [LUCK]: 'keep' },
    }).play('pursuit');
    expect([game.offered(LUCK), game.all(SAVE).length, game.all(LUCK)]).toEqual([
      ['use', 'keep'],
      1,
      [],
    ]);
    expect(game.unit('u1').rules).toContain(LUCK);
  });
});
