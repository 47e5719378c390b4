import { direction, type Disc } from '../../../table/geometry.ts';
import { baseOf } from '../../battle/bases.ts';
import { aimed, land, rollToHit, stanceOf, swapsAttacks } from '../../battle/blows.ts';
import { behindFoes, TIER, type Attack, type Fight, type Fighter } from '../../battle/fight.ts';
import { facingOf, inchesTo } from '../../battle/footprint.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { markOf, nameOfTarget, pickTargets, targetsOf } from '../../battle/targets.ts';
import { hitsUnder } from '../../battle/templates.ts';
import { heal, profileOf } from '../../battle/units.ts';
import { greatWeapon, magicItem, magicWeapon } from '../gear.ts';
import type { Upgrade } from '../list.ts';

function swingGreat(attack: Attack, { unit }: Fighter): void {
  greatWeapon.holds!(attack, unit);
}

const TEMPLATE_RADIUS = 1.5;
/** With so many enemies about him, one great blow does more than his own attacks. */
const CROWD = 6;

/** The small template, laid against his base on the side of his target. */
function templateOf(by: Fighter, target: Fighter): Disc {
  const base = baseOf(by.unit, by.model);
  const { x, y } = by.frontal ? facingOf(base) : direction(base, baseOf(target.unit, target.model));
  const inches = base.halfLength + TEMPLATE_RADIUS;
  return { x: base.x + x * inches, y: base.y + y * inches, radius: TEMPLATE_RADIUS };
}

function thunder(fight: Fight, by: Fighter): void {
  const [target] = pickTargets(fight, by, targetsOf(fight, by), false);
  if (!target) return;
  const blow = aimed(by, target, stanceOf({ ...by, under: [] }, fight.ctx.dice.isWitnessed));
  blow.attacks = 1;
  if (rollToHit(fight, [by, target], blow, nameOfTarget(by)) === 0) return;
  const stone = (victim: Fighter, hits: number, strength: number): void =>
    land(fight, by, victim, hits, { ...blow, strength, noSave: true, damage: 6, trace: undefined });
  if (by.model.rival !== null) return stone(target, 1, 8);
  const template = templateOf(by, target);
  const enemies = fight.fighters.filter(({ unit }) => unit.side !== by.unit.side);
  const middle = enemies.find(
    ({ unit, model }) =>
      model.wounds > 0 && inchesTo(baseOf(unit, model), template.x, template.y) === 0,
  );
  const caught = [...new Set(enemies.map(({ unit }) => unit))].flatMap((unit) =>
    hitsUnder(fight.ctx, unit, template, middle?.model),
  );
  if (middle) stone(middle, 1, 8);
  for (const [model, hits] of caught)
    stone(
      enemies.find((each) => each.model === model)!,
      hits,
      4,
    );
}

const thundermace: SpecialRule = magicWeapon({
  id: 'FB-OITEM-1',
  name: 'Thundermace',
  explanation:
    'A great weapon. He may make one attack in place of all. If it hits, enemies under the small template against his base take hits of Strength 4, or 8 at its centre or in a challenge, with no armour save and D6 wounds.',
  wields: swingGreat,
  alsoStrikes(fighter, fight) {
    const isWise = fighter.foes.length + behindFoes(fight, fighter).length >= CROWD;
    if (!swapsAttacks(fight, fighter, thundermace, 'One thunderous blow', isWise)) return undefined;
    const { tier, initiative } = stanceOf(fighter);
    return { unit: fighter.unit, tier, initiative, fall: () => thunder(fight, fighter) };
  },
});

const tenderiser = magicWeapon({
  id: 'FB-OITEM-2',
  name: 'Tenderiser',
  explanation: 'A great weapon. Each of its unsaved wounds becomes D3.',
  wields(attack, fighter) {
    swingGreat(attack, fighter);
    attack.damage = 3;
  },
});

const siegebreaker = magicWeapon({
  id: 'FB-OITEM-3',
  name: 'Siegebreaker',
  explanation:
    'A great weapon with +3 Strength. It rolls to hit against Initiative in place of Weapon Skill, and hits what has none without a roll, for D6 wounds.',
  wields(attack, fighter) {
    swingGreat(attack, fighter);
    attack.strength++;
  },
  strikes(attack, target) {
    const { I } = profileOf(target.unit, markOf(target)!);
    if (I > 0) attack.against = I;
    else [attack.autoHit, attack.damage] = [true, 6];
  },
});

const skullplucker = magicWeapon({
  id: 'FB-OITEM-4',
  name: 'Skullplucker',
  explanation: 'Killing Blow.',
  wields: (attack) => void (attack.killingBlow = true),
});

const bloodcleaver: SpecialRule = magicWeapon({
  id: 'FB-OITEM-5',
  name: 'Bloodcleaver',
  explanation: 'Each unsaved wound that this Butcher causes heals one of his own.',
  says: '{model} regains {count|Wound|Wounds}',
  afterBlows({ by, wounds, attack }, butcher, { ctx }) {
    if (by === butcher && attack.tier !== TIER.impact)
      heal(ctx, by.unit, by.model, wounds, bloodcleaver);
  },
});

export const MAGIC_WEAPONS: readonly Upgrade[] = [
  magicItem('magic weapon', thundermace, 55, 'two hands'),
  magicItem('magic weapon', tenderiser, 50, 'two hands'),
  magicItem('magic weapon', siegebreaker, 30, 'two hands'),
  magicItem('magic weapon', skullplucker, 30),
];
export const BLOODCLEAVER = magicItem('magic weapon', bloodcleaver, 25);
