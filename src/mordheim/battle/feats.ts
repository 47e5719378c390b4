import type { Rule } from '../../engine/rule.ts';
import type { Spot } from '../../table/geometry.ts';
import type { Battle, Referee, Stage, Warrior } from './battle.ts';
import { MEASURED } from './space.ts';
import { rulesOf } from './special.ts';

/** Something that a special rule lets a warrior do now, as an order of its own. */
export interface Feat {
  /** Tells it from his other feats. */
  readonly id: string;
  readonly rule: Rule;
  readonly label: string;
  /** What it is done to, for the screen to point at. */
  readonly at?: Spot;
  /** Rough advice for bots, who do it if this is over 0. 1 is about an enemy put down. */
  readonly worth: number;
  perform(ctx: Referee): void;
}

export function featsOf(battle: Battle, warrior: Warrior, stage: Stage, space = MEASURED): Feat[] {
  const rules = rulesOf(warrior).feats;
  if (
    rules.length === 0 ||
    warrior.place !== 'table' ||
    warrior.posture !== 'standing' ||
    warrior.fleeing
  )
    return [];
  // `flatMap` is slow, and this is asked before every order.
  const feats: Feat[] = [];
  for (const rule of rules)
    if (space.plays(rule, warrior))
      for (const feat of rule.feats(stage, warrior, battle, space)) feats.push(feat);
  return feats;
}
