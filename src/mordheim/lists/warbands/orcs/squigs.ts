import { choose } from '../../../../engine/context.ts';
import { direction, type Point } from '../../../../table/geometry.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../../battle/battle.ts';
import { addEffect, hasEffect, refresh } from '../../../battle/effects.ts';
import type { Item } from '../../../battle/equipment.ts';
import { randomHeading } from '../../../battle/scatter.ts';
import { has, traitOf, type SpecialRule } from '../../../battle/special.ts';
import {
  canSee,
  friendsOf,
  isFreeToAct,
  isStanding,
  isSteady,
  nearest,
  onTable,
  opponentsOf,
  within,
} from '../../../battle/warriors.ts';
import { careen } from '../../compulsions.ts';
import { item, special } from '../../define.ts';
import { spear } from '../../weapons.ts';
import { hurtling } from './ball-and-chain.ts';

/** Its Movement is 2D6, whose average stands in the profile. */
export const CAVE_SQUIG = '7 4 0 4 3 1 4 1 5';

export const squigProdder: Item = item(
  'squig-prodder',
  'Squig prodder',
  15,
  'It is a spear, and its bearer keeps Squigs in hand from 12" away.',
  { melee: spear.melee },
);

/** How far off he keeps Squigs in hand. */
export function herdingRangeOf({ equipment }: Warrior): number {
  return equipment.includes(squigProdder.id) ? 12 : 6;
}

function herdersOf(battle: Battle, squig: Warrior): Warrior[] {
  return friendsOf(battle, squig).filter(
    (friend) =>
      has(friend, 'greenskin') &&
      !has(friend, 'orc') &&
      within(herdingRangeOf(friend), squig, friend),
  );
}

function wildHeading(battle: Battle, ctx: Referee, who: Warrior): Point {
  const rule = traitOf(who, 'squigs:savage');
  const seen = (other: Warrior): boolean => other !== who && canSee(battle, who, other);
  const prey = rule && nearest(who, onTable(battle).filter(seen));
  return prey && ctx.dice.atLeast(5, { rule, who, whom: prey })
    ? direction(who, prey)
    : randomHeading(ctx);
}

export const wild: SpecialRule = special(
  'wild',
  'Wild',
  'For the rest of the battle it bounds off at random whenever it is not in combat, and fights anyone it touches.',
  {
    says: '{who} has no Goblin to herd it, and goes wild',
    traits: ['uncontrolled'],
    forbids: (action) => (action === 'move' || action === 'hide' ? 'wild' : undefined),
    compulsoryMoves(who, battle, ctx) {
      if (who.side === battle.side && isFreeToAct(battle, who))
        careen(battle, ctx, who, wildHeading(battle, ctx, who), who.profile.M, hurtling);
    },
  },
);

function rollBound(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: SpecialRule,
  dice: number,
): number {
  const inches = ctx.dice.total(dice, { rule, who });
  const [threat] = herdersOf(battle, who)
    .filter(isSteady)
    .flatMap((herder) => traitOf(herder, 'squigs:threatens') ?? []);
  if (!threat) return inches;
  const prompt = `${who.card.name} has rolled ${inches}" for its move.`;
  const { id } = choose(ctx, { side: who.side, rule: threat, prompt }, [
    { id: 'keep', label: 'Keep it', worth: inches },
    { id: 'again', label: 'Roll again', worth: 3.5 * dice - 0.1 },
  ]);
  return id === 'keep' ? inches : ctx.dice.total(dice, { rule, who });
}

export function boundingOn(id: string, name: string, dice: number): SpecialRule {
  const rule: SpecialRule = special(
    id,
    name,
    `Its Movement is ${dice}D6, rolled each turn, and it never runs. It declares no charge, but counts as charging if it moves into contact: nobody intercepts it, and a failed Fear test only has it hit on 6s. If no Goblin is within 6" when it is due to move, it goes wild.`,
    {
      aka: ['Random Movement', 'Minderz'],
      ruling: 'A move into contact is ordered with the charges.',
      says: '{who} bounds[[ up to {total}"]]',
      traits: ['undeclaredCharges'],
      runRate: 1,
      profile: (profile, { counters }) => ({ ...profile, M: counters[id] ?? profile.M }),
      forbids: (action) => (action === 'run' ? 'never runs' : undefined),
      turnStarts(who, battle, ctx) {
        // One that a spell has taken may be its owner's again before it is due to move.
        if (who.side !== battle.side && who.owner !== battle.side) return;
        if (!opponentsOf(battle, who).some(isStanding)) {
          setCounter(who, id, rollBound(battle, ctx, who, rule, dice));
          refresh(battle, who);
        }
        if (who.side !== battle.side || hasEffect(who, wild) || herdersOf(battle, who).length > 0)
          return;
        addEffect(battle, who, wild);
        ctx.note({ rule: wild, who });
      },
    },
  );
  return rule;
}

export const bounding = boundingOn('bounding', 'Bounding', 2);
