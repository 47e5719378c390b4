import { AUTOMATIC } from '../../../../warhammer/charts.ts';
import { setCounter, type Battle, type Warrior } from '../../../battle/battle.ts';
import { addEffect, hasEffect, refresh } from '../../../battle/effects.ts';
import type { Item } from '../../../battle/equipment.ts';
import { randomHeading } from '../../../battle/scatter.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import {
  friendsOf,
  isFreeToAct,
  isStanding,
  opponentsOf,
  within,
} from '../../../battle/warriors.ts';
import { addWard, gainBy, gambit, isFire, isUsing } from '../../attacks.ts';
import { careen } from '../../compulsions.ts';
import { blowsOf, item, special } from '../../define.ts';
import { spear } from '../../weapons.ts';
import { hurtling, saveMushrooms } from './ball-and-chain.ts';

export const orc = special('orc', 'Orc', 'Dwarfs hate him, and no Goblin dares to charge him.', {
  traits: ['orc', 'greenskin'],
});

export const notOrcs = special(
  'not-orcs',
  'Not Orcs',
  'His loss counts as half a warrior towards a Rout test.',
  {
    routWeight: 0.5,
    beforeSetUp: saveMushrooms,
  },
);

export const regeneration: SpecialRule = special(
  'regeneration',
  'Regeneration',
  'It ignores each wound on an unmodified 4+, unless that comes from fire. It makes no injury roll after a battle.',
  {
    between: { injuryRoll: 'none' },
    says: '{who} tries to regenerate',
    outcomes: { saved: 'healed', fails: 'not healed' },
    defending(attack) {
      if (!isFire(attack)) addWard(attack, regeneration, 4);
    },
  },
);

export const vomit: SpecialRule = special(
  'vomit',
  'Vomit',
  'In place of its attacks it may make one automatic Strength 5 hit, with no armour save.',
  {
    ...gambit(
      () => vomit,
      (who, whom, battle) => gainBy(vomit, who, whom, battle),
    ),
    swings(swings, troll, battle) {
      if (isUsing(vomit, troll, battle)) swings.splice(0, Infinity, { weapon: BILE });
    },
  },
);

const BILE = blowsOf(vomit, {
  ownStrength: true,
  adjust: (attack) => Object.assign(attack, { toHit: AUTOMATIC, strength: 5, ignoresArmour: true }),
});

export const squigProdder: Item = item(
  'squig-prodder',
  'Squig prodder',
  15,
  'It is a spear, and its bearer keeps Squigs in hand from 12" away.',
  { melee: spear.melee },
);

const wild: SpecialRule = special(
  'wild',
  'Wild',
  'For the rest of the battle it bounds off at random whenever it is not in combat, and fights anyone it touches.',
  {
    says: '{who} has no Goblin to herd it, and goes wild',
    traits: ['uncontrolled'],
    forbids: (action) => (action === 'move' || action === 'hide' ? 'wild' : undefined),
    compulsoryMoves(who, battle, ctx) {
      if (who.side === battle.side && isFreeToAct(battle, who))
        careen(battle, ctx, who, randomHeading(ctx), who.profile.M, hurtling);
    },
  },
);

function isHerded(battle: Battle, squig: Warrior): boolean {
  return friendsOf(battle, squig).some(
    (friend) =>
      has(friend, 'greenskin') &&
      !has(friend, 'orc') &&
      within(friend.equipment.includes(squigProdder.id) ? 12 : 6, squig, friend),
  );
}

export const bounding: SpecialRule = special(
  'bounding',
  'Bounding',
  'Its Movement is 2D6, rolled each turn, and it never runs. It declares no charge, but counts as charging if it moves into contact: nobody intercepts it, and a failed Fear test only has it hit on 6s. If no Goblin is within 6" when it is due to move, it goes wild.',
  {
    aka: ['Random Movement', 'Minderz'],
    ruling: 'A move into contact is ordered with the charges.',
    says: '{who} bounds[[ up to {total}"]]',
    traits: ['undeclaredCharges'],
    runRate: 1,
    profile: (profile, { counters }) => ({ ...profile, M: counters[bounding.id] ?? profile.M }),
    forbids: (action) => (action === 'run' ? 'never runs' : undefined),
    turnStarts(who, battle, ctx) {
      // One that a spell has taken may be its owner's again before it is due to move.
      if (who.side !== battle.side && who.owner !== battle.side) return;
      if (!opponentsOf(battle, who).some(isStanding)) {
        setCounter(who, bounding.id, ctx.dice.total(2, { rule: bounding, who }));
        refresh(battle, who);
      }
      if (who.side !== battle.side || hasEffect(who, wild) || isHerded(battle, who)) return;
      addEffect(battle, who, wild);
      ctx.note({ rule: wild, who });
    },
  },
);
