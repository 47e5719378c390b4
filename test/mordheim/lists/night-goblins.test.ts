import { describe, expect, it } from 'vitest';
import { addEffect } from '../../../src/mordheim/battle/effects.ts';
import { suffer } from '../../../src/mordheim/battle/harm.ts';
import { leadershipOf } from '../../../src/mordheim/battle/leadership.ts';
import { fears } from '../../../src/mordheim/battle/psychology.ts';
import { routMeter } from '../../../src/mordheim/battle/rout.ts';
import { specialRule } from '../../../src/mordheim/battle/special.ts';
import { whyNotTake } from '../../../src/mordheim/battle/travel.ts';
import { useUpItems } from '../../../src/mordheim/campaign/after-effects.ts';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { skillListsOf } from '../../../src/mordheim/roster/access.ts';
import { problemsOf } from '../../../src/mordheim/roster/index.ts';
import { sizeOf } from '../../../src/mordheim/roster/size.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import {
  battle,
  blows,
  duel,
  feat,
  move,
  shoot,
  shot,
  strikers,
  suggested,
  wall,
} from '../../support/battle.ts';
import { begun, carries, CHARGE, charged, effects, FAR, hits, knows, mustered } from './kit.ts';

const RECOVERY = { stage: 'recovery' };
const MUSHROOMS = 'mad-cap-mushrooms';
const WEB = 'night-goblins-web';
const ELF = 'excellent-sight';

const broken = (roster) => problemsOf(roster).map(({ message }) => message);

describe('Night Goblins', () => {
  it('squabbling loses a Henchman his turn on a 1', () => {
    const walk = (die) =>
      duel(knows('squabbling'), FAR, RECOVERY)
        .step(`squabbling ${die}`)
        .refusal(move('Hans', [22, 24]));
    expect([walk(1), walk(2)]).toEqual([expect.stringMatching(/squabbling/), undefined]);
  });

  it('hates-stunties re-rolls misses against a Dwarf', () =>
    expect(
      blows(knows('hates-stunties'), knows('dwarf'), 'hit 1, hit 1').last('CC-8').rerolled,
    ).toEqual([1]));

  it('goblin-kind is hated by Dwarfs', () =>
    expect(
      blows(knows('hates-greenskins'), knows('goblin-kind'), 'hit 1, hit 1').last('CC-8').rerolled,
    ).toEqual([1]));

  it('fears-elves makes an Elf, and nobody else, fearsome', () => {
    const game = duel(knows('fears-elves'), knows(ELF, FAR), { them: { Man: { at: [40, 40] } } });
    begun(game);
    const feared = ['Grim', 'Man'].map((name) =>
      fears(game.battle, game.warrior('Hans'), game.warrior(name)),
    );
    expect(feared).toEqual([true, false]);
  });

  it('mad-cap-master takes no Stupidity test on mushrooms', () => {
    const hans = { rules: ['mad-cap-master', 'PSY-10'] };
    expect(
      duel({ ...hans, kit: [MUSHROOMS] }, FAR, RECOVERY)
        .step()
        .events('PSY-10'),
    ).toEqual([]);
    expect(effects(duel(hans, FAR, RECOVERY).step('PSY-10 6 6'))).toEqual(['PSY-11']);
  });

  it('mushroom-addict misses the battle with no mushrooms', () => {
    const us = {
      Hans: knows('mushroom-addict', carries(MUSHROOMS)),
      Dry: knows('mushroom-addict'),
    };
    const game = battle({ us, them: { Grim: {} }, stage: 'setUp' }).step();
    expect(game.battle.warriors.map(({ card }) => card.name)).toEqual(['Hans', 'Grim']);
  });

  it('frantic strikes before a quicker charger, even with a double-handed weapon', () => {
    const grim = knows('frantic', { A: 1, kit: ['double-handed-weapon'] });
    expect(strikers(charged({ I: 9 }, grim, 'hit 1, hit 1'))).toEqual(['Grim', 'Hans']);
  });

  it('poison-daggers make two attacks, wound on a 6 to hit, and give a save', () =>
    expect(blows(carries('poison-daggers'), {}, 'hit 6 1, poison 1, save 6').needed('ARM-1')).toBe(
      6,
    ));

  it('boss-pole spares those within 6" their animosity test', () => {
    const us = { Near: knows('ANIM-1', { west: 5 }), Off: knows('ANIM-1', { north: 7 }) };
    const game = duel(carries('boss-pole'), FAR, { us, ...RECOVERY }).step('Off ANIM-1 2');
    expect(game.events('ANIM-1')).toHaveLength(1);
  });

  it('da-biggest-boss opens Strength skills to a new leader only', () => {
    const roster = { ...band(WEB, 'goon', 'goon'), leader: 'm1' };
    const after = play(doDeeds, roster, '').roster;
    expect(after.members.map((each) => skillListsOf(after, each).includes('strength'))).toEqual([
      true,
      false,
    ]);
  });
});

describe('Snotlings', () => {
  it('pointy-stick is a dagger', () =>
    expect(
      blows(knows('pointy-stick', carries()), {}, 'hit 4, wound 4, save 6').needed('ARM-1'),
    ).toBe(6));

  it('weedy is stunned on a 2 and out of action on a 4', () => {
    const after = (die) => blows({}, knows('weedy'), `hit 4, wound 4, injury ${die}`).state('Grim');
    expect([1, 2, 4].map(after)).toEqual(['knockedDown', 'stunned', 'outOfAction']);
  });

  it('ducks-and-dives saves on a 6 against a shot', () =>
    expect(
      shot({}, knows('ducks-and-dives'), 'hit 4, wound 4, ducks-and-dives 6').state('Grim'),
    ).toBe('standing'));

  it('dodgy is -1 to hit', () => expect(blows({}, knows('dodgy'), 'hit 4').needed('CC-8')).toBe(5));

  it.each([
    ['snotling-mob', [0, 0, 1]],
    ['insignificant', [0, 1, 1]],
  ])('%s is one warrior for Rout tests, and its losses earn %j', (rule, kills) => {
    const after = (count) => {
      const them = Object.fromEntries(
        ['east', 'west', 'north'].map((way, i) => [
          `S${i}`,
          knows(rule, i < count ? { [way]: 0, posture: 'stunned' } : { at: [40, 40 + 2 * i] }),
        ]),
      );
      const game = battle({ us: { Hans: {} }, them: { ...them, Boss: FAR } });
      for (let i = 0; i < count; i++)
        suffer(
          game.battle,
          { note() {} },
          game.warrior(`S${i}`),
          'outOfAction',
          game.warrior('Hans'),
          'blow',
        );
      const { value, of } = routMeter(game.battle, 1);
      return [game.warrior('Hans').kills, value, of];
    };
    expect([1, 2, 3].map(after)).toEqual(kills.map((count, i) => [count, Number(i === 2), 2]));
  });

  it('snotling-mob draws a straggler back', () => {
    const game = duel(knows('snotling-mob'), FAR, {
      us: { Mate: knows('snotling-mob', { west: 4 }) },
    });
    expect(game.until('shooting').gap('Hans', 'Mate')).toBeLessThanOrEqual(1);
  });

  it('insignificant may be passed over for a farther target', () => {
    const them = { Boss: { north: 8 } };
    const game = duel(carries('bow'), knows('insignificant', { east: 3 }), { them });
    expect(game.refusal(shoot('Hans', 'Boss'))).toBeUndefined();
  });

  it('five count as one towards the warband’s size', () =>
    expect(sizeOf(band('night-goblins', 'big-boss', ['snotling', { count: 5 }]))).toBe(2));
});

describe('skills', () => {
  it('ded-shooty gives a short bow 22"', () => {
    const from = (east) =>
      duel(knows('ded-shooty', carries('short-bow')), { east }).refusal(
        shoot('Hans', 'Grim', 'short-bow'),
      );
    expect([from(21.9), from(22.1)]).toEqual([undefined, expect.any(String)]);
  });

  it('sneaky-git sets D3 warriors down again, no nearer the enemy', () => {
    const game = duel(knows('sneaky-git'), { east: 20 }, { us: { Lad: { west: 6 } } });
    begun(game, 'sneaky-git 1', 'Lad', 'move', suggested);
    expect(game.gap('Lad', 'Grim')).toBeGreaterThanOrEqual(20);
    expect(game.gap('Lad', 'Grim')).toBeLessThan(24);
  });

  it('netter floors whom he catches and charges home, or else fails the charge', () => {
    const toss = (dice) =>
      duel(knows('netter', carries('club', 'net')), { east: 6 }).order(
        feat('Hans', 'Charge with the net', 'charges'),
        dice,
      );
    const [caught, free] = [toss('hit 4, net 4'), toss('hit 4, net 3')];
    expect([caught.state('Grim'), caught.gap('Hans', 'Grim')]).toEqual(['knockedDown', 0]);
    expect([free.state('Grim'), free.gap('Hans', 'Grim')]).toEqual(['standing', 2]);
  });

  it('wary-netter takes D6" off a charge, and loses his net', () => {
    const thrown = (die) =>
      duel({}, knows('wary-netter', { east: 6, kit: ['net'] })).order(
        CHARGE,
        `wary-netter ${die}`,
        'throw',
      );
    expect([thrown(1).gap('Hans', 'Grim'), thrown(3).gap('Hans', 'Grim')]).toEqual([0, 2]);
    expect(thrown(1).warrior('Grim').usedUp).toEqual(['net']);
  });

  it('ambushing-git charges the unseen from hiding, and halves Weapon Skill for a round', () => {
    const terrain = [wall([20.8, 21.1], [23, 25])];
    const game = duel(
      knows('ambushing-git', { hidden: true }),
      { east: 5, WS: 4, A: 0 },
      { terrain },
    );
    game.order(CHARGE).endTurn('hit 1');
    expect([game.needed('CC-8'), game.warrior('Grim').profile.WS]).toEqual([3, 4]);
  });

  it('fungus-farmer picks D3-1 mushrooms instead of looking for a rare item', () => {
    const roster = band(WEB, ['night-goblin-chief', { skills: ['fungus-farmer'] }]);
    const { stash } = play(seekRarities, roster, 'fungus-farmer 6', [
      'fungus-farmer/errand',
    ]).roster;
    expect(stash).toEqual([MUSHROOMS, MUSHROOMS]);
  });
});

describe('fungus-brew', () => {
  const brew = (dice) => {
    const doses = dice.map(() => MUSHROOMS);
    const script = dice.map((die) => `fungus-brew ${die}`).join();
    const game = battle({
      us: { Hans: knows('fungus-brew', { kit: doses }), Lad: { kind: 'night-goblin' } },
      them: { Grim: FAR },
      stage: 'setUp',
    });
    return game.step(script, String(dice.length));
  };

  it('gives a group one effect for each mushroom, and uses them up', () => {
    const game = brew([2, 3, 6]);
    expect(effects(game, 'Lad')).toEqual([
      'fungus-brew.dizzy',
      'fungus-brew.fearless',
      'fungus-brew.loony',
    ]);
    expect([game.warrior('Lad').profile.I, game.warrior('Hans').equipment]).toEqual([2, []]);
  });

  it('is ruined by two dice alike', () => expect(effects(brew([3, 3]), 'Lad')).toEqual([]));

  it('rowdy fails animosity on a 2, and numbed saves on a 6 at any Strength', () => {
    const rowdy = duel({ rules: ['ANIM-1', 'fungus-brew.rowdy'] }, FAR, RECOVERY);
    expect(rowdy.step('ANIM-1 2, ANIM-2 3').last('ANIM-2').outcome).toBe('sulk');
    expect(
      blows({ S: 6 }, knows('fungus-brew.numbed'), 'hit 4, wound 4, save 6').needed('ARM-1'),
    ).toBe(6);
  });

  it('leaves the Shaman no side effects', () => {
    const roster = band(WEB, ['goblin-shaman', { equipment: [MUSHROOMS] }]);
    const fates = { m1: { usedUp: [MUSHROOMS], aftermath: ['fungus-brew.brewed'] } };
    expect(play(useUpItems, roster, '', [], { fates }).member('m1').equipment).toEqual([]);
  });
});

describe('herding', () => {
  const herder = (...rules) => ({
    Herder: { rules: ['goblin-kind', ...rules], rank: 'hero', Ld: 9, west: 3 },
  });

  it('just-a-squig tests on a herder’s Leadership, and its loss is a half', () => {
    const game = duel(knows('just-a-squig'), FAR, { us: herder('master-herder') });
    expect(leadershipOf(game.battle, game.warrior('Hans'))).toBe(9);
    game.warrior('Hans').place = 'outOfAction';
    expect(routMeter(game.battle, 0).value).toBe(0.5);
  });

  it('master-herder tames a wild Squig on a Leadership test', () => {
    const game = duel(knows('bounding'), FAR, { us: herder('master-herder'), ...RECOVERY });
    addEffect(game.battle, game.warrior('Hans'), specialRule('wild'));
    expect(effects(game.step('bounding 1 1, master-herder 4 5'))).toEqual([]);
  });

  it('threaten re-rolls the 3D6 of great-bounding', () => {
    const game = duel(knows('great-bounding'), FAR, { us: herder('threaten'), ...RECOVERY });
    game.step('great-bounding 1 1 1, great-bounding 6 6 5', 'again');
    expect(game.warrior('Hans').profile.M).toBe(17);
  });

  it('ferocious-squig makes for the nearest model on 5+, when wild', () => {
    const game = duel({ rules: ['great-bounding', 'ferocious-squig'] }, { north: 5 }, RECOVERY);
    game.until('shooting', 'great-bounding 3 3 3, ferocious-squig 5');
    expect(game.gap('Hans', 'Grim')).toBe(0);
  });

  it('high-bounce lets an animal climb', () => {
    const leg = { means: 'climb', extent: 2, cost: 2 };
    const why = (...rules) => whyNotTake(duel({ rules }, FAR).warrior('Hans'), leg, true);
    expect([why('animal'), why('animal', 'high-bounce')]).toEqual([
      'Animals cannot climb.',
      undefined,
    ]);
  });

  it('gassy-squigs burst on 1-2, with a Strength 3 hit on all within D6"', () => {
    const them = {
      Grim: { kind: 'cave-squig', east: 0, A: 0 },
      Herder: knows('gassy-squigs', FAR),
    };
    const game = mustered({ Hans: {} }, them);
    game.endTurn('hit 4, wound 4, injury 6, gassy-squigs.gassy 2, gassy-squigs.burst 1, wound 1');
    expect([hits(game).at(-1), game.warrior('Grim').aftermath]).toEqual([
      'Hans S3',
      ['gassy-squigs.burst'],
    ]);
  });

  it('trainin takes the Squig off the table to guard its fallen master', () => {
    const them = { Pet: knows('trained-squig', FAR), Lad: { at: [40, 40] } };
    const game = duel({}, knows('trainin', { A: 0 }), { them }).endTurn('hit 4, wound 4, injury 6');
    expect(game.state('Pet')).toBe('fled');
  });

  it('trained-squig needs the skill, dies only on a 1, and leaves without its herder', () => {
    const roster = band(WEB, 'night-goblin-chief', 'trained-squig');
    expect(broken(roster)).toEqual(['A Trained Squig needs someone with Trainin’.']);
    expect(
      play(rollForCasualties, roster, 'SI-2 2', [], { fates: { m2: OUT } }).member('m2'),
    ).toBeDefined();
    expect(play(doDeeds, roster, '').member('m2')).toBeUndefined();
  });

  it('a warband has a Great Squig or a Troll, not both', () =>
    expect(broken(band(WEB, 'night-goblin-chief', 'great-squig', 'troll'))).toEqual([
      'The warband has 2 of the kind Great Squig or Troll; the most is 1.',
    ]));
});

describe('ride-squig', () => {
  function rider(grim = FAR) {
    const us = { Bitey: { kind: 'cave-squig', west: 2, rules: ['bounding'] } };
    const game = duel({ rules: ['ride-squig', 'goblin-kind'] }, grim, { us });
    return begun(game, '', 'Bitey');
  }

  it('makes one model, which bounds 2D6" and bites as well', () => {
    const game = rider({ east: 6, A: 0 }).step('cave-squig.ridden 6, cave-squig.ridden 5');
    expect([game.state('Bitey'), game.warrior('Hans').profile.M]).toEqual(['reserve', 11]);
    expect(hits(game.order(CHARGE).endTurn('hit 4, wound 1, hit 1'))).toEqual(['Grim S4']);
  });

  it('throws him on a double, if he rolls over his Strength', () => {
    const game = rider().step(
      'cave-squig.ridden 2, cave-squig.ridden 2, ride-squig.buck 4, wound 1, bounding 1 2',
    );
    expect([game.state('Bitey'), hits(game)]).toEqual(['standing', ['Hans S2']]);
  });

  it('takes a hit on the Squig on 3-6, and he falls if it is stunned', () => {
    const game = rider({ east: 6, kit: ['bow'] }).endTurn(
      'cave-squig.ridden 1, cave-squig.ridden 2',
    );
    game.order(
      shoot('Grim', 'Hans'),
      'hit 6, riding.comrade 3, riding.comrade.wound 4, riding.comrade.injury 3',
    );
    game.endTurn('wound 1');
    expect([game.state('Bitey'), game.state('Hans'), hits(game)]).toEqual([
      'stunned',
      'standing',
      ['Hans S2'],
    ]);
  });
});
