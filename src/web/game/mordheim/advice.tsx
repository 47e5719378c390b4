import { Refusal, type Choice, type Decision } from '../../../engine/decision.ts';
import { inchesText } from '../../../mordheim/battle/actions.ts';
import type { Warrior } from '../../../mordheim/battle/battle.ts';
import type { Allocation } from '../../../mordheim/battle/combat.ts';
import type { Placement } from '../../../mordheim/battle/deployment.ts';
import { missileWeaponsOf } from '../../../mordheim/battle/aiming.ts';
import { itemOf } from '../../../mordheim/battle/equipment.ts';
import { featsOf } from '../../../mordheim/battle/feats.ts';
import { legsFor, walkOf } from '../../../mordheim/battle/movement.ts';
import type { Order, Orders } from '../../../mordheim/battle/orders.ts';
import type { Site } from '../../../mordheim/battle/siting.ts';
import { spellOf } from '../../../mordheim/battle/spell.ts';
import { forecastOf, lengthOf, risksOf } from '../../../mordheim/battle/travel.ts';
import { findWarrior } from '../../../mordheim/battle/warriors.ts';
import { previewShot } from '../../../mordheim/planning/shots.ts';
import { leavingAt } from '../../../mordheim/planning/ways-out.ts';
import type { Spot } from '../../../table/geometry.ts';
import { costOfLegs, type Waypoint } from '../../../table/legs.ts';
import { Halo, Ring, SightMark } from '../../board/marks.tsx';
import { choiceAdvice } from '../choice.tsx';
import type { Advice } from '../tool.ts';
import { chargePreview } from './charges.tsx';
import { Forecasts, Risks } from './details.tsx';
import { Ghost, RouteMark } from './marks.tsx';
import { STAGES } from './orders.ts';
import { shotFacts } from './shooting.tsx';
import { warriorsNamed, type Bench } from './tool.ts';

function namesOf(warriors: readonly Warrior[]): string {
  return warriors.map(({ card }) => card.name).join(', ');
}

function going(bench: Bench<Orders>, who: Warrior, path: Waypoint[], verb: string): Advice {
  const legs = legsFor(bench.battle, who, path);
  if (legs instanceof Refusal) throw new Error(legs.reason);
  const [cost, risks] = [costOfLegs(legs), risksOf(who, legs)];
  return {
    title: `${who.card.name} ${verb} ${inchesText(lengthOf([who, ...path]))}`,
    marks: (
      <>
        <RouteMark legs={legs} pace={cost > walkOf(who) ? 'run' : 'walk'} risks={risks} />
        <Ghost figure={bench.scene.figures[who.id]!} at={path.at(-1)!} />
      </>
    ),
    details: (
      <>
        <Risks risks={risks} />
        <Forecasts forecasts={forecastOf(bench.battle, who, legs)} />
      </>
    ),
    view: path,
  };
}

function orderAdvice(bench: Bench<Orders>, order: Order): Advice {
  const { battle, decision, draft } = bench;
  if (!('who' in order)) return { title: STAGES[decision.stage].done };
  const who = findWarrior(battle, order.who)!;
  const { name } = who.card;
  const target = findWarrior(battle, ('target' in order && order.target) || who.id)!;
  switch (order.type) {
    case 'move':
      if (order.path.length === 0) return { title: `${name} ${order.hide ? 'hides' : 'holds'}` };
      if (leavingAt(battle, who, order.path.at(-1)!))
        return going(bench, who, order.path, 'leaves the battle after');
      return going(bench, who, order.path, order.hide ? 'hides after' : 'moves');
    case 'escape':
      return going(bench, who, order.path, 'escapes');
    case 'charge': {
      const { also, daring = false, path = [] } = order;
      const way = { ...draft, also, daring, waypoints: path.slice(0, -1) };
      const { marks, details } = chargePreview({ ...bench, draft: way }, who, target);
      return { title: `${name} charges ${target.card.name}`, marks, details, view: [target] };
    }
    case 'shoot': {
      const weapon = missileWeaponsOf(who).find(({ id }) => id === order.weapon)!;
      return {
        title: `${name} shoots ${order.twice ? 'twice ' : ''}at ${target.card.name}`,
        ...shotFacts(who, target, weapon, previewShot(battle, who, target, weapon, order.twice)),
        view: [target],
      };
    }
    case 'cast': {
      const at = order.at ?? target;
      return {
        title: `${name} casts ${spellOf(order.spell).name}${target === who ? '' : ` on ${target.card.name}`}`,
        marks: <SightMark from={who} to={at} view="spell" />,
        view: [at],
      };
    }
    case 'feat': {
      const feat = featsOf(battle, who, battle.stage).find(({ id }) => id === order.feat)!;
      return { title: `${feat.label} (${name})` };
    }
    case 'wield':
      return { title: `${name} wields ${order.hands.map((id) => itemOf(id).name).join(' + ')}` };
  }
}

/** By the kind of decision. */
const ADVICE: Readonly<Record<string, (bench: Bench<never>, answer: never) => Advice>> = {
  orders: orderAdvice,
  choice: ({ decision, scene }: Bench<Choice>, id: string) => choiceAdvice(decision, scene, id),
  allocation({ battle, decision }: Bench<Allocation>, blows: string[]) {
    const [from, targets] = [findWarrior(battle, decision.who)!, warriorsNamed(battle, blows)];
    return {
      title: `${from.card.name} attacks ${namesOf(targets)}`,
      marks: targets.map((to) => (
        <Ring key={to.id} at={to} radius={to.radius} className="threat" />
      )),
    };
  },
  selection: ({ battle, scene }: Bench<Decision>, ids: string[]) => ({
    title: `Choose ${namesOf(warriorsNamed(battle, ids))}`,
    marks: ids.map((id) => <Halo key={id} scene={scene} id={id} className="selected" />),
  }),
  deployment: ({ scene }: Bench<Decision>, placements: Placement[]) => ({
    title: `Place ${placements.length > 1 ? `${placements.length} warriors` : scene.figures[placements[0]!.who]!.name}`,
    marks: placements.map(({ who, at }) => (
      <Ghost key={who} figure={scene.figures[who]!} at={at} />
    )),
  }),
  site: ({ decision }: Bench<Site>, at: Spot) => ({
    title: 'Place it here',
    marks: <Ring at={at} radius={decision.radius} className="selected" />,
  }),
};

export function adviceOf(bench: Bench<Decision>, answer: unknown): Advice {
  const advise = ADVICE[bench.decision.kind];
  return advise?.(bench as Bench<never>, answer as never) ?? { title: 'Leave it to the computer' };
}
