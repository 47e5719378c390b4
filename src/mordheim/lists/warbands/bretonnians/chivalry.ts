import { setCounter } from '../../../battle/battle.ts';
import { whyNot } from '../../../battle/actions.ts';
import { runOf } from '../../../battle/movement.ts';
import { defineHatred } from '../../../battle/psychology.ts';
import { routing } from '../../../battle/rout.ts';
import { rulesOf, type SpecialRule } from '../../../battle/special.ts';
import { enemiesNear, isStanding } from '../../../battle/warriors.ts';
import type { Between } from '../../../between.ts';
import { lengthenMove } from '../../compulsions.ts';
import { special } from '../../define.ts';
import { warhorse } from '../../mounts/bestiary.ts';
import { defineBarding } from '../../mounts/define.ts';
import { rare, ware } from '../../wares.ts';

// What both Bretonnian lists have.

export const BARDING = ware(
  defineBarding({
    id: 'bretonnian-barding',
    name: 'Bretonnian barding',
    cost: 30,
    explanation:
      'Blessed armour for a warhorse: +1 to its rider’s save, with no loss of Movement. It dies after a battle only on a 1.',
    fits: [warhorse.id],
    slows: 0,
  }),
  { ...rare(11), category: 'mount', only: ['tag:bretonnian'] },
);

/** He may not have a mount while any of his `betters` lacks a warhorse. */
export function ridesAfter(mount: string, betters: readonly string[]): Pick<Between, 'fault'> {
  return {
    fault({ equipment }, { members }) {
      const better = members.find(
        (each) => betters.includes(each.kind) && !each.equipment.includes(warhorse.id),
      );
      return better && equipment.includes(mount)
        ? `may not ride while ${better.name} has no warhorse`
        : undefined;
    },
  };
}

export const squiresPlace = special(
  'squires-place',
  'A Squire’s place',
  'He may have a horse only if every Knight of the warband has a warhorse.',
  { between: ridesAfter('horse', ['questing-knight', 'knight-errant']) },
);

const purity: SpecialRule = special(
  'virtue-of-purity',
  'Virtue of Purity',
  'A spell that is cast at him is dispelled on 4+.',
  {
    says: 'The purity of {who} is tried by {spell}',
    outcomes: { passed: 'it is dispelled', failed: 'it takes hold' },
    avoids: (threat, who, { dice }) =>
      threat.kind === 'casting' &&
      !threat.spell.prayer &&
      dice.atLeast(4, { rule: purity, who, facts: { spell: threat.spell.id } }),
  },
);

const valour: SpecialRule = special(
  'virtue-of-valour',
  'Virtue of Valour',
  'In combat he re-rolls his misses against anyone stronger than he is.',
  {
    attacking(attack, { profile }) {
      if (attack.kind === 'blow' && attack.victim.profile.S > profile.S)
        attack.rerollMisses ??= valour;
    },
  },
);

const discipline = special(
  'virtue-of-discipline',
  'Virtue of Discipline',
  'Once a battle, while he is on his feet, the warband re-rolls a failed Rout test.',
  { once: true, rerolls: (test, who) => test === routing && isStanding(who) },
);

const disdain = defineHatred(
  {
    id: 'virtue-of-noble-disdain',
    name: 'Virtue of Noble Disdain',
    whom: 'anyone who has a missile weapon',
  },
  (enemy) => rulesOf(enemy).missileWeapons.length > 0,
);

const MOST_IMPETUS = 3;

const impetuous: SpecialRule = special(
  'virtue-of-the-impetuous',
  'Virtue of the Impetuous',
  'He charges D3" farther.',
  {
    aka: ['Virtue of Impetuous', 'Virtue of the Impetuous Knight'],
    ruling: 'It is rolled as his turn begins, if an enemy is near enough for it to matter.',
    says: '{who} is eager for the charge',
    turnStarts(who, battle, ctx) {
      if (who.side !== battle.side || whyNot(battle, who, 'charge')) return;
      if (enemiesNear(battle, who, runOf(who) + MOST_IMPETUS).length === 0) return;
      const inches = ctx.dice.d3({ rule: impetuous, who });
      setCounter(who, impetuous.id, inches);
      lengthenMove(who, inches);
    },
    compulsoryMoves(who) {
      if (!who.counters[impetuous.id]) return;
      lengthenMove(who, -who.counters[impetuous.id]!);
      setCounter(who, impetuous.id, 0);
    },
  },
);

export const VIRTUES: readonly SpecialRule[] = [purity, valour, discipline, disdain, impetuous];
