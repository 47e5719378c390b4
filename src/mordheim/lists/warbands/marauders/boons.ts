import { choose } from '../../../../engine/context.ts';
import type { Rule } from '../../../../engine/rule.ts';
import {
  adjusted,
  CHARACTERISTIC_NAMES,
  CHARACTERISTICS,
  type Characteristic,
  type Profile,
} from '../../../../warhammer/profile.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../../battle/battle.ts';
import { refresh } from '../../../battle/effects.ts';

// Points that a god adds to a profile, one to a characteristic. A counter holds each.

const WORTH: Partial<Profile> = { T: 5, A: 4, S: 3, WS: 2, I: 1 };

export function boonsLeft(
  who: Warrior,
  { id }: Rule,
  keys: readonly Characteristic[],
): Characteristic[] {
  return keys.filter((key) => !who.counters[`${id}.${key}`]);
}

/** His player picks one of those that he has not had. */
export function grantBoon(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  keys: readonly Characteristic[],
): void {
  const options = boonsLeft(who, rule, keys).map((id) => ({
    id,
    label: `+1 ${CHARACTERISTIC_NAMES[id]}`,
    worth: WORTH[id] ?? 0,
  }));
  if (options.length === 0) return;
  const { id } = choose(
    ctx,
    { side: who.side, rule, prompt: `What does ${who.card.name} gain?` },
    options,
  );
  setCounter(who, `${rule.id}.${id}`, 1);
  refresh(battle, who);
}

export function clearBoons(who: Warrior, { id }: Rule): void {
  for (const key of CHARACTERISTICS)
    if (who.counters[`${id}.${key}`]) setCounter(who, `${id}.${key}`, 0);
}

export function withBoons(profile: Profile, { counters }: Warrior, { id }: Rule): Profile {
  return adjusted(
    profile,
    Object.fromEntries(CHARACTERISTICS.map((key) => [key, counters[`${id}.${key}`] ?? 0])),
  );
}
