import { defineRule } from '../../engine/rule.ts';
import { risesAbove, solidBeside } from '../../table/footing.ts';
import { between, distance, type Spot } from '../../table/geometry.ts';
import type { Leg } from '../../table/legs.ts';
import { sightOf } from '../../table/sight.ts';
import type { Solid } from '../../table/terrain.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { avoidedBy, has, rulesOf, totalOf, valueOf } from './special.ts';
import { imaginedAt, isBeyondSight, isEnemy, isStanding, within } from './warriors.ts';

export const hiding = defineRule({
  id: 'HIDE-1',
  name: 'Hiding',
  explanation:
    'A warrior who ends a walk behind something that conceals him may hide, if no enemy sees the whole of him. He cannot then be seen, shot at or charged.',
  ruling: 'He must be within 1" of a wall or the like. Enemies who are down see nothing.',
  says: '{who} hides',
});

const revealing = defineRule({
  id: 'HIDE-5',
  name: 'Found out',
  explanation:
    'Hiding ends when he shoots, casts or leaves his cover, when an enemy can see the whole of him, or when any enemy is within his own Initiative in inches.',
  ruling: 'An enemy who is down finds him only by being that near.',
  outcomes: { spotted: '{whom} spots {who}', shown: '{who} is no longer hidden' },
});

const CONCEALED_WITHIN = 1;

/** An enemy who would find him where he is. */
function spotterOf(battle: Battle, warrior: Warrior): Warrior | undefined {
  const { eludes } = rulesOf(warrior);
  return battle.warriors.find((enemy) => {
    if (!isEnemy(warrior, enemy)) return false;
    let initiative = enemy.profile.I;
    for (const rule of eludes) initiative = rule.eludes(initiative, warrior, battle);
    const keen = initiative * (has(enemy, 'keenEyed') ? 2 : 1) + totalOf(enemy, 'spotBonus');
    if (has(enemy, 'allSeeing') || within(keen * (valueOf(enemy, 'spotRate') ?? 1), enemy, warrior))
      return true;
    if (has(warrior, 'shrouded')) return false;
    if (!isStanding(enemy) || isBeyondSight(battle, enemy, warrior)) return false;
    const { seen, scenery } = sightOf(battle.table, enemy, warrior, []);
    return seen && !scenery;
  });
}

export function isScreened({ table }: Battle, warrior: Warrior): boolean {
  if (has(warrior, 'shrouded')) return true;
  const conceals = (solid: Solid): boolean => risesAbove(solid, warrior.z, warrior.stature);
  return Boolean(solidBeside(table, warrior, CONCEALED_WITHIN, conceals));
}

export function whyNotHideAt(battle: Battle, warrior: Warrior, spot: Spot): string | undefined {
  const there = imaginedAt(warrior, spot);
  if (!isScreened(battle, there)) return 'nothing to hide behind';
  const spotter = spotterOf(battle, there);
  return spotter && `${spotter.card.name} would notice`;
}

/** Whether a hidden warrior could hide at every inch of this way. */
export function staysConcealed(battle: Battle, warrior: Warrior, legs: readonly Leg[]): boolean {
  return legs.every(({ from, to }) => {
    const steps = Math.ceil(distance(from, to));
    for (let step = 1; step < steps; step++) {
      if (whyNotHideAt(battle, warrior, between(from, to, step / steps))) return false;
    }
    return !whyNotHideAt(battle, warrior, to);
  });
}

export function hide(ctx: Referee, who: Warrior): void {
  who.hidden = true;
  ctx.note({ rule: hiding, who });
}

export function reveal(ctx: Referee, who: Warrior, whom?: Warrior): void {
  if (!who.hidden) return;
  who.hidden = false;
  ctx.note({ rule: revealing, who, whom, outcome: whom ? 'spotted' : 'shown' });
}

/** Called whenever anyone may have moved or stood up. */
export function revealTheSpotted(battle: Battle, ctx: Referee): void {
  for (const warrior of battle.warriors) {
    const spotter = warrior.hidden && spotterOf(battle, warrior);
    if (spotter && !avoidedBy({ kind: 'discovery', battle }, warrior, ctx))
      reveal(ctx, warrior, spotter);
  }
}
