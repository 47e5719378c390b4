import { Refusal } from '../../../engine/decision.ts';
import { refusalOf } from '../../../mordheim/battle/actions.ts';
import { missileWeaponsOf } from '../../../mordheim/battle/aiming.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { whyNotRun } from '../../../mordheim/battle/movement.ts';
import type { Orders } from '../../../mordheim/battle/orders.ts';
import { isEnemy } from '../../../mordheim/battle/warriors.ts';
import { previewGroupMove } from '../../../mordheim/planning/groups.ts';
import { allowanceAt, previewMove, type Journey } from '../../../mordheim/planning/moves.ts';
import { oddsOfBlows } from '../../../mordheim/planning/odds.ts';
import { dangersOfMoving } from '../../../mordheim/planning/outcomes.ts';
import { LEAST_GAIN } from '../../../mordheim/planning/routes.ts';
import { previewShot } from '../../../mordheim/planning/shots.ts';
import { awaitingOrders } from '../../../mordheim/planning/waiting.ts';
import { distance, type Spot } from '../../../table/geometry.ts';
import type { Action } from '../../common/Actions.tsx';
import { percent } from '../../common/text.ts';
import { OddsTable } from './details.tsx';
import { journeysPreview } from './journeys.tsx';
import { leavingBy, leavingControls, leavingPreview } from './leaving.ts';
import type { StageTool } from './orders.ts';
import { shotFacts } from './shooting.tsx';
import { switchFor, type Bench, type Preview } from './tool.ts';
import { routeControls } from './ways.tsx';

/** How far from a press one tap may leave him, in inches: farther if he has gone all that he can. */
const SLACK = { arriving: 1.5, spent: 3 };

/** He goes where he was sent, and his route adds nothing to what the prompt has said. */
function isPlain({ battle, draft }: Bench<Orders>, journey: Journey, pointed: Spot): boolean {
  const { warrior, end, cost, risks, outcomes } = journey;
  const isSpent = cost > allowanceAt(battle, warrior, draft) - LEAST_GAIN;
  return (
    distance(end, pointed) <= (isSpent ? SLACK.spent : SLACK.arriving) &&
    journey.hides === draft.hide &&
    risks.length === 0 &&
    outcomes.length === dangersOfMoving(battle, warrior).length &&
    // The last move ends the phase.
    awaitingOrders(battle, warrior.side, 'moves').length > 1
  );
}

function movePreview(bench: Bench<Orders>, group: readonly Warrior[], at: Spot): Preview {
  const { battle, draft, give } = bench;
  const alone = group.length === 1;
  const planned = alone
    ? previewMove(battle, group[0]!, at, draft)
    : previewGroupMove(battle, group, at, draft);
  if (planned instanceof Refusal) return { title: 'Move', refusal: planned.reason };
  const journeys = [planned].flat();
  if (journeys.length === 0) return { title: 'Move', refusal: 'None of them can get any nearer.' };
  return {
    ...journeysPreview(bench, journeys, group),
    commit: {
      label: 'Move',
      light: alone && isPlain(bench, journeys[0]!, at),
      run: () => give(...journeys.map(({ order }) => order)),
    },
  };
}

function groundPreview(bench: Bench<Orders>, group: readonly Warrior[], at: Spot): Preview {
  const leaving = leavingBy(bench, group, at);
  if (leaving.length === 0) return movePreview(bench, group, at);
  return {
    ...(bench.draft.stay ? movePreview(bench, group, at) : leavingPreview(bench, leaving, group)),
    variants: [switchFor(bench, 'stay', { label: 'Stop short' })],
  };
}

function hintFor(battle: Battle, warrior: Warrior): string {
  const noRun = whyNotRun(battle, warrior);
  return [
    `Pick a spot for ${warrior.card.name}, or drag a warrior.`,
    ...(noRun ? [`No running: ${noRun}.`] : []),
    ...dangersOfMoving(battle, warrior).map(({ text, danger }) => `${text}: ${percent(danger)}.`),
  ].join(' ');
}

export const movesTool: StageTool = (bench, warrior, selected) => {
  const { battle, give, whyNot } = bench;
  const alone = selected.length === 1;
  const held = alone ? refusalOf(battle, warrior, 'move')?.reason : undefined;
  const controls = alone ? routeControls(bench, warrior, held) : undefined;
  const leaving = alone && !held ? leavingControls(bench, warrior) : undefined;

  /** For those of the selected who can. */
  function staying(label: string, key: string, hide: boolean): Action {
    const orders = selected.map(({ id }) => ({ type: 'move', who: id, path: [], hide }));
    const allowed = orders.filter((order) => !whyNot(order));
    const reason = allowed.length > 0 ? undefined : whyNot(orders[0]);
    return { label, key, whyNot: reason, run: () => give(...allowed) };
  }

  function sizingUp(enemy: Warrior): Preview {
    const [weapon] = missileWeaponsOf(warrior);
    const title = `${enemy.card.name}, from where ${warrior.card.name} stands`;
    return weapon
      ? { title, ...shotFacts(warrior, enemy, weapon, previewShot(battle, warrior, enemy, weapon)) }
      : { title, details: <OddsTable odds={oddsOfBlows(battle, warrior, enemy)} /> };
  }

  return {
    ...controls,
    proposal: leaving?.proposal,
    hint: alone
      ? hintFor(battle, warrior)
      : `Pick a spot for the ${selected.length} to make for together.`,
    cursor: warrior,
    cardActions: [
      ...(leaving?.cardActions ?? []),
      staying('Hold', 'h', false),
      staying('Hide here', 'i', true),
      switchFor(bench, 'walk', { label: 'Walk only', key: 'w', whyNot: held }),
      switchFor(bench, 'hide', { label: 'Walk and hide', key: 'k', whyNot: held }),
      ...(controls?.cardActions ?? []),
    ],
    preview({ at, model }) {
      if (model) return isEnemy(warrior, model) ? sizingUp(model) : undefined;
      return groundPreview(bench, selected, at);
    },
  };
};
