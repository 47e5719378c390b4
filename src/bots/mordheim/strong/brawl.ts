import type { Warrior } from '../../../mordheim/battle/battle.ts';
import { initiativeOf } from '../../../mordheim/battle/swings.ts';
import { opponentsOf } from '../../../mordheim/battle/warriors.ts';
import type { Reckoner } from './fights.ts';
import { WEIGHTS } from './weights.ts';

// How a combat is likely to go over two rounds. It knows what makes Mordheim's fights turn: a second
// attacker finishes whoever the first has floored, and nobody strikes the fallen past a standing enemy.

/** A warrior, and the chances of what has become of him. What is left over is out of action. */
interface Fighter {
  readonly warrior: Warrior;
  readonly foes: Fighter[];
  standing: number;
  knockedDown: number;
  stunned: number;
}

/** A charge that has yet to be made, and all whom it would touch. */
export interface Joining {
  readonly charger: Warrior;
  readonly targets: readonly Warrior[];
}

function fightersAround(reckoner: Reckoner, first: readonly Warrior[]): Fighter[] {
  const fighters: Fighter[] = [];
  const fighterOf = (warrior: Warrior): Fighter => {
    let fighter = fighters.find((each) => each.warrior === warrior);
    if (!fighter) {
      fighter = { warrior, foes: [], standing: 0, knockedDown: 0, stunned: 0 };
      fighter[warrior.posture] = 1;
      fighters.push(fighter);
    }
    return fighter;
  };
  first.forEach(fighterOf);
  for (const fighter of fighters)
    fighter.foes.push(...opponentsOf(reckoner.battle, fighter.warrior).map(fighterOf));
  return fighters;
}

function strike(reckoner: Reckoner, { warrior, foes, standing }: Fighter): void {
  const allDown = foes.reduce((chance, foe) => chance * (1 - foe.standing), 1);
  let [forStanding, forFallen] = [standing, standing];
  for (const foe of foes) {
    const chance = reckoner.chanceToFell(warrior, foe.warrior);
    const floored = forStanding * foe.standing * chance;
    const free = foe.standing < 1 ? (forFallen * allDown) / (1 - foe.standing) : 0;
    forStanding *= 1 - foe.standing;
    if (foe.standing < 1) forFallen *= 1 - (foe.knockedDown + foe.stunned) / (1 - foe.standing);
    foe.knockedDown += floored / 3 - foe.knockedDown * free * chance * (2 - chance);
    foe.stunned += floored / 3 - foe.stunned * free;
    foe.standing -= floored;
  }
}

function balanceOf(reckoner: Reckoner, fighters: readonly Fighter[], side: number): number {
  let balance = 0;
  for (const { warrior, standing, knockedDown, stunned } of fighters) {
    const left =
      standing + knockedDown * (1 - WEIGHTS.knockedDown) + stunned * (1 - WEIGHTS.stunned);
    balance += (warrior.side === side ? left : -left) * reckoner.worthOf(warrior);
  }
  return balance;
}

function fightOut(reckoner: Reckoner, fighters: Fighter[], charger: Warrior | undefined): number {
  const { side } = reckoner.battle;
  const speed = ({ warrior }: Fighter): number =>
    initiativeOf(warrior) + (warrior.side === side ? 0 : 0.5);
  const haste = ({ warrior }: Fighter): number =>
    warrior === charger || warrior.turn.charged ? 100 : warrior.turn.stoodUp ? -100 : 0;
  for (const fighter of fighters.sort((a, b) => haste(b) + speed(b) - haste(a) - speed(a)))
    strike(reckoner, fighter);
  const soon = balanceOf(reckoner, fighters, side);
  for (const fighter of fighters) {
    if (fighter.warrior.side === side) continue;
    fighter.standing += fighter.knockedDown;
    fighter.knockedDown = fighter.stunned;
    fighter.stunned = 0;
  }
  for (const fighter of fighters.sort((a, b) => speed(b) - speed(a))) strike(reckoner, fighter);
  return soon + WEIGHTS.secondRound * (balanceOf(reckoner, fighters, side) - soon);
}

/** What the side whose turn it is gains by one more charge. */
export function gainOf(reckoner: Reckoner, { charger, targets }: Joining): number {
  const without = fightersAround(reckoner, [charger, ...targets]);
  const joined = fightersAround(reckoner, [charger, ...targets]);
  for (const target of joined.slice(1, 1 + targets.length)) {
    joined[0]!.foes.push(target);
    target.foes.push(joined[0]!);
  }
  return fightOut(reckoner, joined, charger) - fightOut(reckoner, without, undefined);
}
