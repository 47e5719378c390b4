import type { Choice, Decision } from '../../../engine/decision.ts';
import type { Random } from '../../../engine/random.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import type { BattleDecision } from '../../../mordheim/battle/decisions.ts';
import type { Deployment, Placement } from '../../../mordheim/battle/deployment.ts';
import { intercepting } from '../../../mordheim/battle/interception.ts';
import {
  enemiesOf,
  findWarrior,
  isStanding,
  opponentsOf,
  warriorsOf,
} from '../../../mordheim/battle/warriors.ts';
import { inchesOutside } from '../../../table/areas.ts';
import { centreOf, distance, type Point } from '../../../table/geometry.ts';
import { placeNear } from '../placing.ts';
import { bestBy, prowess } from '../quick/judgement.ts';
import { quick } from '../quick/index.ts';
import { inCover } from './deploying.ts';
import { Reckoner } from './fights.ts';

/** How much likelier he is to go out of action, with one enemy on him already, and if he is down. */
const GANGED_UP_ON = 2;
const FALLEN = 3;

/** Whoever stands to lose least by it takes the charge. */
function interceptor(battle: Battle, { options }: Choice): string {
  const reckoner = new Reckoner(battle);
  const lossTo = (warrior: Warrior): number => {
    const isBeset = opponentsOf(battle, warrior).some(isStanding);
    const exposure = !isStanding(warrior) ? FALLEN : isBeset ? GANGED_UP_ON : 1;
    return (exposure * reckoner.worthOf(warrior)) / (2 + prowess(warrior));
  };
  return bestBy(options, ({ who }) => -lossTo(findWarrior(battle, who!)!))!.id;
}

/** Ways in that are nearer together than this count as one. */
const MUCH_THE_SAME = 5;
const WAYS_IN = 4;

/** Besides the usual place: by the enemies who are nearest to the way in, and by their own friends. */
function entrances(
  battle: Battle,
  decision: Deployment,
  usual: Placement[],
  random: Random,
): Placement[][] {
  const inchesIn = (spot: Point): number =>
    Math.min(...decision.zone.areas.map((area) => inchesOutside(area, spot)));
  const enemies = enemiesOf(battle, findWarrior(battle, decision.warriors[0]!)!);
  const friends = warriorsOf(battle, decision.side);
  const marks = [
    ...(friends.length > 0 ? [centreOf(friends)] : []),
    ...enemies.sort((a, b) => inchesIn(a) - inchesIn(b)),
  ];
  const ways = [usual];
  for (const { x, y } of marks) {
    const way = placeNear(battle, decision, { x, y, z: 0 }, random);
    if (ways.every(([first]) => distance(first!.at, way[0]!.at) > MUCH_THE_SAME)) ways.push(way);
    if (ways.length === WAYS_IN) break;
  }
  return ways;
}

export function answersTo(battle: Battle, asked: Decision, random: Random): unknown[] {
  const decision = asked as BattleDecision;
  if (decision.kind === 'choice' && decision.rule === intercepting.id)
    return [interceptor(battle, decision)];
  const usual = quick(battle, decision, random);
  if (decision.kind !== 'deployment') return [usual];
  const placements = usual as Placement[];
  if (battle.round > 0) return entrances(battle, decision, placements, random);
  return [placements.length === 1 ? [inCover(battle, decision.zone, placements[0]!)] : usual];
}
