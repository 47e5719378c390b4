import { definePart } from '../../../engine/rule.ts';
import { aimed, land, stanceOf } from '../../battle/blows.ts';
import { behindFoes, TIER, type Fight, type Fighter } from '../../battle/fight.ts';
import { special } from '../../battle/special.ts';
import { kindsAmong, markOf } from '../../battle/targets.ts';
import { toHit } from '../gear.ts';

export const doomseeker = special({
  id: 'FB-DOOM-1',
  name: 'Doomseeker',
  explanation:
    'He is a unit of one, shot at like a lone character. Enemies are at -1 to hit him in combat.',
  traits: ['loneHero'],
  struck: (attack) => toHit(attack, 'whirling chains', -1),
});

const singleVictim = special({
  id: 'FB-DOOM-3',
  name: 'Whirlwind against one model',
  explanation: 'A unit of one model, or with only one left, takes D3 hits from each Doomseeker.',
  says: '{who} rolls for the hits of his chains on {whom}',
});

/** Hits each of these once. Troopers who can strike back are resolved apart from those who cannot. */
function sweep(fight: Fight, by: Fighter, victims: readonly Fighter[], sure: boolean): void {
  for (const fighting of [true, false]) {
    const group = victims.filter(({ foes }) => foes.length > 0 === fighting);
    for (const target of kindsAmong(group)) {
      if (!markOf(target)) continue;
      const alike = group.filter(
        (other) => kindsAmong([target, other]).length === 1 && !other.model.rival,
      );
      const about = { who: by.unit, whom: target.unit };
      const alone = sure && fight.fighters.filter(({ unit }) => unit === target.unit).length === 1;
      const struck = sure
        ? alike.length
        : fight.ctx.dice.pool(alike.length, 4, { rule: outerSweep, ...about }).successes;
      for (const victim of alone ? [] : alike.slice(0, struck)) fight.done.add(victim);
      const hits = alone ? fight.ctx.dice.d3({ rule: singleVictim, ...about }) : struck;
      const ruled = by.model.wounds === 0;
      if (sure && !alone)
        fight.ctx.note({ rule: whirlwind, ...about, ruled, facts: { count: hits } });
      const attack = aimed(by, target, stanceOf(by, fight.ctx.dice.isWitnessed));
      attack.weapon = 'the Whirlwind of Death';
      land(fight, by, target, hits, attack);
    }
  }
}

export function whirl(fight: Fight, by: Fighter): void {
  const fresh = (victim: Fighter): boolean => !fight.done.has(victim);
  const outer = behindFoes(fight, by).filter(fresh);
  sweep(fight, by, by.foes.filter(fresh), true);
  sweep(fight, by, outer, false);
}

export const whirlwind = special({
  id: 'FB-DOOM-2',
  name: 'Whirlwind of Death',
  explanation:
    'Before any other blow, he hits each enemy touching him, and on 4+ each model touching one of those. No model in a unit is hit twice in a round.',
  ruling: 'A Doomseeker with Deathblow whirls once more as he falls.',
  says: '{who} catches {count} of {whom} in his chains',
  alsoStrikes: (fighter, fight) => ({
    unit: fighter.unit,
    tier: TIER.whirlwind,
    initiative: fighter.model.card.profile.I,
    fall: () => whirl(fight, fighter),
  }),
});

const outerSweep = definePart(whirlwind, 'reach', '{who} whirls his chains farther into {whom}', {
  passed: '{successes|hit|hits}',
  failed: 'no hits',
});
