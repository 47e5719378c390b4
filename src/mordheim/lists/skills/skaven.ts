import { adjusted } from '../../../warhammer/profile.ts';
import { plainAttack } from '../../battle/attack.ts';
import type { Referee } from '../../battle/battle.ts';
import { addEffect, hasEffect, removeEffect } from '../../battle/effects.ts';
import type { Item } from '../../battle/equipment.ts';
import { mainWeaponOf } from '../../battle/hands.ts';
import { takeHits } from '../../battle/harm.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { isEngaged } from '../../battle/warriors.ts';
import { addAttack } from '../attacks.ts';
import { lengthenMove, sneakIn, SNEAKING } from '../compulsions.ts';
import { item, special } from '../define.ts';
import { fightingClaws } from '../weapons.ts';
import { CLIMBS_FREELY } from './speed.ts';

const ravening: SpecialRule = special(
  'Ravening',
  'The Black Hunger gives him +1 Attack. When the turn ends he takes D3 Strength 3 hits, with no armour save.',
  {
    says: 'The hunger gnaws at {who}',
    profile: (profile) => adjusted(profile, { A: 1 }),
    turnEnds(who, battle, ctx) {
      removeEffect(battle, who, ravening);
      const attack = plainAttack('hazard', ravening, undefined, who, 3);
      attack.ignoresArmour = true;
      takeHits(battle, ctx, attack, ctx.dice.d3({ rule: ravening, who }));
    },
  },
);

const blackHunger: SpecialRule = special(
  'Black Hunger',
  'At the start of his turn he may take +1 Attack and D3" more movement, and pay with D3 Strength 3 hits at its end.',
  {
    says: '{who} gives way to the Black Hunger',
    feats(stage, who, battle) {
      if (stage !== 'charges' || who.turn.barred.move || hasEffect(who, ravening)) return [];
      const perform = (ctx: Referee): void => {
        lengthenMove(who, ctx.dice.d3({ rule: blackHunger, who }));
        addEffect(battle, who, ravening);
      };
      const worth = who.wounds > 2 && isEngaged(battle, who) ? 0.1 : 0;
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

special('Tail Fighting', 'His tail holds one more weapon, for one more attack, or a shield.', {
  ruling: 'It is played as a third hand.',
  arms: 1,
});

special('Wall Runner', 'He climbs with no test.', CLIMBS_FREELY);

const infiltration: SpecialRule = special(
  'Infiltration',
  'Once the enemy has deployed, he may go anywhere that is out of their sight and over 12" from them.',
  {
    ruling: `${SNEAKING} Rival infiltrators go in seat order.`,
    afterSetUp: (who, battle, ctx) =>
      sneakIn(battle, ctx, who, infiltration, { clearOfWarriors: 12, unseen: true }),
  },
);

const silentDeath: Item = item(
  'Art of Silent Death',
  0,
  'He may fight bare-handed as if with two weapons, causing critical hits on 5 or 6. With fighting claws he has those critical hits, and one more attack still.',
  {
    melee: { grip: 'pair' },
    swings(swings, warrior) {
      if (mainWeaponOf(warrior) === fightingClaws) addAttack(swings, warrior);
    },
    attacking(attack) {
      if (attack.source.id === silentDeath.id || attack.source.id === fightingClaws.id)
        attack.criticalOn = 5;
    },
  },
);
