import type { Scenario } from '../../engine/scenario.ts';
import type { Battle, Referee, Stage, Warrior } from '../../mordheim/battle/battle.ts';
import { forfeit } from '../../mordheim/battle/conceding.ts';
import { agreeDraw, conceding } from '../../mordheim/battle/ending.ts';
import { mayRoutByChoice, routByChoice } from '../../mordheim/battle/rout.ts';
import { PHASES } from '../../mordheim/battle/scene.ts';
import { rulesOf } from '../../mordheim/battle/special.ts';
import { closeStep } from '../../mordheim/battle/turn.ts';
import { warriorsOf } from '../../mordheim/battle/warriors.ts';
import { NOBODY } from '../../table/scene.ts';
import { askSide } from '../asking.ts';
import { GROUPS, NEXT, type Deed } from '../guide.ts';
import { onwardDeed, playUntil } from '../onward.ts';
import { askWhether } from '../questions.ts';
import { isPlayed } from './space.ts';

export const TURN_PHASES = [PHASES.recovery, PHASES.moves, PHASES.shooting, PHASES.combat];

/** He is not his player's to move: the referee tells him where to go once the charges are in. */
function isCompelled(battle: Battle, who: Warrior): boolean {
  return (
    who.fleeing ||
    rulesOf(who).compulsoryMoves.some(
      (rule) =>
        isPlayed(battle, rule, who) &&
        !rule.traits?.includes('held') &&
        rule.forbids?.('move', who, battle),
    )
  );
}

/** With no compulsory moves to come between them, charges and other moves are one stretch. */
function awaitsPlayers(battle: Battle): boolean {
  if (battle.stage === 'charges')
    return warriorsOf(battle, battle.side).some((who) => isCompelled(battle, who));
  return ['setUp', 'moves', 'shooting', 'combat'].includes(battle.stage);
}

/** After every deed, the rules see what has come of it, and play on until the players are needed. */
export function settle(scenario: Scenario<Battle>, battle: Battle, ctx: Referee): void {
  if (battle.round === 0 || battle.result) return;
  const { turn, stage } = battle;
  closeStep(battle, ctx);
  // The last of the compelled may just have fallen, but the charges are still the players' to end.
  if (turn !== battle.turn || stage !== 'charges')
    playUntil(scenario, battle, ctx, () => awaitsPlayers(battle));
}

export function onwardDeeds(scenario: Scenario<Battle>, battle: Battle): Deed<Battle>[] {
  const { turn } = battle;
  const isOver = (): boolean => battle.turn !== turn;
  const upTo = (stage: Stage, label = PHASES[stage]): Deed<Battle> =>
    onwardDeed(scenario, battle, label, () => battle.stage === stage || isOver());
  const end = { ...onwardDeed(scenario, battle, 'End turn', isOver), id: 'end-turn' };
  switch (battle.stage) {
    case 'charges':
      return [upTo('moves', 'Compulsory moves')];
    case 'moves':
      return [end, upTo(battle.side === NOBODY ? 'combat' : 'shooting')];
    case 'shooting':
      return [end, upTo('combat')];
    case 'combat':
      return [{ ...end, id: NEXT }];
    default:
      return [onwardDeed(scenario, battle, PHASES.moves, () => true)];
  }
}

export function endingDeeds(battle: Battle): Deed<Battle>[] {
  const concede: Deed<Battle> = {
    id: 'concede',
    label: 'A warband concedes',
    hint: 'a forfeit, unless it may rout',
    group: GROUPS.ending,
    perform(ctx) {
      const side = askSide(ctx, 'Who concedes?', battle.sides);
      const prompt = 'Is it still the start of his turn, with nobody moved?';
      const routs = mayRoutByChoice(battle, side) && askWhether(ctx, { rule: conceding, prompt });
      (routs ? routByChoice : forfeit)(battle, ctx, side);
    },
  };
  const draw: Deed<Battle> = {
    id: 'draw',
    label: 'Agree a draw',
    group: GROUPS.ending,
    perform: (ctx) => agreeDraw(battle, ctx),
  };
  return battle.sides.length > 1 ? [concede, draw] : [concede];
}
