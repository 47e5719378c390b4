import { Refusal } from '../../../engine/decision.ts';
import { refusalOf } from '../../../mordheim/battle/actions.ts';
import { missileWeaponsOf } from '../../../mordheim/battle/aiming.ts';
import type { Battle } from '../../../mordheim/battle/battle.ts';
import { whyNotRun } from '../../../mordheim/battle/movement.ts';
import { forecastOf } from '../../../mordheim/battle/travel.ts';
import { isEnemy } from '../../../mordheim/battle/warriors.ts';
import { previewGroupMove, previewMove, type Journey } from '../../../mordheim/planning/moves.ts';
import { oddsOfBlows } from '../../../mordheim/planning/odds.ts';
import { previewShot } from '../../../mordheim/planning/shots.ts';
import { awaitingOrders } from '../../../mordheim/planning/waiting.ts';
import type { Action } from '../../common/Actions.tsx';
import { OddsTable } from './details.tsx';
import type { StageTool } from './orders.ts';
import { shotFacts } from './shooting.tsx';
import { switchFor, type Preview } from './tool.ts';
import { journeysPreview, routeControls } from './ways.tsx';

/** It goes just where he was sent, rolls no dice and does not end the phase, so Undo takes it back. */
function isPlain(battle: Battle, { warrior, legs, risks, shortOf }: Journey): boolean {
  return (
    !shortOf &&
    risks.length + forecastOf(battle, warrior, legs).length === 0 &&
    awaitingOrders(battle, warrior.side, 'moves').length > 1
  );
}

export const movesTool: StageTool = (bench, warrior, selected) => {
  const { battle, draft, give, whyNot } = bench;
  const alone = selected.length === 1;
  const held = alone ? refusalOf(battle, warrior, 'move')?.reason : undefined;
  const controls = alone ? routeControls(bench, warrior, held) : undefined;
  const noRun = alone && whyNotRun(battle, warrior);

  /** For those of the selected who can. */
  function staying(label: string, key: string, hide: boolean): Action {
    const orders = selected.map(({ id }) => ({ type: 'move', who: id, path: [], hide }));
    const allowed = orders.filter((order) => !whyNot(order));
    const reason = allowed.length > 0 ? undefined : whyNot(orders[0]);
    return { label, key, whyNot: reason, run: () => give(...allowed) };
  }

  function sizingUp(enemy: typeof warrior): Preview {
    const [weapon] = missileWeaponsOf(warrior);
    const title = `${enemy.card.name}, from where ${warrior.card.name} stands`;
    return weapon
      ? { title, ...shotFacts(warrior, enemy, weapon, previewShot(battle, warrior, enemy, weapon)) }
      : { title, details: <OddsTable odds={oddsOfBlows(battle, warrior, enemy)} /> };
  }

  return {
    ...controls,
    hint: alone
      ? `Pick a spot for ${warrior.card.name}, or drag a warrior.${noRun ? ` No running: ${noRun}.` : ''}`
      : `Pick a spot for the ${selected.length} to make for together.`,
    cursor: warrior,
    cardActions: [
      staying('Hold', 'h', false),
      staying('Hide here', 'i', true),
      switchFor(bench, 'walk', { label: 'Walk only', key: 'w', whyNot: held }),
      switchFor(bench, 'hide', { label: 'Walk and hide', key: 'k', whyNot: held }),
      ...(controls?.cardActions ?? []),
    ],
    preview({ at, model }) {
      if (model) return isEnemy(warrior, model) ? sizingUp(model) : undefined;
      const planned = alone
        ? previewMove(battle, warrior, at, draft)
        : previewGroupMove(battle, selected, at, draft);
      if (planned instanceof Refusal) return { title: 'Move', refusal: planned.reason };
      const journeys = [planned].flat();
      if (journeys.length === 0) return { title: 'Move', refusal: 'None of them can move.' };
      return {
        ...journeysPreview(bench, journeys),
        commit: {
          label: 'Move',
          light: alone && isPlain(battle, journeys[0]!),
          run: () => give(...journeys.map(({ order }) => order)),
        },
      };
    },
  };
};
