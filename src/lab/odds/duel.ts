import type { Options } from '../../engine/scenario.ts';
import type { Battle, Referee } from '../../mordheim/battle/battle.ts';
import { strikeHome } from '../../mordheim/battle/charging.ts';
import { fightNextCombat } from '../../mordheim/battle/combat.ts';
import { itemOf } from '../../mordheim/battle/equipment.ts';
import { bareHandsOf, waysToWield } from '../../mordheim/battle/hands.ts';
import { HOUSE_RULES } from '../../mordheim/battle/house-rules.ts';
import { enlist, muster } from '../../mordheim/battle/muster.ts';
import { openTurn } from '../../mordheim/battle/recovery.ts';
import { reachAll } from '../../mordheim/battle/special.ts';
import { beginTurn } from '../../mordheim/battle/turn.ts';
import { BARE_GROUND, ringOf } from '../../mordheim/planning/ring.ts';
import { resolveOptions } from '../../session/setup.ts';
import { checkFighter, type Fighter } from './fighter.ts';

// A duel is the game's own turns, less all that moves or shoots.

/** Past what happens only in a battle's first round, and above any number that a rule counts to. */
export const OPENING_TURN = 100;

/** Throws an InputError for any option but a house rule: no other bears on a duel. */
function houseRulesFrom(given: Options): Options {
  return resolveOptions(given, { options: HOUSE_RULES.map(({ option }) => option) }, 2);
}

/** Two fighters in contact on bare ground, in the first one's turn. */
export function ringFor(first: Fighter, second: Fighter, options: Options): Battle {
  const warbands = [first, second].map((fighter) => {
    const { name, list = '' } = checkFighter(fighter);
    return { id: list, name, description: '', cards: [fighter] };
  });
  const battle = muster(warbands, BARE_GROUND, [], houseRulesFrom(options));
  for (const warrior of battle.warriors) warrior.place = 'table';
  const [one, other] = battle.warriors;
  return { ...ringOf(battle, one!, other!), turn: OPENING_TURN, round: OPENING_TURN / 2 };
}

/** Each way that he can fill his hands. He fights with the first: the first things in his kit that go together. */
export function waysToFight(fighter: Fighter): { ids: string[]; name: string }[] {
  const warrior = enlist(muster([], BARE_GROUND, [], {}), 0, fighter);
  return waysToWield(warrior).map((ids) => {
    const held = ids.length > 0 ? ids.map(itemOf) : [bareHandsOf(warrior)];
    return { ids, name: held.map(({ name }) => name.toLowerCase()).join(' and ') };
  });
}

/** Drugs and drink take effect. A dog that is called up joins a copy of the ring, and so stays out of it. */
export function prepare(ring: Battle, ctx: Referee): void {
  for (const warrior of ring.warriors) {
    for (const id of warrior.card.equipment)
      itemOf(id).beforeSetUp?.(warrior, { ...ring, warriors: [...ring.warriors] }, ctx);
  }
}

/** Up to the first blow: the charge has been dared, and strikes home. */
export function charge(ring: Battle, ctx: Referee): void {
  prepare(ring, ctx);
  strikeHome(ring, ctx, ring.warriors[0]!);
}

/** A round of combat, up to the start of the other fighter's turn. */
export function fightRound(ring: Battle, ctx: Referee): void {
  fightNextCombat(ring, ctx);
  ctx.dice.stage(endTurn, ring, ctx);
}

function endTurn(ring: Battle, ctx: Referee): void {
  reachAll('turnEnds', ring, ctx);
  for (const warrior of ring.warriors) warrior.locked = true;
}

export function passTurn(ring: Battle, ctx: Referee): void {
  beginTurn(ring, ctx, 1 - ring.side);
}

/** From the start of a turn to its first blow. */
export function recover(ring: Battle, ctx: Referee): void {
  openTurn(ring, ctx);
  ring.stage = 'combat';
}

export type Verdict = 'charger' | 'defender' | 'neither';

/** Who has won, if it is over. Black blood can put both out of action at once. */
export function verdictOf({ warriors }: Battle): Verdict | undefined {
  const charger = warriors[0]!.place === 'table';
  const defender = warriors[1]!.place === 'table';
  if (charger) return defender ? undefined : 'charger';
  return defender ? 'defender' : 'neither';
}
