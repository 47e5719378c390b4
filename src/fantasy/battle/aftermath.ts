import { choose } from '../../engine/context.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { fightOf } from './engagement.ts';
import { fightersOf, isSpare } from './fight.ts';
import { flee } from './fleeing.ts';
import type { Face } from './footprint.ts';
import { blockBehind } from './formation.ts';
import { blockedFaces, roomToLap } from './lapping.ts';
import { friendsBeaten, keepsNerve, NEAR, shakenBy, testImpacts } from './psychology.ts';
import { breakOff, offerOverrun } from './pursuit.ts';
import { hasRoom } from './terrain.ts';
import { countOf, foesOf, gaitOf, isEngaged } from './units.ts';

const widening = defineRule({
  id: 'FB-BREAK-3',
  name: 'Widening the front',
  explanation:
    'A winner that stays engaged may add up to two models to each end of its front rank.',
  says: '{who|widens|widen} to a front of {files}',
});

export const lapping = defineRule({
  id: 'FB-BREAK-4',
  name: 'Lapping round',
  explanation:
    'Or, if it is as wide as its enemy, it may send two unengaged models round each end that has room, and later behind. It may do so from a single rank, or to its own flank. They fight there and earn the bonus, and come back if the unit loses a round.',
  ruling:
    'Lapping models are drawn in their ranks. A side that is partly blocked, or on a chasm, takes none. They go round only in a fight of one against one, and come back if friends charge the side that they hold.',
  says: '{who|laps|lap} round {whom} with {count|model|models}',
});

/** Friends of the beaten test, all before anyone moves. */
export function panicAtDefeats(battle: Battle, ctx: Referee): void {
  const beaten = battle.units.filter(
    ({ turn, place }) => turn.outcome === 'broke' || (turn.outcome && place === 'destroyed'),
  );
  const routs: [Unit, Unit][] = [];
  for (const cause of beaten) {
    for (const unit of shakenBy(battle, cause, NEAR)) {
      if (!beaten.includes(unit) && !keepsNerve(battle, ctx, unit, friendsBeaten))
        routs.push([unit, cause]);
    }
  }
  for (const [unit, cause] of routs) {
    if (isEngaged(unit)) unit.turn.outcome = 'broke';
    else flee(battle, ctx, unit, cause.at);
  }
}

/** The frontages that a unit could widen to, with models from its rear ranks. */
function widerFronts(battle: Battle, unit: Unit): number[] {
  const spare = Math.min(countOf(unit, 'trooper'), unit.models.length - unit.files) - unit.lapping;
  if (spare <= 0 || unit.foes.some(({ face }) => face !== 'front')) return [];
  const wider = new Set([2, 4].map((more) => unit.files + Math.min(more, spare)));
  return [...wider].filter((files) => hasRoom(battle, unit, blockBehind(unit, files, unit.at)));
}

function modelsToLap(unit: Unit, foe: Unit, blocked: readonly Face[]): number {
  const room = unit.foes.length > 1 || foe.foes.length > 1 ? 0 : roomToLap(unit, foe, blocked);
  if (room <= 0) return 0;
  const spare = fightersOf([unit, foe]).filter((each) => each.unit === unit && isSpare(each));
  return Math.min(room, spare.length);
}

function redress(battle: Battle, ctx: Referee, unit: Unit): void {
  if (gaitOf(unit) !== 'formed') return;
  const foe = foesOf(battle, unit)[0]!;
  const who = unit.id;
  const options = [{ id: 'keep', label: 'Keep formation', who, worth: 1, files: 0, laps: 0 }];
  for (const files of widerFronts(battle, unit)) {
    const worth = unit.at.halfWidth < foe.at.halfWidth ? 2 : 0;
    options.push({ id: `widen-${files}`, label: `Widen to ${files}`, who, worth, files, laps: 0 });
  }
  const blocked = blockedFaces(battle, unit, foe);
  const spare = modelsToLap(unit, foe, blocked);
  if (spare > 0) {
    const worth = unit.lapping === 0 ? 3 : 0;
    options.push({ id: 'lap', label: `Lap ${spare} round`, who, worth, files: 0, laps: spare });
  }
  options.sort((a, b) => b.worth - a.worth);
  const prompt = `${unit.name}: press the advantage?`;
  const { files, laps } = choose(ctx, { side: unit.side, rule: widening, prompt }, options);
  if (files > 0) {
    unit.at = blockBehind(unit, files, unit.at);
    unit.files = files;
    ctx.note({ rule: widening, who: unit, facts: { files, to: unit.at } });
  }
  if (laps === 0) return;
  unit.lapping += laps;
  unit.blocked = blocked;
  ctx.note({ rule: lapping, who: unit, whom: foe, facts: { count: unit.lapping } });
}

/** Plays the next flight, overrun or change of formation after the fights. False if none is left. */
export function followUp(battle: Battle, ctx: Referee): boolean {
  const next = (outcome: Unit['turn']['outcome']): Unit | undefined =>
    battle.units.find(({ turn, place }) => turn.outcome === outcome && place === 'table');
  const unit = next('broke') ?? next('wipedOut') ?? next('won');
  if (!unit) return false;
  const { outcome } = unit.turn;
  if (outcome === 'broke') {
    const broken = fightOf(battle, unit).filter(({ turn }) => turn.outcome === 'broke');
    for (const { turn } of broken) turn.outcome = 'lost';
    const from = unit.at;
    if (isEngaged(unit))
      testImpacts(
        battle,
        ctx,
        breakOff(battle, ctx, broken, ({ won }) => won),
      );
    else flee(battle, ctx, unit, { x: from.x + from.ux, y: from.y + from.uy });
    return true;
  }
  unit.turn.outcome = 'drew';
  if (outcome === 'wipedOut') testImpacts(battle, ctx, [offerOverrun(battle, ctx, unit)]);
  else if (isEngaged(unit) && unit.won) redress(battle, ctx, unit);
  return true;
}
