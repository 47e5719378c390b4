import { describe, expect, it } from 'vitest';
import { itemOf } from '../../../src/mordheim/battle/equipment.ts';
import { experienceOf } from '../../../src/mordheim/battle/experience.ts';
import { LISTS } from '../../../src/mordheim/lists/index.ts';
import { cardOf } from '../../../src/mordheim/lists/list.ts';
import { blows, cast, charge, duel, floor, move, shot, wield } from '../../support/battle.ts';

const RAT_OGRE = LISTS.skaven.entries.find(({ kind }) => kind === 'rat-ogre');

const CHARGE = charge('Hans', 'Grim');
const FAR = { at: [45, 45] };
const strengths = (game) => game.events('WND-3').map(({ whom, strength }) => [whom, strength]);
const gripping =
  (label) =>
  ({ options }) =>
    options.find((each) => each.label === label).id;
const isFeared = (grim) =>
  duel({}, { east: 3, ...grim })
    .order(CHARGE, 'PSY-3 6 6')
    .gap('Hans', 'Grim') === 3;

describe('mutations', () => {
  it.each([
    ['daemon-soul', 20],
    ['great-claw', 50],
    ['cloven-hoofs', 40],
    ['tentacle', 35],
    ['blackblood', 30],
    ['spines', 35],
    ['scorpion-tail', 40],
    ['extra-arm', 40],
    ['hideous', 40],
  ])('%s costs %i', (id, cost) => expect(itemOf(id).cost).toBe(cost));

  it.each(['word-of-pain', 'soulfire'])('daemon-soul shrugs off %s on 4+', (spell) => {
    const aimed = (dice) =>
      duel({ spells: [spell] }, { east: 2, kit: ['daemon-soul'] }).order(cast('Hans', spell), dice);
    expect(aimed('cast 6 6, daemon-soul 4').state('Grim')).toBe('standing');
    expect(aimed('cast 6 6, daemon-soul 3, wound 4, injury 3').state('Grim')).toBe('stunned');
  });

  it('great-claw takes the place of a second weapon, at +1 Strength', () => {
    const game = blows({ kit: ['axe', 'club', 'great-claw'] }, {}, 'hit 1, hit 4, wound 1');
    expect(strengths(game)).toEqual([['Grim', 4]]);
  });

  it('cloven-hoofs add 1 to Movement', () => {
    expect(duel({ kit: ['cloven-hoofs'] }, FAR).refusal(move('Hans', [30, 24]))).toBeUndefined();
  });

  it('tentacle takes an attack from one opponent, but never his last', () => {
    const mutant = { kit: ['tentacle'], A: 0 };
    expect(blows({}, mutant, 'hit 1').last('CC-8').dice).toHaveLength(1);
    const game = duel({ A: 2 }, mutant, { us: { Otto: { at: [21.97, 24], A: 2, I: 1 } } });
    game.endTurn('Hans hit 1 1, Otto hit 1', gripping('Otto: tooth and claw'));
    expect(game.asked[0].options).toHaveLength(2);
  });

  it('tentacle stops the attack that the mutant picks', () => {
    const game = duel({ kit: ['axe', 'dagger'] }, { kit: ['tentacle'], A: 0 });
    expect(game.endTurn('hit 1', gripping('Hans: dagger')).last('CC-8').weapon).toBe('axe');
    expect(game.asked[0].options[0].label).toBe('Hans: axe');
  });

  it('tentacle holds no weapon, and two take two attacks', () => {
    expect(duel({ kit: ['axe', 'dagger', 'tentacle'] }).warrior('Hans').hands).toEqual(['axe']);
    const game = blows({ A: 4 }, { kit: ['tentacle', 'tentacle'] }, 'hit 1 1');
    expect(game.last('CC-8').dice).toHaveLength(2);
  });

  it('scorpion-tail and cloven-hoofs work once for each that he has', () => {
    const kit = ['axe', 'scorpion-tail', 'scorpion-tail', 'cloven-hoofs', 'cloven-hoofs'];
    const game = blows({ kit }, {}, 'hit 1, hit 1 1');
    expect([game.last('CC-8').weapon, game.warrior('Hans').profile.M]).toEqual([
      'scorpion-tail',
      6,
    ]);
  });

  it('blackblood is a hit for each wound', () => {
    const game = blows({ A: 2 }, { kit: ['blackblood'], W: 3 }, 'hit 4 4, wound 4 4, wound 1 1');
    expect(game.last('blackblood').ruled).toBe(true);
  });

  it('blackblood hits everyone touching him when a blow wounds him, and is never critical', () => {
    const mutant = { kit: ['blackblood'], W: 2, A: 0 };
    const game = duel({ W: 3 }, mutant, { them: { Friend: { at: [21.97, 24] } } });
    game.endTurn('hit 4, wound 4, wound 6, wound 1');
    expect(strengths(game).slice(1)).toEqual([
      ['Hans', 3],
      ['Friend', 3],
    ]);
    expect(game.warrior('Hans').wounds).toBe(2);
  });

  it('spines hit everyone touching him at Strength 1 before each round, and are never critical', () => {
    const game = duel({ T: 1, W: 3, I: 9 }, { kit: ['spines'], A: 0 });
    game.endTurn('wound 6, hit 1').endTurn('wound 1, hit 1');
    expect(strengths(game)).toEqual([
      ['Hans', 1],
      ['Hans', 1],
    ]);
    expect(game.warrior('Hans').wounds).toBe(2);
  });

  it.each([
    [[], 5],
    [['undead'], 2],
  ])('scorpion-tail stings a victim with the rules %j at Strength %i', (rules, strength) => {
    const game = blows({ kit: ['axe', 'scorpion-tail'] }, { rules }, 'hit 1, hit 4, wound 1');
    expect(strengths(game)).toEqual([['Grim', strength]]);
  });

  it('extra-arm holds a third weapon or a shield, or gives one of the Possessed an attack', () => {
    const three = blows({ kit: ['axe', 'axe', 'axe', 'extra-arm'] }, {}, 'hit 1 1 1');
    expect(three.last('CC-8').dice).toHaveLength(3);
    const guarded = duel({ kit: ['halberd', 'shield', 'extra-arm'] }, FAR);
    expect(guarded.refusal(wield('Hans', 'halberd', 'shield'))).toBeUndefined();
    const host = blows({ A: 2, kit: ['extra-arm'], rules: ['natural-weapons'] }, {}, 'hit 1 1 1');
    expect(host.last('CC-8').dice).toHaveLength(3);
  });

  it('hideous causes fear', () => expect(isFeared({ kit: ['hideous'] })).toBe(true));
});

describe('warband rules', () => {
  it.each(['animal', 'natural-weapons'])(
    '%s fights unarmed at full Strength, and gives no save',
    (rule) => {
      const game = blows({ kit: [], rules: [rule] }, {}, 'hit 4, wound 4, injury 3');
      expect(strengths(game)).toEqual([['Grim', 3]]);
    },
  );

  it.each(['animal', 'no-experience'])('%s earns nothing', (rule) => {
    expect(experienceOf(duel({ rules: [rule] }).battle)[0].awards).toEqual([]);
  });

  it.each(['undead', 'daemon-host'])('%s causes fear', (rule) => {
    expect(isFeared({ rules: [rule] })).toBe(true);
  });

  it('undead is never stunned, and never breaks', () => {
    const them = { Other: { north: 0, A: 0 } };
    const game = duel({ rules: ['undead'], A: 0 }, {}, { them }).endTurn('hit 1');
    expect(game.endTurn('hit 4, wound 4, injury 3').state('Hans')).toBe('knockedDown');
  });

  it('cannot-run still charges twice its Movement', () => {
    const game = duel({ rules: ['cannot-run'] }, { east: 8 });
    expect(duel({ rules: ['cannot-run'] }, FAR).refusal(move('Hans', [25, 24]))).toMatch(
      /never runs/,
    );
    expect(game.order(CHARGE).gap('Hans', 'Grim')).toBe(0);
  });

  it('pounce gives a second attack on the turn of a charge', () => {
    const game = duel({ rules: ['pounce'] }, { east: 3, A: 0 }).order(CHARGE);
    game.endTurn('hit 1 1').endTurn('hit 1');
    expect(game.events('CC-8').map(({ dice }) => dice.length)).toEqual([2, 1]);
  });

  it('unbreakable passes with no roll', () => {
    const game = duel({ rules: ['unbreakable'], Ld: 1 }, { east: 3, rules: ['PSY-1'] });
    expect(game.order(CHARGE).gap('Hans', 'Grim')).toBe(0);
  });

  it('expert-swordsman re-rolls misses with his sword alone, on the turn he charges', () => {
    const hans = { rules: ['expert-swordsman'], kit: ['sword', 'dagger'] };
    const game = duel(hans, { east: 3, A: 0 }).order(CHARGE);
    game.endTurn('hit 1, hit 2, hit 1').endTurn('hit 1, hit 1');
    const rerolls = game.events('CC-8').filter(({ rerolled }) => rerolled);
    expect(rerolls.map(({ weapon }) => weapon)).toEqual(['sword']);
  });

  it.each([
    [12, 8],
    [12.1, 7],
  ])('reikland-discipline: %d" from the Captain a man tests on %i', (west, needed) => {
    const us = { Captain: { west, rank: 'leader', Ld: 8, rules: ['reikland-discipline'] } };
    const game = duel({}, { east: 3, rules: ['PSY-1'] }, { us });
    expect(game.order(CHARGE, 'PSY-3 6 6').needed('PSY-3')).toBe(needed);
  });

  it('burn-the-witch hates wizards, but not those who pray', () => {
    const hunter = { rules: ['burn-the-witch'] };
    expect(blows(hunter, { rules: ['chaos-rituals'] }, 'hit 1, hit 2').last('CC-8').dice).toEqual([
      2,
    ]);
    expect(blows(hunter, { rules: ['prayers-of-sigmar'] }, 'hit 1').last('CC-8').dice).toEqual([1]);
  });

  it('blessed-sight re-rolls missed blows, missed shots and failed characteristic tests', () => {
    const augur = { rules: ['blessed-sight'] };
    expect(blows(augur, {}, 'hit 1, hit 4, wound 1').last('CC-8').outcome).toBe('hit');
    expect(shot(augur, {}, 'hit 1, hit 4, wound 1').last('SHOOT-8').outcome).toBe('hit');
    const game = duel({ ...augur, at: [20, 24, 3] }, FAR, {
      terrain: [floor([16, 20.2], [22, 26])],
    });
    expect(game.order(move('Hans', [21, 24]), 'JUMP-2 6, JUMP-2 1').events('FALL-1')).toEqual([]);
  });

  it('perfect-killer takes 1 more off saves, in combat and in shooting', () => {
    for (const attack of [blows, shot]) {
      const game = attack(
        { rules: ['perfect-killer'] },
        { kit: ['gromril-armour'] },
        'hit 4, wound 4, save 6',
      );
      expect(game.needed('ARM-1')).toBe(5);
    }
  });

  it.each([
    [{ rank: 'hero', west: 6 }, 0],
    [{ rank: 'leader', west: 6 }, 0],
    [{ rank: 'hero', west: 6.1 }, 1],
    [{ rank: 'henchman', west: 1 }, 1],
  ])('needs-a-handler: beside %j a Rat Ogre takes %i tests for stupidity', (handler, tests) => {
    const card = cardOf(RAT_OGRE, 'Hans');
    const game = duel({ card }, FAR, { us: { Handler: handler }, stage: 'recovery' });
    expect(game.step('PSY-10 1 1,'.repeat(tests)).events('PSY-10')).toHaveLength(tests);
  });
});
