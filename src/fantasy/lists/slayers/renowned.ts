import { choose } from '../../../engine/context.ts';
import { swapsAttacks } from '../../battle/blows.ts';
import { behindFoes, TIER } from '../../battle/fight.ts';
import { is, special, type SpecialRule, type With } from '../../battle/special.ts';
import { hamper, markOf } from '../../battle/targets.ts';
import { grant, has, holderOf, isCharacter, ownModels } from '../../battle/units.ts';
import { addReroll, hitOf } from '../../battle/wounds.ts';
import { magicWeapon, weapon } from '../gear.ts';
import { whirl } from './doomseeker.ts';

// The gear of Long Drong's pirates, Garagrim and Ungrim.

export const festooned = weapon({
  id: 'FB-DRONG-2',
  name: 'Festooned with pistols',
  explanation:
    'Range 8", two shots at Strength 4, armour piercing, even at a charger close by. In every round of combat, +1 Attack and all at Strength 4, armour piercing.',
  called: 'pistols',
  worth: 3,
  holds(attack) {
    attack.attacks++;
    attack.strength = 4;
    attack.piercing++;
  },
  missile: {
    range: 8,
    hit: hitOf(4, { piercing: 1, source: 'shooting' }),
    shots: 2,
    ignores: ['moving', 'range'],
    reacts: 'always',
  },
});

const begrudged = special({
  id: 'FB-GARA-2.foe',
  name: 'Garagrim’s grudge',
  explanation: 'Garagrim re-rolls his misses against this model.',
  says: 'Garagrim swears his grudge against {who}',
});

export const axesOfKadrin: SpecialRule = magicWeapon({
  id: 'FB-GARA-2',
  name: 'Axes of Kadrin',
  explanation:
    '+1 Attack, and their hits wound without a roll. He re-rolls misses against one enemy character or monster, named after deployment. When he charges he may whirl like a Doomseeker in place of his attacks.',
  needs: [begrudged],
  wields(attack) {
    attack.attacks++;
    attack.autoWound = true;
  },
  strikes(attack, target) {
    if (has(markOf(target)!, begrudged)) addReroll(attack, 'hit', { rerollFailures: axesOfKadrin });
  },
  afterDeployment(side, battle, ctx) {
    const options = battle.units
      .filter(
        (unit) =>
          unit.side !== side && unit.size === 1 && (isCharacter(unit) || is(unit, 'monster')),
      )
      .map((unit) => ({ id: unit.id, label: unit.name, who: unit.id, worth: unit.cost, unit }));
    if (options.length === 0) return;
    const prompt = 'Against whom does Garagrim bear a grudge?';
    const { unit } = choose(ctx, { side, rule: axesOfKadrin, prompt }, options);
    for (const model of ownModels(battle, unit)) grant(holderOf(battle, unit), model, begrudged);
    ctx.note({ rule: begrudged, who: unit });
  },
  alsoStrikes(fighter, fight) {
    const { unit, model, foes } = fighter;
    if (!unit.impetus || model.rival !== null) return undefined;
    const isWise = foes.length + behindFoes(fight, fighter).length / 2 > model.card.profile.A - 1;
    if (!swapsAttacks(fight, fighter, axesOfKadrin, 'Whirl the axes', isWise)) return undefined;
    const fall = (): void => whirl(fight, fighter);
    return { unit, tier: TIER.whirlwind, initiative: model.card.profile.I, fall };
  },
});

const parried: With<'wields'> = special({
  id: 'FB-UNGRIM-2.parry',
  name: 'Axe of Dargo',
  explanation: 'For this round, the model has one Attack fewer.',
  says: 'The Axe of Dargo takes an Attack from {victim}',
  wields: (attack) => void (attack.attacks = Math.max(0, attack.attacks - 1)),
});

export const axeOfDargo = magicWeapon({
  id: 'FB-UNGRIM-2',
  name: 'Axe of Dargo',
  explanation:
    'Each of its unsaved wounds becomes D6. In each round, one enemy that he touches loses an Attack.',
  needs: [parried],
  wields: (attack) => void (attack.damage = 6),
  facesOff: (fighter, fight) => void hamper(fight, fighter, parried),
});

export const slayerCrown = special({
  id: 'FB-UNGRIM-3',
  name: 'Slayer Crown',
  explanation: 'With his gromril, an armour save of 3+. It gives him his fourth Wound.',
  armour: 4,
});

export const dragonCloak = special({
  id: 'FB-UNGRIM-4',
  name: 'Dragon Cloak',
  explanation: 'A ward save of 4+.',
  ward: 4,
});

export const runeOfLuck = special({
  id: 'FB-UNGRIM-5',
  name: 'Rune of Luck',
  explanation: 'Once a game, he may re-roll one die.',
  ruling: 'It is offered when he fails a save.',
  says: 'The Rune of Luck gives {model} another save',
  outcomes: { passed: 'saved', failed: 'not saved' },
  luck: true,
});
