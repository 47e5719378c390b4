import { defineRule } from '../../../engine/rule.ts';
import { profile } from '../../../warhammer/profile.ts';
import { attackWith } from '../../battle/blows.ts';
import { attackOf, type Grip } from '../../battle/fight.ts';
import { special } from '../../battle/special.ts';
import { markOf } from '../../battle/targets.ts';
import { rollArtillery } from '../../battle/templates.ts';
import { addEffect, endEffect, hasEffect, isEngaged } from '../../battle/units.ts';
import { hitOf, hitUnit } from '../../battle/wounds.ts';
import { secondWeapon, weapon } from '../gear.ts';

export const club = weapon({
  id: 'FB-OGRE-3',
  name: 'Ogre club',
  explanation: 'Used alone, it takes a further 1 off the enemy’s armour save.',
  called: 'an Ogre club',
  worth: 1,
  holds: (attack) => void attack.piercing++,
});

const fistAsShield: Grip = defineRule({
  id: 'FB-WEAP-3',
  name: 'Hand weapon and shield',
  explanation: 'In combat a shield adds 1 to the save, and 1 more beside a hand weapon.',
  called: 'a hand weapon',
  worth: 3.5,
  guard: 2,
});

export const ironfist = special({
  id: 'FB-OGRE-4',
  name: 'Ironfist',
  explanation: 'In each fight it is either a second weapon or a shield. It stops no shots.',
  grips: [secondWeapon, fistAsShield],
});

export const longsword = weapon({
  id: 'FB-OGRE-5',
  name: 'Cathayan longsword',
  explanation: '+1 Weapon Skill, +1 Initiative and armour piercing.',
  called: 'a Cathayan longsword',
  worth: 3,
  holds(attack) {
    attack.skill++;
    attack.initiative++;
    attack.piercing++;
  },
});

const pistolsInCombat: Grip = defineRule({
  id: 'FB-WEAP-5',
  name: 'Pair of pistols',
  explanation: '+1 Attack. In the first round all its attacks are Strength 4 and armour piercing.',
  called: 'a pair of pistols',
  worth: 2,
  holds(attack, { rounds }) {
    attack.attacks++;
    if (rounds > 0) return;
    attack.strength = 4;
    attack.piercing++;
  },
});

const SHOT = hitOf(4, { piercing: 1, source: 'shooting' });

const gunsFired = special({
  id: 'FB-OGRE-6.fired',
  name: 'Handguns fired',
  explanation: 'Their first, carefully loaded shots are spent.',
});

export const handguns = special({
  id: 'FB-OGRE-6',
  name: 'Brace of handguns',
  explanation:
    'Range 24", and D6" more when first fired; two shots at Strength 4, armour piercing. In combat they are a pair of pistols.',
  says: '{who|rolls|roll} for the extra range of the first shots',
  grips: [pistolsInCombat],
  missile: {
    range: 24,
    hit: SHOT,
    shots: 2,
    ignores: ['moving', 'range'],
    reacts: 'usually',
    carries: (unit) => !hasEffect(unit, gunsFired),
    fired: (unit) => addEffect(unit, gunsFired),
  },
});

export const sharpStuff = special({
  id: 'FB-GNOB-2',
  name: 'Sharp stuff',
  explanation: 'Thrown up to 8": two shots at Strength 2.',
  missile: {
    range: 8,
    hit: hitOf(2, { source: 'shooting' }),
    shots: 2,
    ignores: ['moving', 'range'],
    reacts: 'usually',
  },
});

const unloaded = special({
  id: 'FB-LEAD-3',
  name: 'Unloaded',
  explanation: 'To reload, Leadbelchers spend a whole turn of their own still and out of combat.',
  says: '{who|reloads|reload}',
  traits: ['reloading'],
  turnEnds(unit, _, ctx): void {
    const { moved, fired, outcome } = unit.turn;
    if (moved || fired.length > 0 || outcome || isEngaged(unit) || unit.fleeing) return;
    endEffect(unit, unloaded);
    ctx.note({ rule: unloaded, who: unit });
  },
});

const backfire = special({
  id: 'FB-LEAD-2',
  name: 'Leadbelcher misfire',
  explanation: 'Each misfire does D6 hits of Strength 4 to the unit, which takes no Panic test.',
  says: '{who|rolls|roll} for hits from a bursting cannon',
});

export const leadbelcherCannon = special({
  id: 'FB-LEAD-1',
  name: 'Leadbelcher cannon',
  explanation:
    'Range 12", Strength 4, armour piercing. An Artillery die gives each its shots, at no penalty for range, moving or number.',
  missile: {
    range: 12,
    hit: SHOT,
    shots: 5,
    ignores: ['moving', 'range', 'multiple'],
    reacts: 'usually',
    whyNot: (unit) =>
      hasEffect(unit, unloaded) ? 'The cannon must be reloaded first.' : undefined,
    countShots({ unit }, shooters, battle, ctx) {
      const rolls = Array.from({ length: shooters }, () => rollArtillery(ctx, unit));
      for (const roll of rolls) {
        if (roll || unit.place !== 'table') continue;
        hitUnit(
          battle,
          ctx,
          unit,
          unit,
          ctx.dice.total(1, { rule: backfire, who: unit }),
          hitOf(4, { weapon: 'a bursting cannon' }),
        );
      }
      return rolls.reduce<number>((shots, roll = 0) => shots + roll, 0);
    },
    fired: (unit) => addEffect(unit, unloaded),
  },
});

const PET = profile(0, 0, 0, 2, 0, 0, 0, 1, 0);

export const swordGnoblar = special({
  id: 'FB-OOPT-14.sword',
  name: 'Sword-Gnoblar',
  explanation:
    'One more attack at Strength 2, with its master’s Weapon Skill. It strikes when he does, and whom he does.',
  seconds(fighter, targets, fight) {
    const attack = { ...attackOf(PET), skill: fighter.model.card.profile.WS };
    attackWith(fight, fighter, attack, 1, 'Sword-Gnoblar', targets.filter(markOf));
  },
});

export const luckGnoblar = special({
  id: 'FB-OOPT-14.luck',
  name: 'Luck-Gnoblar',
  explanation: 'Once a game, its master may re-roll a failed armour or ward save.',
  says: 'A Luck-Gnoblar gives {model} another save',
  outcomes: { passed: 'saved', failed: 'not saved' },
  luck: true,
});

export const toothGnoblar = special({
  id: 'FB-OOPT-14.tooth',
  name: 'Tooth-Gnoblar',
  explanation: 'Eaten before a casting, it adds 1 to the roll.',
  aid: { bonus: 1, dice: 0 },
});

export const lookoutGnoblar = special({
  id: 'FB-OOPT-14.lookout',
  name: 'Lookout-Gnoblar',
  explanation: 'Three troopers are enough for “Look Out, Sir!”.',
  traits: ['lookout', 'banner'],
});
