import {
  bearerOf,
  canCarry,
  choose,
  defineRule,
  defineSpecialRule,
  endBattle,
  friendsOf,
  has,
  hasEffect,
  markersOf,
  onTable,
  setCounter,
  warriorsOf,
  win,
  winBy,
  type Battle,
  type Correction,
  type Referee,
  type Report,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import { inchesOutside, NOBODY } from '../../kit/table.ts';
import { membersOf } from '../../kit/warriors.ts';
import { homeOf, isSolo } from './dungeon.ts';
import { ATTACKS_ON_CAGES } from './cage.ts';
import { snare } from './snare.ts';
import { wyrdstone } from './set-up.ts';
import { survive } from './survival.ts';
import { poison } from './traps.ts';
import { claimTreasure, HELD, treasureOf } from './treasure.ts';

const TURNS_TO_HOLD = 2;

/** A bearer who is under another's spell holds it for nobody. */
function holderOf(battle: Battle): Warrior | undefined {
  const bearer = bearerOf(battle, treasureOf(battle));
  return bearer?.side === bearer?.owner ? bearer : undefined;
}

function canEverMove(battle: Battle, warrior: Warrior): boolean {
  if (warrior.card.profile.M === 0) return false;
  const mayHelp = (friend: Warrior): boolean =>
    !hasEffect(friend, snare) && !has(friend, 'uncontrolled');
  return !hasEffect(warrior, snare) || friendsOf(battle, warrior).some(mayHelp);
}

function isHopeless(battle: Battle): boolean {
  if (holderOf(battle) && !isSolo(battle)) return false;
  return !battle.warriors.some(
    (warrior) => warrior.place === 'table' && canCarry(warrior) && canEverMove(battle, warrior),
  );
}

function bringHome(battle: Battle, ctx: Referee, { side }: Warrior): void {
  winBy(battle, ctx, side, winning, 'carries the treasure home', 'carry the treasure home');
}

function correctHold(battle: Battle): Correction {
  const query = { side: NOBODY, rule: winning, prompt: 'How many turns has it been held?' };
  const counts = Array.from({ length: TURNS_TO_HOLD }, (_, i) => ({ id: `${i}`, label: `${i}` }));
  return {
    id: 'held',
    label: 'The hold on the treasure',
    change(ctx) {
      const { id } = choose(ctx, query, counts);
      setCounter(battle, HELD, Number(id));
      return `the treasure has been held for ${id} of ${TURNS_TO_HOLD} turns`;
    },
  };
}

export const winning: SpecialRule = defineSpecialRule({
  id: 'GAUNT-18',
  name: 'Bringing the treasure home',
  explanation:
    'There are no Rout tests. Win by carrying the treasure into your deployment zone, or by holding it for two turns.',
  ruling:
    'Holding wins at the start of your second turn after the one in which you took it, if it was never dropped. A solo game is won only by carrying it home. When nobody who could carry it can ever move again, it is a draw, or solo a loss. The last warband must still fetch it.',
  due: [{ phase: 'Recovery', text: 'Count the turns that the treasure is held.', isPlayed: true }],
  noRouts: true,
  ...ATTACKS_ON_CAGES,
  reports(who, battle) {
    const home: Report = {
      id: 'home',
      label: 'Carries the treasure home',
      perform: (ctx) => bringHome(battle, ctx, who),
    };
    const mayCarry = holderOf(battle) === who && !has(who, 'held');
    return [...(mayCarry ? [home] : []), ...ATTACKS_ON_CAGES.reports!(who, battle)];
  },
  corrections: (battle) => (holderOf(battle) ? [correctHold(battle)] : []),
  sideTurnStarts(battle, ctx) {
    if (holderOf(battle)?.side !== battle.side || isSolo(battle)) return;
    setCounter(battle, HELD, battle.counters[HELD]! + 1);
    if (battle.counters[HELD] !== TURNS_TO_HOLD) return;
    ctx.note({ rule: holding, side: battle.side, ruled: true });
    const held = 'held the treasure for two turns';
    winBy(battle, ctx, battle.side, holding, `has ${held}`, `have ${held}`);
  },
  judges(battle, ctx) {
    const holder = holderOf(battle);
    if (holder && inchesOutside(homeOf(battle, holder.side), holder) <= holder.radius) {
      bringHome(battle, ctx, holder);
    } else if (isHopeless(battle)) {
      ctx.note({ rule: deadlock, ruled: true });
      endBattle(
        battle,
        ctx,
        [],
        deadlock,
        'Nobody is left who can carry the treasure. The dungeon keeps it.',
      );
    }
  },
  battleEnds(winners, battle, ctx) {
    for (const warrior of onTable(battle))
      if (hasEffect(warrior, poison)) survive(battle, ctx, warrior);
    for (const side of battle.sides.keys()) {
      const count = markersOf(battle, wyrdstone).filter(
        (shard) => bearerOf(battle, shard)?.owner === side,
      ).length;
      if (count > 0) win(battle, ctx, { side, kind: 'wyrdstone', name: 'Wyrdstone', count });
    }
    // A battle may be given up before the dungeon is built.
    for (const side of battle.markers.length > 0 ? winners : []) claimTreasure(battle, ctx, side);
  },
  meter(side, battle) {
    if (battle.round === 0) return undefined;
    const holder = holderOf(battle);
    if (holder && isSolo(battle))
      return { label: 'Treasure', value: 1, of: 1, note: `${holder.card.name} must carry it home` };
    if (!holder) {
      const of = membersOf(battle, side).length;
      return {
        label: 'Still in the race',
        value: Math.min(of, warriorsOf(battle, side).length),
        of,
      };
    }
    // Every side is told the count, since it is as much their deadline as the holder's.
    const value = battle.counters[HELD]!;
    const label =
      holder.side === side ? 'Treasure held' : `Held by ${battle.sides[holder.side]!.name}`;
    const note = `${holder.card.name} wins at the start of their ${value === 0 ? 'turn after next' : 'next turn'}`;
    return { label, value, of: TURNS_TO_HOLD, ...(!battle.result && { note }) };
  },
});

const { explanation, ruling } = winning;
const holding = defineRule({
  id: 'GAUNT-18.held',
  name: 'Holding the treasure',
  says: '{side|begins|begin} a second turn with the treasure in hand',
  explanation,
  ruling,
});
const deadlock = defineRule({
  id: 'GAUNT-18.deadlock',
  name: 'Nobody can carry it',
  says: 'The race can go no further',
  explanation,
  ruling,
});
