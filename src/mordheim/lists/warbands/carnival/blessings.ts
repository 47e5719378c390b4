import { adjusted } from '../../../../warhammer/profile.ts';
import type { Referee, Warrior } from '../../../battle/battle.ts';
import { defineItem, type Item } from '../../../battle/equipment.ts';
import { changeHit, isLiving } from '../../attacks.ts';
import { remember } from '../../belongings.ts';
import { item, special } from '../../define.ts';
import { hideous } from '../../mutations.ts';
import type { Ware } from '../../types.ts';
import { ware } from '../../wares.ts';

export const streamOfCorruption = item(
  'stream-of-corruption',
  'Stream of Corruption',
  25,
  'A shooting attack: range 6", Strength 3, no armour save.',
  {
    missile: { range: 6, strength: 3, adjust: (attack) => (attack.ignoresArmour = true) },
  },
);

const rotting = special(
  'rotting',
  'Rotting',
  'He has Nurgle’s Rot. Before each battle he tests Toughness or loses a point of it for good, and dies at 0. A 6 also infects a comrade.',
  {
    aka: ['Infected with Nurgle’s Rot'],
    between: { rots: true },
    says: '{who} catches Nurgle’s Rot',
  },
);

export function canCatchTheRot(warrior: Warrior): boolean {
  return (
    isLiving(warrior) &&
    !warrior.aftermath.includes(rotting.id) &&
    !warrior.rules.includes(rotting.id) &&
    !warrior.rules.includes(nurglesRot.id)
  );
}

export function infect(ctx: Referee, who: Warrior): void {
  remember(who, rotting);
  ctx.note({ rule: rotting, who });
}

export const nurglesRot: Item = item(
  'nurgles-rot',
  'Nurgle’s Rot',
  50,
  'He is immune to poison. A 6 to wound in combat infects a living victim with the Rot.',
  {
    traits: ['immuneToPoison'],
    befalls(event, _who, _battle, ctx) {
      if (event.kind !== 'wounds' || !event.wounds.six) return;
      const { kind, victim } = event.attack;
      if (kind === 'blow' && canCatchTheRot(victim)) infect(ctx, victim);
    },
  },
);

export const cloudOfFlies = item(
  'cloud-of-flies',
  'Cloud of Flies',
  25,
  'Enemies are -1 to hit him in combat.',
  {
    defending(attack) {
      if (attack.kind === 'blow') changeHit(attack, 'cloud of flies', -1);
    },
  },
);

const bloatedFoulness = item(
  'bloated-foulness',
  'Bloated Foulness',
  40,
  '+1 Wound, +1 Toughness and -1 Movement.',
  {
    profile: (profile) => adjusted(profile, { W: 1, T: 1, M: -1 }),
  },
);

const markOfNurgle = item(
  'mark-of-nurgle',
  'Mark of Nurgle',
  35,
  '+1 Wound, and he is immune to poison.',
  {
    traits: ['immuneToPoison'],
    profile: (profile) => adjusted(profile, { W: 1 }),
  },
);

const hideousBlessing = defineItem({ aka: ['Hideous'], ...hideous, id: 'hideous-blessing' });

export const BLESSINGS: readonly Ware[] = [
  streamOfCorruption,
  nurglesRot,
  cloudOfFlies,
  bloatedFoulness,
  markOfNurgle,
  hideousBlessing,
].map((blessing) => ware(blessing, { category: 'blessing' }));
