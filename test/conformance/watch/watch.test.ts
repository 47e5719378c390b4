import { describe, expect, test } from 'vitest';
import { asSaved } from '../../../src/engine/saved.ts';
import { reopener } from '../reopening.ts';
import { watchRegiments } from './regiments.ts';
import { watchWarriors } from './warriors.ts';

// A watcher that finds nothing proves nothing, so each is shown the faults that it is there for.

const rect = (x, y, halfLength, halfWidth, ux = 1, uy = 0) => ({
  x,
  y,
  ux,
  uy,
  halfLength,
  halfWidth,
});

function faultsOf(watch, battle, who, rule, path) {
  const faults = [];
  const watcher = watch((fault) => faults.push(fault));
  watcher.see(battle, { rule: { id: rule }, who, facts: { path } });
  watcher.stepEnds(battle);
  return faults.join();
}

describe('a warrior with Movement 4 who walks 3" east', () => {
  const who = { id: 'w0', radius: 0.5, height: 1.2, rules: [], profile: { M: 4 } };
  const midway = { x: 1.5, y: 0, z: 0, radius: 1 };
  const piece = (parts) => ({ pieces: [{ ...midway, solids: [], patches: [], ...parts }] });

  test.each([
    [/^$/, {}],
    [/through w1/, { warriors: [who, { ...midway, id: 'w1', place: 'table' }] }],
    [/a wall/, { table: piece({ solids: [{ ...rect(1.5, 0, 0.1, 1), bottom: 0, top: 2 }] }) }],
    [/outruns/, { table: piece({ patches: [{ ...midway, cost: 2 }] }) }],
    [/trap zone/, { regions: [{ purpose: 'danger', area: rect(1.5, 1.3, 1, 1) }] }],
  ])('gets the verdict %s', (fault, things) => {
    const battle = { turn: 1, warriors: [who], table: { pieces: [] }, regions: [], ...things };
    const path = [0, 3].map((x) => ({ x, y: 0, z: 0 }));
    expect(faultsOf(watchWarriors, battle, who, 'MOVE-2', path)).toMatch(fault);
  });
});

describe('a regiment 4" wide, with Movement 4, that wheels a quarter turn', () => {
  const card = { rules: [], profile: { M: 4 }, unitStrength: 1 };
  const path = [rect(-1, -2, 1, 2), rect(2, -1, 1, 2, 0, 1)];
  const who = { id: 'u0', place: 'table', card, models: [{ card }, { card }], at: path[1] };
  const swept = rect(1, -3.4, 0.3, 0.3);

  test.each([
    [/^$/, {}],
    [/through u1/, { units: [who, { id: 'u1', place: 'table', at: swept, models: [] }] }],
    [/through f0/, { features: [{ id: 'f0', kind: 'crag', at: swept }] }],
    [/outruns/, { features: [{ id: 'f0', kind: 'column', at: swept }] }],
    [/chasm/, { features: [{ id: 'f0', kind: 'chasm', at: swept }] }],
  ])('gets the verdict %s', (fault, things) => {
    const battle = { round: 1, side: 0, units: [who], features: [], ...things };
    expect(faultsOf(watchRegiments, battle, who, 'FB-MOVE-1', path)).toMatch(fault);
  });
});

test('the quick way to reopen a state gives what JSON gives, and leaves no object in two places', () => {
  const reopen = reopener();
  const { card } = reopen({ card: { rules: ['a'] } });
  const state = { units: [{ card }, { card }], gone: undefined, odd: [-0, Infinity, undefined] };
  const again = reopen(state);
  expect(again).toStrictEqual(asSaved(state));
  expect(again.units[0].card).not.toBe(again.units[1].card);
});
