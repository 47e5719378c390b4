import { definePart } from '../../../engine/rule.ts';
import type { Attack } from '../../battle/attack.ts';
import type { SpecialRule } from '../../battle/special.ts';
import type { Downtime } from '../../downtime.ts';
import { changeHit, weaponOf } from '../attacks.ts';
import { special } from '../define.ts';
import { unliving } from '../natures.ts';
import { defineHiredSword } from '../pack.ts';
import { commonSkills, row } from '../rows.ts';
import { RAPIERS } from '../warbands/rapier.ts';

function isCoated(attack: Attack): boolean {
  const { id, melee } = weaponOf(attack);
  return id === 'rapier' || (melee?.firedFrom ?? id) === 'crossbow-pistol';
}

const vampireHunter: SpecialRule = special(
  'marianna-vampire-hunter',
  'Fighting Undead',
  'Vampires hate her. Against them, a 6 to hit with her rapier or her crossbow pistol wounds with no roll.',
  {
    ruling: 'Both hold although a Vampire is immune to psychology and to poison.',
    attacking(attack) {
      attack.poisoned ||= attack.victim.card.kind === 'vampire' && isCoated(attack);
    },
    defending(attack) {
      const { kind, attacker } = attack;
      if (kind === 'blow' && attacker?.card.kind === 'vampire' && !attacker.locked)
        attack.rerollMisses ??= vampireHunter;
    },
  },
);

const noctu = special('noctu', 'The Noctu', 'Missiles are -1 to hit her.', {
  defending(attack) {
    if (attack.kind === 'shot') changeHit(attack, 'the Noctu', -1);
  },
});

const minions = special(
  'serutats-minions',
  'Serutat’s minions',
  'The battle goes on for D3 turns, and the enemy places them within 2D6" of her: on 1-2 D3+1 Zombies, on 3-4 D3+1 Ghouls, and on 5-6 a Vampire with a sword and light armour, and two Ghouls. They make for her.',
  { playedAtTable: true },
);

function isRescued(time: Downtime): boolean {
  const prompt = `Serutat’s minions have caught ${time.member.name}. If you play that out, does she survive, with one of them put out of action by the rest of the warband?`;
  return (
    time.choose(minions, prompt, [
      { id: 'no', label: 'No, or it is not played', worth: 1 },
      { id: 'yes', label: 'Yes', worth: 0 },
    ]).id === 'yes'
  );
}

const past: SpecialRule = special(
  'marianna-past',
  'You can never escape your past',
  'After a battle in which she was not put out of action, she leaves on 1-3 and stays on 4-5. On a 6 Serutat’s minions attack: if the warband puts one out of action and she survives, she asks no upkeep, and otherwise she leaves.',
  {
    says: '{who} looks over her shoulder',
    between: {
      deed(time) {
        if (time.battle?.isOutOfAction !== false) return;
        const face = time.dice.total(1, time.about(past));
        if (face === 4 || face === 5) return;
        if (face === 6 && isRescued(time)) return time.waiveUpkeep();
        time.note(time.about(fleeing));
        time.leave();
      },
    },
  },
);

const fleeing = definePart(past, 'leaves', '{who} leaves the warband, a step ahead of Serutat');

export const marianna = defineHiredSword({
  source: 'Town Cryer 22',
  grade: '1a',
  famous: true,
  warrior: row('marianna', 'Countess Marianna Chevaux', 150, '6 6 6 4 4 2 9 3 9', {
    emblem: 'bleeding-heart',
    aka: ['Marianna', 'Marianna Chevaux', 'Countess Marianna Chevaux, Vampire Assassin'],
    skills: commonSkills(
      'combat-master step-aside leap acrobat lightning-reflexes dodge jump-up scale-sheer-surfaces',
    ),
    rules: [unliving, vampireHunter, noctu, past, minions],
  }),
  serves: { not: ['tag:sigmarite', 'tag:undead', 'tag:elf', 'tag:orc'] },
  upkeep: 75,
  rating: 90,
  kits: ['rapier dagger throwing-knives crossbow-pistol'],
  items: RAPIERS,
});
