import { expect, it } from 'vitest';
import { rerollOf } from '../../../src/mordheim/battle/rerolls.ts';
import { routing } from '../../../src/mordheim/battle/rout.ts';
import { explore } from '../../../src/mordheim/campaign/exploration.ts';
import { band, play } from '../../campaign/camp.ts';
import { charge, duel, feat, move, patch, tower } from '../../support/battle.ts';
import { carries, FAR, faults, hits, knows, ofList } from './kit.ts';

it('woodcraft crosses difficult ground at full speed', () => {
  const refusal = (hans) =>
    duel(hans, FAR, { terrain: [patch([24, 24], 3)] }).refusal(move('Hans', [28, 24]));
  expect([refusal(knows('woodcraft')), refusal({})]).toEqual([undefined, expect.any(String)]);
});

it('hang-the-bandit hates Outlaws and Hochland Bandits only', () => {
  const rerolled = (list, dice) =>
    ofList(duel(knows('hang-the-bandit'), { A: 0 }), 1, list)
      .endTurn(dice)
      .last('CC-8').rerolledBy;
  for (const list of ['stirwood-outlaws', 'hochland-bandits'])
    expect(rerolled(list, 'hit 1, hit 1')).toBe('hang-the-bandit');
  expect(rerolled('reikland', 'hit 1')).toBeUndefined();
});

const wired = (rules) =>
  duel({ kit: ['trip-wire'], rules }, { at: [28, 24] })
    .order(feat('Hans', 'Set a trap'))
    .endTurn();

it('trip-wire is a Strength 4 hit on 3+, within 2"', () => {
  expect(
    wired([])
      .order(move('Grim', [24.5, 24]))
      .markers('trap'),
  ).toHaveLength(1);
  const game = wired([]).order(charge('Grim', 'Hans'), 'trip-wire.trap 3, wound 1');
  expect([game.needed('trip-wire.trap'), hits(game)]).toEqual([3, ['Grim S4']]);
});

it('master-trapper reaches 4", and springs on 2+', () => {
  const game = wired(['master-trapper']).order(
    move('Grim', [24.5, 24]),
    'master-trapper.trap 2, wound 1',
  );
  expect(hits(game)).toEqual(['Grim S4']);
});

it('blessed-stag-hide re-rolls one failed Initiative test a turn, and no other test', () => {
  const game = duel(carries('blessed-stag-hide'), FAR, { terrain: [tower([20.6, 24], [22, 26])] });
  const hans = game.warrior('Hans');
  expect([rerollOf([hans], routing, 'Ld'), rerollOf([hans], routing, 'S')]).toEqual([
    undefined,
    undefined,
  ]);
  game.order(move('Hans', [21.2, 24, 3, 'climb']), 'CLIMB-3 6, CLIMB-3 1');
  expect([game.at('Hans')[2], rerollOf([hans], routing, 'I')]).toEqual([3, undefined]);
  expect(rerollOf([game.endTurn().step().warrior('Hans')], routing, 'I')).toBeDefined();
});

it('taal-pathfinder rolls one more exploration die, and a warband has one', () => {
  const pathfinder = { skills: ['taal-pathfinder'] };
  expect(
    play(explore, band('horned-hunters', ['horned-hunter', pathfinder]), 'EXP-1 2, EXP-1 4').roster
      .wyrdstone,
  ).toBe(2);
  expect(
    faults(band('horned-hunters', ['horned-hunter', pathfinder], ['taal-initiate', pathfinder])),
  ).toMatch(/the most is 1/);
});
