import { COVER } from '../../battle/aiming.ts';
import { plainAttack } from '../../battle/attack.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../battle/battle.ts';
import { defineItem, type Item, type Missile, type Weapon } from '../../battle/equipment.ts';
import { isHero } from '../../battle/experience.ts';
import { heldBy } from '../../battle/hands.ts';
import { takeHits } from '../../battle/harm.ts';
import { spaceOf } from '../../battle/space.ts';
import { has } from '../../battle/special.ts';
import { onTable, within } from '../../battle/warriors.ts';
import { sum } from '../../../engine/collections.ts';
import { hasUsedUp, loseItem, useUp } from '../belongings.ts';
import { item } from '../define.ts';
import { ITEMS } from '../known.ts';
import { changeSave } from '../weapons.ts';
import { burning, kindle, KINDLED } from './fire.ts';
import { throwsOf } from './thrown.ts';

// The weapons and armour of the Annual and of Empire in Flames.

export const horsemansHammer: Weapon = defineItem({
  id: 'horsemans-hammer',
  name: 'Horseman’s hammer',
  explanation: '+1 Strength, or +2 on a mounted charge. Takes both hands.',
  cost: 12,
  melee: {
    grip: 'twoHands',
    adjust: (attack, wielder) =>
      (attack.strength += wielder.turn.charged && has(wielder, 'mounted') ? 2 : 1),
  },
});

export const brazierIron: Weapon = defineItem({
  id: 'brazier-iron',
  name: 'Brazier iron',
  explanation: '+1 Strength, and each hit sets the victim on fire on 5+. Takes both hands.',
  ruling: 'Any Witch Hunter who may use a double-handed weapon may use it.',
  says: '{who} showers {whom} with coals',
  outcomes: KINDLED,
  needs: [burning],
  cost: 35,
  fiery: true,
  melee: { grip: 'twoHands', adjust: (attack) => (attack.strength += 1) },
  landsBlows({ source, victim }, hits, who, battle, ctx) {
    if (source.id !== brazierIron.id) return false;
    for (let left = hits; left > 0; left--) kindle(battle, ctx, brazierIron, 5, who, victim);
    return false;
  },
});

export const swordBreaker: Weapon = defineItem({
  id: 'sword-breaker',
  name: 'Sword breaker',
  explanation: 'Can parry. After a parry, a 4+ breaks the weapon that was parried.',
  ruling:
    'Hits that were rolled with the broken weapon stand. A Hero’s is gone for good; anyone else has another by the next battle. Pistols and magical artefacts do not break.',
  says: '{who} traps the weapon of {whom} ({weapon})',
  outcomes: { passed: 'it snaps', failed: 'it slips free' },
  cost: 30,
  parry: 'blade',
  melee: { grip: 'oneHand' },
  befalls(happening, who, battle, ctx) {
    if (happening.kind !== 'parries' || !heldBy(who).includes(this.id)) return;
    const { attacker: whom, source } = happening.attack;
    if (!whom?.equipment.includes(source.id) || ITEMS[source.id]?.category === 'artefact') return;
    const facts = { weapon: source.id };
    if (!ctx.dice.atLeast(4, { rule: swordBreaker, who, whom, facts })) return;
    const { usedUp } = whom;
    loseItem(battle, whom, source);
    if (!isHero(whom)) whom.usedUp = usedUp;
  },
});

function hasCharged({ locked, turn, counters }: Warrior): boolean {
  return locked ? counters[pavise.id] === 1 : turn.charged;
}

export const pavise: Item = item(
  'pavise',
  'Pavise',
  25,
  'He is in cover against missiles, and moves at half pace. In combat it is a shield, unless he charged.',
  {
    ruling:
      'Half his Movement is rounded up. He turns it to face any charge. Whoever may use a shield may use it.',
    armour: true,
    guard: 'shield',
    profile: (profile) => ({ ...profile, M: Math.ceil(profile.M / 2) }),
    combatStarts(who) {
      if (!who.locked) setCounter(who, pavise.id, Number(who.turn.charged));
    },
    defending(attack, who) {
      const { kind, attacker, hitModifiers } = attack;
      if (kind === 'blow' && heldBy(who).includes(pavise.id) && !hasCharged(who))
        changeSave(attack, 'shield', 1);
      if (kind !== 'shot' || (attacker && has(attacker, 'shooting:ignoresCover'))) return;
      if (!hitModifiers.includes(COVER)) hitModifiers.push(COVER);
    },
  },
);

const BLAST = 1;

function explode(battle: Battle, ctx: Referee, who: Warrior, whom: Warrior): void {
  const bystanders = spaceOf(ctx).which(
    { rule: fireBomb, prompt: `Who is within ${BLAST}" of ${whom.card.name}?` },
    onTable(battle).filter((other) => other !== whom),
    (other) => within(BLAST, whom, other),
  );
  const blast = plainAttack('hazard', fireBomb, who, whom, 4);
  blast.ignoresArmour = true;
  takeHits(battle, ctx, blast, ctx.dice.d3({ rule: fireBomb, who, whom }));
  for (const other of bystanders)
    takeHits(battle, ctx, plainAttack('hazard', fireBomb, who, other, 3), 1);
}

const BOMB: Omit<Missile, 'range'> = {
  strength: 0,
  mishap(_, who, battle, ctx) {
    explode(battle, ctx, who, who);
    return false;
  },
};

export const fireBomb: Item = item(
  'fire-bomb',
  'Fire bomb',
  35,
  `One throw, at up to twice his Strength in inches, with no penalty for range or moving. A hit is D3 hits of Strength 4 with no armour save, and one of Strength 3 on everyone within ${BLAST}". On a 1 to hit it goes off in his hand.`,
  {
    says: 'The fire bomb bursts on {whom}',
    fiery: true,
    feats(stage, who, battle) {
      if (stage !== 'shooting' || hasUsedUp(who, fireBomb)) return [];
      const worth = (enemy: Warrior): number =>
        sum(onTable(battle), (other) => {
          if (!within(BLAST, enemy, other)) return 0;
          return other === enemy ? 0.9 : other.side === who.side ? -0.5 : 0.3;
        });
      return throwsOf(battle, who, fireBomb, { ...BOMB, range: 2 * who.profile.S }, worth);
    },
    fired({ weapon, shooter: who }, whom, _, battle, ctx) {
      if (weapon.id !== fireBomb.id) return;
      useUp(who, fireBomb);
      if (whom?.place === 'table') explode(battle, ctx, who, whom);
    },
  },
);
