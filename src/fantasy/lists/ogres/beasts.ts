import { direction } from '../../../table/geometry.ts';
import { rowsAcross } from '../../battle/aiming.ts';
import { nextOfAll, slay } from '../../battle/casualties.ts';
import { gap } from '../../battle/footprint.ts';
import { groundOf } from '../../battle/ground.ts';
import { canMove, makeMove, planMove, type Move } from '../../battle/movement.ts';
import { edgeGates } from '../../battle/reserves.ts';
import { special, traitOf } from '../../battle/special.ts';
import { advanceUpTo, standstill, wheelTowards } from '../../battle/steering.ts';
import { enemiesOf, nearestEnemy } from '../../battle/units.ts';
import { hitModel, hitOf, shareOut } from '../../battle/wounds.ts';
import { ARRIVAL, rollToArrive } from '../arrivals.ts';

export const hunter = special({
  id: 'FB-HUNT-1',
  name: 'Hunter',
  explanation:
    'He joins no unit, is never General and cannot refuse a challenge. Shots hit him on 1 to 4 and a Sabretusk on 5 or 6. If he dies, those beside him are lost.',
  says: 'The shots at {who} may find a Sabretusk',
  outcomes: { passed: '{successes|does|do}', failed: 'none' },
  traits: ['hunter', 'ogre', 'monster', 'abreast', 'neverGeneral', 'neverRefuses'],
  drawsFire: 4,
  whyNotJoin: () => 'A Hunter keeps no company but his beasts.',
  dies(_, unit, battle, ctx) {
    const beasts = unit.models.filter(({ card }) => traitOf(card.rules, 'leashed'));
    if (beasts.length > 0) slay(battle, ctx, unit, beasts, hunter);
  },
});

export const sabretusk = special({
  id: 'FB-HUNT-4',
  name: 'Sabretusks',
  explanation:
    'Their Hunter may loose them to charge or to pursue, and they are then a unit of their own. Each scores separately, and their deaths cause no panic.',
  ruling: 'Once loosed, they do not rejoin him. The sources disagree.',
  traits: ['leashed', 'monster', 'abreast', 'scoresByModel'],
});

const HARPOON = hitOf(5, { weapon: 'a harpoon', noSave: true, damage: 3, source: 'shooting' });

export const harpoon = special({
  id: 'FB-HUNT-2',
  name: 'Harpoon launcher',
  explanation:
    'Range 36", Strength 5, D3 wounds and no armour save; move or fire. Each kill carries it into the rank behind at 1 less Strength, unless the unit is fleeing.',
  missile: {
    range: 36,
    hit: HARPOON,
    shots: 1,
    ignores: [],
    reacts: 'usually',
    moveOrFire: true,
    lands(volley, _, battle, ctx) {
      const { unit, target } = volley;
      const rows = rowsAcross(volley);
      for (let row = 0; row < rows && target.place === 'table'; row++) {
        const before = target.models.length;
        const victim =
          row > 0 ? nextOfAll(target) : shareOut(ctx, target, 1).find(([, hits]) => hits)![0];
        hitModel(battle, ctx, unit, [target, victim], 1, { ...HARPOON, strength: 5 - row });
        if (target.models.length === before) return;
      }
    },
  },
});

export const gorger = special({
  id: 'FB-GORG-1',
  name: 'Gorger',
  explanation:
    'Unbreakable, with Killing Blow. It comes on from any edge: on 4+ in turn 2, 3+ in turn 3, 2+ in turn 4, and for certain in turn 5.',
  ...ARRIVAL,
  traits: ['unbreakable', 'neverExits'],
  waitsOff: true,
  arrives: (unit, battle, ctx): boolean => rollToArrive(unit, battle, ctx, gorger, 1),
  gates: (_, battle) => edgeGates(battle),
  wields: (attack) => void (attack.killingBlow = true),
});

export const ravenous = special({
  id: 'FB-GORG-2',
  name: 'Ravenous',
  explanation:
    'It must end each move nearer the enemy, charge when it can and pursue. It never overruns.',
  ruling: 'If its player does not move it, it makes straight for the nearest enemy.',
  says: '{who} makes for the nearest enemy',
  traits: ['mustCharge', 'mustPursue', 'neverOverruns'],
  whyNotEndAt(unit, at, battle) {
    const gaps = (from: typeof at): number[] => enemiesOf(battle, unit).map((e) => gap(from, e.at));
    const farther = Math.min(...gaps(at)) > Math.min(...gaps(unit.at));
    return farther ? 'It must end its move nearer the enemy.' : undefined;
  },
  movesEnd(unit, battle, ctx): void {
    const prey = nearestEnemy(battle, unit);
    if (!prey || unit.turn.moved || !canMove(unit)) return;
    const ground = groundOf(battle, unit);
    const turned = wheelTowards(ground, standstill(unit), direction(unit.at, prey.at));
    const route = advanceUpTo(ground, turned, Infinity);
    if (!route) return;
    ctx.note({ rule: ravenous, who: unit, ruled: true });
    makeMove(battle, ctx, unit, planMove(battle, unit, route.steps) as Move);
  },
});
