import { sum } from '../../../../engine/collections.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import { plainAttack, withSpecialRules, type Attack } from '../../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { woundsExpected } from '../../../battle/blows.ts';
import { chargeTargetsOf } from '../../../battle/charge-plan.ts';
import { addEffect, hasEffect, removeEffect } from '../../../battle/effects.ts';
import { isA, type Item } from '../../../battle/equipment.ts';
import { mainWeaponOf } from '../../../battle/hands.ts';
import { takeHits } from '../../../battle/harm.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { chanceToHurt } from '../../../battle/stages.ts';
import { swingsOf } from '../../../battle/swings.ts';
import { isEngaged, isStanding, opponentsOf } from '../../../battle/warriors.ts';
import { addAttack } from '../../attacks.ts';
import { lengthenMove } from '../../compulsions.ts';
import { item, skillList, special } from '../../define.ts';
import { CLIMBS_FREELY } from '../../skills/speed.ts';
import { infiltration } from '../../skills/stealth.ts';
import { dagger, isSword } from '../../weapons.ts';
import { fightingClaws } from './rules.ts';

const ravening: SpecialRule = special(
  'ravening',
  'Ravening',
  'The Black Hunger gives him +1 Attack. When the turn ends he takes D3 Strength 3 hits, with no armour save.',
  {
    says: 'Hits on {who} from the Black Hunger',
    profile: (profile) => adjusted(profile, { A: 1 }),
    turnEnds(who, battle, ctx) {
      removeEffect(battle, who, ravening);
      takeHits(battle, ctx, gnawing(who), ctx.dice.d3({ rule: ravening, who }));
    },
  },
);

function gnawing(who: Warrior): Attack {
  return { ...plainAttack('hazard', ravening, undefined, who, 3), ignoresArmour: true };
}

/** The chance that some hits, each with the same chance to wound, take this many Wounds. */
function chanceToLose(wounds: number, hits: number, each: number): number {
  if (wounds <= 0 || hits === 0) return Number(wounds <= 0);
  return (
    each * chanceToLose(wounds - 1, hits - 1, each) +
    (1 - each) * chanceToLose(wounds, hits - 1, each)
  );
}

const D3 = [1, 2, 3];

/** What a lost Wound that leaves him standing costs, against an enemy put down. */
const SCRATCH = 0.1;

/** The wounds that he can expect to gain, by the extra attack or by a charge that only the extra inches allow. */
function gainByHunger(battle: Battle, who: Warrior): number {
  const blowAt = (whom: Warrior): number =>
    woundsExpected(battle, who, whom, [{ weapon: mainWeaponOf(who) }]);
  const near = isEngaged(battle, who) ? opponentsOf(battle, who) : chargeTargetsOf(battle, who);
  if (near.length > 0) return Math.max(0, ...near.filter(isStanding).map(blowAt));
  const gains = D3.map((inches) => {
    const turn = { ...who.turn, spent: who.turn.spent - inches };
    const warriors = battle.warriors.map((each) => (each === who ? { ...who, turn } : each));
    const farther = warriors[battle.warriors.indexOf(who)]!;
    const [target] = chargeTargetsOf({ ...battle, warriors }, farther);
    return target
      ? blowAt(target) + woundsExpected(battle, who, target, swingsOf(battle, who, [target]))
      : 0;
  });
  return sum(gains, (gain) => gain / D3.length);
}

function priceOfHunger(battle: Battle, who: Warrior): number {
  const each = chanceToHurt(withSpecialRules(battle, gnawing(who)));
  // A Hero is worth more than most of those he fights.
  const price = (hits: number): number =>
    1.5 * chanceToLose(Math.max(1, who.wounds), hits, each) + SCRATCH * hits * each;
  return sum(D3, price) / D3.length;
}

export const blackHunger: SpecialRule = special(
  'black-hunger',
  'Black Hunger',
  'At the start of his turn he may take +1 Attack and D3" more movement, and pay with D3 Strength 3 hits at its end.',
  {
    says: '{who} gives way to the Black Hunger, for extra inches of move',
    feats(stage, who, battle) {
      if (stage !== 'charges' || who.turn.barred.move || hasEffect(who, ravening)) return [];
      const perform = (ctx: Referee): void => {
        lengthenMove(who, ctx.dice.d3({ rule: blackHunger, who }));
        addEffect(battle, who, ravening);
      };
      const worth = gainByHunger(battle, who) - priceOfHunger(battle, who);
      return [
        {
          id: blackHunger.id,
          rule: blackHunger,
          label: 'Give way to the Black Hunger',
          worth,
          perform,
        },
      ];
    },
  },
);

const tailFighting = special(
  'tail-fighting',
  'Tail Fighting',
  'Whatever is in his hands, even fighting claws, his tail holds a dagger or a sword, for one more attack, or a shield.',
  {
    ruling: 'A sword held there can parry.',
    holds: (held) => held.guard === 'shield' || isSword(held) || held.id.endsWith(dagger.id),
  },
);

const wallRunner = special('wall-runner', 'Wall Runner', 'He climbs with no test.', CLIMBS_FREELY);

const silentDeath: Item = item(
  'art-of-silent-death',
  'Art of Silent Death',
  0,
  'He may fight bare-handed as if with two weapons, causing critical hits on 5 or 6. With fighting claws he has those critical hits, and one more attack still.',
  {
    melee: { grip: 'pair' },
    swings(swings, warrior) {
      if (isA(mainWeaponOf(warrior), fightingClaws)) addAttack(swings, warrior);
    },
    attacking(attack) {
      if (attack.source.id === silentDeath.id || isA(attack.source, fightingClaws))
        attack.criticalOn = 5;
    },
  },
);

export const skavenSkills = skillList('skaven', 'Skaven', [
  blackHunger,
  tailFighting,
  wallRunner,
  infiltration,
  silentDeath,
]);
