import { expect, test } from 'vitest';
import { duelOdds, sampleDuels } from '../../src/lab/odds/index.ts';
import { man } from './fighters.ts';

const DUELS = 2000;

test.each(['warhorse, lance, ride warhorse', 'horse, axe', 'wagon, axe'])(
  'the exact odds of a rider with %s agree with played duels',
  (things) => {
    const pair = [man(things), man('club')] as const;
    const { charger } = duelOdds(...pair);
    expect(Math.abs(sampleDuels(...pair, { duels: DUELS }).charger - charger)).toBeLessThan(0.05);
    expect(charger).not.toBeCloseTo(duelOdds(man('axe'), man('club')).charger, 2);
  },
);
