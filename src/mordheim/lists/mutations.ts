import { adjusted } from '../../warhammer/profile.ts';
import { plainAttack } from '../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../battle/battle.ts';
import { defineItem, type Item, type Melee } from '../battle/equipment.ts';
import { toothAndClaw } from '../battle/hands.ts';
import { takeHits } from '../battle/harm.ts';
import { has } from '../battle/special.ts';
import { opponentsOf, touching } from '../battle/warriors.ts';
import { blowsOf } from './define.ts';

const daemonSoul: Item = defineItem({
  id: 'daemon-soul',
  name: 'Daemon soul',
  explanation: 'Shrugs off a spell or a prayer on 4+.',
  says: 'The daemon in {who} fights the magic',
  cost: 20,
  resists: (_, who, ctx) => ctx.dice.atLeast(4, { rule: daemonSoul, who }),
});

/** A growth that makes one extra attack of its own. */
function growth(item: Item, melee: Omit<Melee, 'grip'>): Item {
  const weapon = blowsOf(item, melee);
  return defineItem<Item>({ ...item, swings: (swings) => swings.push({ weapon }) });
}

growth(
  {
    id: 'great-claw',
    name: 'Great claw',
    explanation: 'That arm holds nothing, and makes an extra attack at +1 Strength.',
    cost: 50,
    arms: -1,
  },
  { adjust: (attack) => (attack.strength += 1) },
);

growth(
  {
    id: 'scorpion-tail',
    name: 'Scorpion tail',
    explanation: 'An extra attack at Strength 5, or 2 against those immune to poison.',
    cost: 40,
  },
  {
    ownStrength: true,
    adjust: (attack) => (attack.strength = has(attack.victim, 'immuneToPoison') ? 2 : 5),
  },
);

defineItem({
  id: 'cloven-hoofs',
  name: 'Cloven hoofs',
  explanation: '+1 Movement.',
  cost: 40,
  profile: (profile) => adjusted(profile, { M: 1 }),
});

defineItem({
  id: 'tentacle',
  name: 'Tentacle',
  explanation: 'One opponent loses an attack, though never his last.',
  ruling: 'It grips the opponent with the most attacks, and takes one from his main weapon.',
  cost: 35,
  opposingSwings(swings, mutant, opponent, battle) {
    const armed = ({ profile, hands }: Warrior): number => profile.A + hands.length;
    const gripped = opponentsOf(battle, mutant).sort((a, b) => armed(b) - armed(a))[0];
    if (opponent === gripped && swings.length > 1) swings.shift();
  },
});

function lashOut(battle: Battle, ctx: Referee, who: Warrior, rule: Item, strength: number): void {
  for (const whom of touching(battle, who)) {
    ctx.note({ rule, who, whom });
    takeHits(battle, ctx, plainAttack('hazard', rule, who, whom, strength), 1);
  }
}

const blackblood: Item = defineItem({
  id: 'blackblood',
  name: 'Blackblood',
  explanation: 'When he is wounded in combat, everyone touching him takes a Strength 3 hit.',
  says: 'The black blood of {who} spatters {whom}',
  cost: 30,
  wounded(attack, mutant, battle, ctx) {
    if (attack.kind === 'blow') lashOut(battle, ctx, mutant, blackblood, 3);
  },
});

const spines: Item = defineItem({
  id: 'spines',
  name: 'Spines',
  explanation:
    'At the start of each round of combat, everyone touching him takes a Strength 1 hit.',
  says: 'The spines of {who} prick {whom}',
  cost: 35,
  combatStarts: (mutant, battle, ctx) => lashOut(battle, ctx, mutant, spines, 1),
});

defineItem({
  id: 'extra-arm',
  name: 'Extra arm',
  explanation:
    'Holds one more one-handed weapon, shield or buckler. One of the Possessed simply gains an attack.',
  cost: 40,
  arms: 1,
  swings(swings, mutant) {
    if (has(mutant, 'naturalWeapons')) swings.push({ weapon: toothAndClaw });
  },
});

export const hideous: Item = defineItem({
  id: 'hideous',
  name: 'Hideous',
  explanation: 'Causes fear.',
  cost: 40,
  traits: ['causesFear'],
});
