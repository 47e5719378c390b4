import type { DiceTable } from '../../../engine/dice.ts';
import { definePart } from '../../../engine/rule.ts';
import { solidBeside } from '../../../table/footing.ts';
import { direction, offset } from '../../../table/geometry.ts';
import { adjusted } from '../../../warhammer/profile.ts';
import { bar, whyNot } from '../../battle/actions.ts';
import type { Injury } from '../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../battle/battle.ts';
import { canCharge } from '../../battle/charge-plan.ts';
import type { Item } from '../../battle/equipment.ts';
import { reveal } from '../../battle/hiding.ts';
import { walkOf } from '../../battle/movement.ts';
import { isFrenzied, rekindleFrenzy } from '../../battle/psychology.ts';
import { askForSite } from '../../battle/siting.ts';
import { has } from '../../battle/special.ts';
import { transport } from '../../battle/travel.ts';
import {
  canSee,
  enemiesOf,
  isEnemy,
  isEngaged,
  isStanding,
  nearest,
  onTable,
  sightBetween,
  within,
} from '../../battle/warriors.ts';
import { addAttack, addWard, changeInjury, strengthenBlow } from '../attacks.ts';
import { chargeAt, easedOf, isAtLiberty, routeToFriend, setUpon } from '../compulsions.ts';
import { item } from '../define.ts';
import { elfBow } from '../missiles.ts';

item(
  'boots-and-rope-of-pieter',
  'Boots and Rope of Pieter',
  0,
  'No ground slows him. He climbs twice his Movement and jumps down 12", and tests only to jump a gap.',
  {
    ruling: 'A climb still begins where he starts his move.',
    climbRate: 2,
    highestJump: 12,
    footing: (piece) => easedOf(piece, () => true),
    trials: (trials, { means }) => (means === 'leap' ? trials : []),
  },
);

const MERCY: DiceTable<Injury> = [
  [3, 'stunned'],
  [6, 'outOfAction'],
];

item(
  'misericordia',
  'The Count of Ventimiglia’s Misericordia',
  0,
  'A magical sword. Its injury rolls are stunned on 1-3, and out of action on 4-6.',
  {
    parry: 'blade',
    melee: {
      grip: 'oneHand',
      adjust: (attack) => Object.assign(attack, { injuries: MERCY, magical: true }),
    },
  },
);

const plateMail: Item = item(
  'attlas-plate-mail',
  'Att’la’s Plate Mail',
  0,
  'Saves on 4+, and gives +1 Wound. No spell affects him, and he can walk through walls.',
  {
    ruling:
      'Walking through walls is a move of its own, on the ground, and is never a run or a charge.',
    outcomes: { resists: 'The spell breaks on the mail of {who}' },
    armour: true,
    profile: (profile) => adjusted(profile, { W: 1 }),
    defending: (attack) => (attack.armour = Math.min(attack.armour, 4)),
    avoids(threat, who, ctx) {
      if (threat.kind !== 'spell' || threat.spell.prayer) return false;
      ctx.note({ rule: plateMail, who, outcome: 'resists' });
      return true;
    },
    feats(stage, who, battle) {
      if (stage !== 'moves' || who.z !== 0 || !isAtLiberty(battle, who)) return [];
      if (!solidBeside(battle.table, who, walkOf(who) - 2 * who.radius, () => true)) return [];
      const enemy = nearest(who, enemiesOf(battle, who));
      const perform = (ctx: Referee): void => {
        const inches = walkOf(who);
        const siting = {
          radius: who.radius,
          area: { x: who.x, y: who.y, radius: inches },
          clearOfWarriors: 0,
          friendsOf: who.side,
        };
        const asking = {
          side: who.side,
          rule: plateMail,
          prompt: `Where does ${who.card.name} come out?`,
        };
        const at = askForSite(
          battle,
          ctx,
          asking,
          siting,
          enemy ? offset(who, direction(who, enemy), inches) : who,
        );
        bar(who, 'walked through a wall', 'move');
        reveal(ctx, who);
        if (at) transport(battle, ctx, who, at, throughTheWall);
      };
      const worth = enemy && within(12, who, enemy) && !canSee(battle, who, enemy) ? 0.1 : 0;
      return [
        { id: plateMail.id, rule: plateMail, label: 'Walk through the wall', worth, perform },
      ];
    },
  },
);

const throughTheWall = definePart(plateMail, 'move', '{who} walks {inches}" through the wall');

function whyNotSeek(shooter: Warrior, target: Warrior, battle: Battle): string | undefined {
  if (has(target, 'elf')) return 'the bow will not harm an Elf';
  const isDwarfInView = (enemy: Warrior): boolean =>
    has(enemy, 'dwarf') &&
    within(elfBow.missile.range, shooter, enemy) &&
    !isEngaged(battle, enemy) &&
    !enemy.hidden &&
    sightBetween(battle, shooter, enemy).seen;
  return !has(target, 'dwarf') && enemiesOf(battle, shooter).some(isDwarfInView)
    ? 'the bow seeks a Dwarf'
    : undefined;
}

item(
  'bow-of-seeking',
  'Bow of Seeking',
  0,
  'A magical Elf bow that always hits on 2+, at any enemy in sight, with +1 to injury rolls. It must shoot a Dwarf if it can, and never an Elf.',
  {
    missile: {
      ...elfBow.missile,
      picksTarget: true,
      whyNotAt: whyNotSeek,
      adjust(attack, shooter, battle) {
        elfBow.missile.adjust?.(attack, shooter, battle);
        attack.hitsOn = 2;
        attack.magical = true;
        changeInjury(attack, 'Bow of Seeking', 1);
      },
    },
  },
);

const hood: Item = item(
  'executioners-hood',
  'Executioner’s Hood',
  0,
  'He is always frenzied, has +1 Strength in combat and never leaves one. If anyone, friend or foe, is down within his charge at the start of his turn, he charges the closest.',
  {
    ruling: 'He fights a friend for one round, at once.',
    says: '{who} goes to finish off {whom}',
    traits: ['frenzied', 'neverAlone'],
    befalls({ kind }, wearer) {
      if (kind === 'downed') rekindleFrenzy(wearer);
    },
    attacking: (attack) => strengthenBlow(attack, 1),
    forbids: (action, wearer, battle) =>
      action === 'move' && isEngaged(battle, wearer) ? 'never leaves a fight' : undefined,
    turnStarts(who, battle, ctx) {
      if (!isAtLiberty(battle, who) || whyNot(battle, who, 'charge')) return;
      const inReach = (other: Warrior): boolean =>
        isEnemy(who, other)
          ? canCharge(battle, who, other)
          : routeToFriend(battle, who, other) !== undefined;
      const whom = nearest(
        who,
        onTable(battle).filter((other) => !isStanding(other) && inReach(other)),
      );
      if (!whom) return;
      ctx.note({ rule: hood, who, whom, ruled: !isEnemy(who, whom) });
      if (isEnemy(who, whom)) return chargeAt(battle, ctx, who, whom);
      setUpon(battle, ctx, who, whom);
      bar(who, 'charged this turn', 'move', 'shoot', 'hide');
    },
  },
);

const eyeOfNumas: Item = item(
  'all-seeing-eye-of-numas',
  'All-seeing Eye of Numas',
  0,
  'He sees everyone, and has a further unmodified 6+ save against blows and shots. Animals that fight him are frenzied. He rolls two exploration dice.',
  {
    between: { exploration: 'extraDie' },
    ruling:
      'No enemy can hide while he stands. He may charge or cast at those out of sight, but not shoot through walls. Animals simply double their attacks.',
    says: '{who} looks into the Eye of Numas for the blow',
    outcomes: { saved: 'foreseen and avoided', fails: 'not foreseen' },
    traits: ['allSeeing'],
    defending(attack) {
      if (attack.kind === 'blow' || attack.kind === 'shot') addWard(attack, eyeOfNumas, 6);
    },
    opposingSwings(swings, _, beast) {
      if (!has(beast, 'animal') || has(beast, 'immuneToPsychology') || isFrenzied(beast)) return;
      for (let i = 0; i < beast.profile.A; i++) addAttack(swings, beast);
    },
  },
);
