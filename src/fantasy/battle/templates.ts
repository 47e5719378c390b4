import type { DiceTable } from '../../engine/dice.ts';
import type { About, Actor } from '../../engine/event.ts';
import { defineRule } from '../../engine/rule.ts';
import { compass, cornersOf, distance, marginTo } from '../../table/geometry.ts';
import type { Disc, Point, Rect } from '../../table/geometry.ts';
import type { Battle, Model, Referee, Unit } from './battle.ts';
import { nextOfAll } from './casualties.ts';
import { inchesTo, overlap } from './footprint.ts';
import { basesOf } from './formation.ts';
import { traitOf } from './special.ts';
import { hitModel, rankAndFile, SCREEN, type Hit } from './wounds.ts';

const artilleryDie = defineRule({
  id: 'FB-BASE-3',
  name: 'Artillery die',
  explanation:
    'It shows 2, 4, 6, 8, 10 or Misfire. On an ordinary die, 1 to 5 double and 6 misfires.',
  says: '{who|rolls|roll} the Artillery die',
  outcomes: {
    misfire: 'a misfire',
    ...Object.fromEntries([2, 4, 6, 8, 10].map((value) => [value, `it counts as ${value}`])),
  },
});

const scatterDie = defineRule({
  id: 'FB-BASE-3.scatter',
  name: 'Scatter die',
  explanation: 'Two faces are hits, and four point in a random direction.',
  says: '{who|rolls|roll} the Scatter die',
  outcomes: { arrow: 'the shot drifts', hit: 'the shot is on target' },
});

const partlyCovered = defineRule({
  id: 'FB-SHOOT-8',
  name: 'Templates',
  explanation: 'A model wholly under a template is hit, and one partly under it is hit on 4+.',
  says: '{who|is|are} partly under the template',
  outcomes: { passed: '{successes|is hit|are hit}', failed: 'none hit' },
});

const lookOutSir = defineRule({
  id: 'FB-CHAR-5',
  name: 'Look Out, Sir!',
  explanation: 'Among five troopers or more, a template hit on a character passes to one on 2+.',
  says: '{who|shouts|shout} a warning to {model}',
  outcomes: { passed: 'a trooper takes the hit', failed: 'too late' },
});

const ARTILLERY: DiceTable<string> = [1, 2, 3, 4, 5, 6].map((face) => [
  face,
  face === 6 ? 'misfire' : `${2 * face}`,
]);
const SCATTER = [
  [4, 'arrow'],
  [6, 'hit'],
] as const;
const DIRECTIONS = compass(3);

/** Undefined for a misfire. */
export function rollArtillery(ctx: Referee, who: Actor): number | undefined {
  const face = ctx.dice.table(ARTILLERY, { rule: artilleryDie, who });
  return face === 'misfire' ? undefined : Number(face);
}

export function randomDirection(ctx: Referee, about: About): Point {
  return ctx.dice.draw(DIRECTIONS, 1, about)[0]!;
}

export function scatter(ctx: Referee, who: Actor, spot: Point, inches: number): Point {
  const about = { rule: scatterDie, who };
  if (ctx.dice.table(SCATTER, about) === 'hit') return spot;
  const { x, y } = randomDirection(ctx, about);
  return { x: spot.x + x * inches, y: spot.y + y * inches };
}

function covering(template: Disc | Rect, base: Rect): 'wholly' | 'partly' | undefined {
  const round = 'radius' in template;
  if (round ? inchesTo(base, template.x, template.y) > template.radius : !overlap(template, base))
    return undefined;
  const under = (corner: Point): boolean =>
    round ? distance(template, corner) <= template.radius : marginTo(template, corner) <= 0;
  return cornersOf(base).every(under) ? 'wholly' : 'partly';
}

function isWarned(ctx: Referee, unit: Unit, { card }: Model): boolean {
  const lookout = traitOf(unit.rules, 'lookout');
  if (rankAndFile(unit) < (lookout ? 3 : SCREEN)) return false;
  const reasons = lookout && [{ rule: lookout.id, text: 'three troopers are enough' }];
  return ctx.dice.atLeast(2, { rule: lookOutSir, who: unit, reasons, facts: { model: card.name } });
}

/** The hits that a template gives a unit's rank and file, and then each of its heroes. */
export function hitsUnder(
  ctx: Referee,
  unit: Unit,
  template: Disc | Rect,
  except?: Model,
): [Model, number][] {
  if (unit.place !== 'table' || !covering(template, unit.at)) return [];
  const about = { rule: partlyCovered, who: unit };
  const heroes: [Model, number][] = [];
  let [hits, partial] = [0, 0];
  for (const [i, base] of basesOf(unit).entries()) {
    const covered = covering(template, base);
    const model = unit.models[i]!;
    if (!covered || model === except) continue;
    if (model.card.role === 'trooper' && covered === 'partly') partial++;
    else if (covered === 'partly' && ctx.dice.pool(1, 4, about).successes === 0) continue;
    else if (model.card.role === 'trooper' || isWarned(ctx, unit, model)) hits++;
    else heroes.push([model, 1]);
  }
  if (partial > 0) hits += ctx.dice.pool(partial, 4, about).successes;
  return hits > 0 ? [[nextOfAll(unit), hits], ...heroes] : heroes;
}

export function hitUnder(
  battle: Battle,
  ctx: Referee,
  by: Actor,
  template: Disc | Rect,
  hit: Hit,
  spared?: Unit,
): void {
  for (const unit of battle.units) {
    for (const [model, hits] of unit === spared ? [] : hitsUnder(ctx, unit, template))
      hitModel(battle, ctx, by, [unit, model], hits, hit);
  }
}
