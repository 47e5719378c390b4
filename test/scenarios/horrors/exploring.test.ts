import { describe, expect, it } from 'vitest';
import { egg } from '../../../src/scenarios/horrors/egg.ts';
import { openEdgesOf, tilesOf } from '../../../src/scenarios/horrors/mine.ts';
import { move, spot, suggested } from '../../support/battle.ts';
import {
  bearing,
  DRAW,
  explorer,
  FAR_OFF,
  found,
  labelled,
  lying,
  mine,
  NOTHING,
  toTheEdge,
} from './mine.ts';

const twoDice = (total) => `HORROR-6 ${Math.floor(total / 2)} ${Math.ceil(total / 2)}`;
const labels = (game) => game.asked.at(-1).options.map(({ label }) => label);
const creatures = (game) =>
  game.battle.warriors
    .filter(({ summoned, place }) => summoned && place === 'table')
    .map(({ card }) => card.title);

describe('new tiles', () => {
  it.each(['corridor', 'cavern'])('HORROR-5 touching an open edge draws a %s', (outcome) => {
    const game = explorer().order(toTheEdge, `${DRAW[outcome]}, ${NOTHING}`);
    expect(game.events('HORROR-5')).toMatchObject([{ who: 'Hans', outcome }]);
    expect(tilesOf(game.battle).at(-1)).toMatchObject({ kind: outcome, column: 0, row: 4 });
    expect(game.order(move('Hans', [172, 143])).at('Hans')).toEqual([172, 143, 0]);
  });

  it.each([
    ['corner', ['east', 'west']],
    ['junction', ['east and north', 'east and west', 'west and north']],
  ])('HORROR-5 the player turns a %s any way that joins the edge', (outcome, ways) => {
    const dice = `${DRAW[outcome]}, ${NOTHING}`;
    const game = explorer({ M: 12 }).order(toTheEdge, dice, labelled('Leading west'));
    expect(labels(game).sort()).toEqual(ways.map((way) => `Leading ${way}`));
    expect(game.last('HORROR-5').outcome).toBe(outcome);
    expect(game.refusal(move('Hans', [172, 140], [170, 140]))).toBeUndefined();
    expect(game.refusal(move('Hans', [172, 140], [174, 140]))).toMatch(/wall/);
  });

  it('HORROR-5 the crossroads is in the pile if the opening leaves it out', () => {
    const options = { opening: 'start@0,0 corridor@0,1' };
    const game = mine({ Hans: { at: [172, 162] } }, FAR_OFF, { options });
    game.order(move('Hans', [172, 160.5]), `HORROR-5 14, ${NOTHING}`);
    expect(game.last('HORROR-5').outcome).toBe('crossroads');
  });

  it('HORROR-5 nobody crosses an open edge, and stopping short reveals nothing', () => {
    expect(explorer().refusal(move('Hans', [172, 143]))).toBeDefined();
    expect(
      explorer()
        .order(move('Hans', [172, 145]))
        .events('HORROR-5'),
    ).toEqual([]);
  });

  it('HORROR-5 a walker goes on with what is left of his walk, and a runner stops', () => {
    const walker = found(NOTHING);
    expect(walker.refusal(move('Hans', [172, 142]))).toBeUndefined();
    expect(walker.refusal(move('Hans', [172, 141.9]))).toMatch(/has 2.5"/);
    const runner = explorer({ at: [172, 150] }).order(toTheEdge, `${DRAW.corridor}, ${NOTHING}`);
    expect(runner.refusal(move('Hans', [172, 144]))).toMatch(/already moved/);
  });

  it.each([
    ['Leading south', undefined],
    ['Leading north', 'A wall is in the way.'],
  ])('HORROR-5 a tile "%s" joins the exit that it meets, or closes it', (way, refusal) => {
    const options = { opening: 'start@0,0 corridor@0,1 junction@0,2 crossroads@0,3 corner@-1,2:3' };
    const us = { Hans: { at: [170, 148] }, Otto: { at: [164, 154] } };
    const game = mine(us, FAR_OFF, { options });
    game.order(move('Hans', [168.5, 148]), `${DRAW.corner}, ${NOTHING}`, labelled(way));
    expect(game.refusal(move('Otto', [164, 151]))).toBe(refusal);
    expect(openEdgesOf(game.battle).map(({ tile }) => tile.row)).not.toContain(2);
  });

  const line = (kind, count, from) =>
    Array.from({ length: count }, (_, i) => `${kind}@0,${from + i}`).join(' ');
  /** Every tile but one corridor. The crossroads is centred on 172, 92. */
  const NEARLY_ALL = [
    `start@0,0 junction@0,1:2 ${line('junction', 4, 2)} ${line('corridor', 4, 6)} crossroads@0,10`,
    'cavern@-1,2:3 cavern@-1,3:3 cavern@-1,4:3 cavern@-1,5:3',
    'corner@1,1:2 corner@1,2 corner@2,2:2 corner@2,3',
  ].join(' ');
  const lastTile = (options, dice, ...answers) =>
    mine({ Hans: { at: [172, 90] } }, FAR_OFF, {
      options: { opening: NEARLY_ALL, ...options },
    }).order(move('Hans', [172, 88.5]), dice, ...answers);

  it('HORROR-5 when the pile runs out, every open edge closes', () => {
    const game = lastTile({}, NOTHING);
    expect([tilesOf(game.battle).length, game.markers('opening')]).toEqual([20, []]);
    expect(game.markers('egg')).toEqual([]);
  });

  it('HORROR-9 with the option, an unfound egg lies on the tile that empties the pile', () => {
    expect(lastTile({ lastTileHoldsEgg: 'true' }, NOTHING, suggested).markers('egg')).toHaveLength(
      1,
    );
  });

  it('HORROR-9 or on the one that closes the last open edge, and on none before', () => {
    const options = { opening: 'start@0,0 corridor@0,1', lastTileHoldsEgg: 'true' };
    const eggsAfter = (draw, ...answers) =>
      mine({ Hans: { at: [172, 162] } }, FAR_OFF, { options })
        .order(move('Hans', [172, 160.5]), `HORROR-5 ${draw}, ${NOTHING}`, ...answers)
        .markers('egg').length;
    expect([eggsAfter(1), eggsAfter(15, suggested)]).toEqual([0, 1]);
  });

  it('HORROR-9 there is one egg, and a second result places nothing', () => {
    const game = lying(explorer(), egg, [172, 156]);
    game.order(toTheEdge, `${DRAW.corridor}, ${twoDice(10)}`);
    expect([game.last('HORROR-6').outcome, game.markers('egg').length]).toEqual(['egg', 1]);
  });
});

describe('what is found', () => {
  const three = [suggested, suggested, suggested];

  it.each([
    [2, 'collapse', '', [], ['cave-in']],
    [3, 'wyrm', '', [suggested], ['Wyrm']],
    [4, 'wyrm', '', [suggested], ['Wyrm']],
    [5, 'spiders', 'HORROR-6.count 3', three.slice(1), ['Giant Spider', 'Giant Spider']],
    [6, 'rats', 'HORROR-6.count 6', three, ['Giant Rat', 'Giant Rat', 'Giant Rat']],
    [7, 'nothing', '', [], []],
    [8, 'kegs', 'HORROR-6.count 2', [suggested], ['keg']],
    [9, 'kegs', 'HORROR-6.count 5', three, ['keg', 'keg', 'keg']],
    [10, 'egg', '', [suggested], ['egg']],
    [11, 'egg', '', [suggested], ['egg']],
    [12, 'exit', '', ['east'], ['door']],
  ])('HORROR-6 a roll of %i is "%s"', (total, outcome, then, answers, things) => {
    const game = found(`${twoDice(total)}, ${then}`, ...answers);
    const [event, ...more] = game.events('HORROR-6');
    expect([event.outcome, event.carryingEgg, more]).toEqual([outcome, undefined, []]);
    const looks = game.battle.markers.map(({ look }) => look).filter((look) => look !== 'opening');
    expect([...creatures(game), ...looks]).toEqual(things);
    for (const { side } of game.asked) expect(side).toBe(0);
  });

  it.each([
    [2, 'collapse', []],
    [3, 'wyrm', [suggested]],
    [4, 'wyrm', [suggested]],
    [5, 'wyrm', [suggested]],
    [6, 'wyrm', [suggested]],
    [7, 'nothing', []],
  ])('HORROR-6 for the egg’s bearer a %i is "%s"', (total, outcome, answers) => {
    const game = bearing(explorer(), 'Hans');
    game.order(toTheEdge, `${DRAW.corridor}, ${twoDice(total)}`, ...answers);
    expect(game.last('HORROR-6')).toMatchObject({ outcome, carryingEgg: true });
  });

  it.each([
    [[172, 143], /within 1"/],
    [[172, 148], /outside/],
    [[175, 140], /room|rock/],
  ])('HORROR-6 a creature goes on the new tile’s floor, 1" from warriors: not %j', (at, reason) => {
    const dice = `${DRAW.corridor}, ${twoDice(6)}, HORROR-6.count 1`;
    expect(() => explorer().order(toTheEdge, dice, spot(at))).toThrow(reason);
  });

  it('HORROR-6 a spider is M7 I4, and bites at Strength 4 with no worse a save', () => {
    const game = explorer({ A: 0, kit: ['light-armour'] });
    game.order(toTheEdge, `${DRAW.corridor}, ${twoDice(5)}, HORROR-6.count 1`, suggested);
    const profile = { M: 7, WS: 3, T: 3, W: 1, I: 4, A: 1, Ld: 4 };
    expect(game.warrior('Giant Spider').profile).toMatchObject(profile);
    game.endTurn().endTurn('hit 4, wound 3, save 6');
    expect([game.needed('WND-3'), game.needed('ARM-1')]).toEqual([3, 6]);
  });
});

describe('cave-ins', () => {
  const cavedIn = (hans, us) =>
    explorer(hans, { us }).order(toTheEdge, `${DRAW.corridor}, ${twoDice(2)}`);

  it('HORROR-7 boulders bar the way right in front of the explorer', () => {
    const game = cavedIn();
    expect(game.at('Hans')).toEqual([172, 144.5, 0]);
    expect(game.refusal(move('Hans', [172.7, 144.5], [172.7, 142.7]))).toMatch(/wall/);
  });

  it('HORROR-7 blows hit them with no roll, against Toughness 6 and a 3+ save', () => {
    const game = cavedIn({ A: 3 }).endTurn('wound 5 6 6, save 2 3', 'dig');
    expect([game.needed('WND-3'), game.needed('ARM-1')]).toEqual([6, 3]);
    expect(game.markers('cave-in')[0].wounds).toBe(3);
  });

  it('HORROR-7 Strength worsens the save, no blow is critical, and the fourth Wound clears them', () => {
    const game = cavedIn({ A: 3, S: 6 }).endTurn('wound 6 6 4, save 5 5 5', 'dig').endTurn();
    expect(game.markers('cave-in')[0].wounds).toBe(1);
    game.endTurn('wound 4 1 1, save 5', 'dig').endTurn();
    expect(game.refusal(move('Hans', [172, 141]))).toBeUndefined();
  });

  it('HORROR-7 animals cannot dig, and a player need not', () => {
    expect(cavedIn({ rules: ['animal'] }).endTurn().asked).toEqual([]);
    expect(cavedIn().endTurn('', 'leave').markers('cave-in')[0].wounds).toBe(4);
  });
});

describe('the Wyrm', () => {
  const withWyrm = (hans = {}, us = {}) =>
    explorer(hans, { us }).order(toTheEdge, `${DRAW.corridor}, ${twoDice(3)}`, spot([172, 140]));
  /** It charges, and misses three times. */
  const fought = (hans, dice, us = {}) =>
    withWyrm(hans, us).endTurn().endTurn(`Hans PSY-2 1 1, hit 1 1 1, ${dice}`);

  it('HORROR-11 it is M6 WS4 S6 T5 I5 A3 Ld9, Large, on a 50 mm base', () => {
    const { profile, radius, rules } = withWyrm().warrior('The Wyrm');
    expect(profile).toMatchObject({ M: 6, WS: 4, S: 6, T: 5, I: 5, A: 3, Ld: 9 });
    expect(2 * radius * 25.4).toBeCloseTo(50);
    expect(rules).toContain('LARGE-1');
  });

  it.each([
    [{ S: 6, kit: ['axe'] }, 'hit 4, wound 3, save 5'],
    [{ kit: ['dagger'] }, 'hit 4, wound 6, save 5'],
  ])('HORROR-11 it causes fear, and saves on 5+ against %j', (hans, dice) => {
    const game = fought(hans, dice);
    expect([game.needed('ARM-1'), game.state('The Wyrm')]).toEqual([5, 'standing']);
  });

  it('HORROR-11 a lost Wound drives it off once, with no injury roll and no kill', () => {
    const hans = { S: 5, A: 2 };
    const game = fought(hans, 'hit 4 4, wound 4 6, critical 5, save 4');
    expect([creatures(game), game.warrior('Hans').kills]).toEqual([[], 0]);
    expect(game.events('HORROR-11')).toHaveLength(1);
  });

  const ottoExplores = move('Otto', [175.5, 148]);
  const us = { Otto: { at: [174, 148] } };

  it('HORROR-11 it comes back when it is rolled again', () => {
    const game = fought({ S: 5 }, 'hit 4, wound 4, save 4', us).endTurn();
    game.order(ottoExplores, `${DRAW.corridor}, ${twoDice(4)}`, spot([180, 148]));
    expect([creatures(game), game.at('The Wyrm')]).toEqual([['Wyrm'], [180, 148, 0]]);
  });

  it('HORROR-11 rolling it while it is there does nothing', () => {
    const game = withWyrm({}, us).order(ottoExplores, `${DRAW.corridor}, ${twoDice(4)}`);
    expect([creatures(game), game.at('The Wyrm')]).toEqual([['Wyrm'], [172, 140, 0]]);
  });
});
