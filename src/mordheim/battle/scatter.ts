import { defineRule } from '../../engine/rule.ts';
import { compass, type Point } from '../../table/geometry.ts';
import type { Referee } from './battle.ts';

export const scattering = defineRule({
  id: 'ALL-4',
  name: 'A random direction',
  explanation: 'Some rules send a model or a thing in a random direction.',
  ruling: 'Every angle is as likely as every other.',
});

/** About a third of a degree apart. */
const HEADINGS = compass(8);

export function randomHeading(ctx: Referee): Point {
  return ctx.dice.draw(HEADINGS, 1, { rule: scattering })[0]!;
}
