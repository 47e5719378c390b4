import { sum } from '../../../../engine/collections.ts';
import { defineRule } from '../../../../engine/rule.ts';
import type { Spot } from '../../../../table/geometry.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import { spotsBeside } from '../../../battle/approach.ts';
import { arrange } from '../../../battle/arranging.ts';
import { plainAttack } from '../../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { daresToCharge, strikeHome } from '../../../battle/charging.ts';
import { setDown } from '../../../battle/deployment.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import { fleeFrom } from '../../../battle/fleeing.ts';
import { takeHits } from '../../../battle/harm.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { enlist } from '../../../battle/muster.ts';
import { askForSite } from '../../../battle/siting.ts';
import { has, rulesOf } from '../../../battle/special.ts';
import { affects, defineSpell, type Casting, type Spell } from '../../../battle/spell.ts';
import { transport } from '../../../battle/travel.ts';
import {
  isEngaged,
  isStanding,
  opponentsAt,
  opponentsOf,
  touching,
} from '../../../battle/warriors.ts';
import { GIANT_RAT } from '../../creatures.ts';
import { cardOf } from '../../list.ts';
import { defineLore } from '../../spells/lore.ts';
import { d3Hits } from '../../spells/patterns.ts';
import {
  around,
  countingHits,
  endSpell,
  firstInPath,
  smite,
  tell,
  whyNotEnemy,
  whyNotLand,
  worthOfArriving,
  worthOfHits,
} from '../../spells/workings.ts';

const SPLASH = 2;

/** Whoever it strikes, and then those that it splashes. */
function scorched(casting: Casting): [Warrior, ...Warrior[]] {
  const first = firstInPath(casting);
  return [first, ...around(casting.battle, first, SPLASH)];
}

const warpfire: Spell = defineSpell({
  id: 'warpfire',
  name: 'Warpfire',
  explanation:
    'The first model in its path, within 8", takes D3 Strength 4 hits. Everyone within 2" of him takes a Strength 3 hit.',
  fiery: true,
  difficulty: 8,
  aim: 'model',
  range: 8,
  whyNot: whyNotEnemy,
  catches: scorched,
  worth(casting) {
    const [first, ...splashed] = scorched(casting);
    const splash = sum(splashed, (other) => worthOfHits(casting, other, 3));
    return worthOfHits(casting, first, 4, 2) + splash;
  },
  cast(casting, ctx) {
    const [first, ...splashed] = scorched(casting);
    smite(ctx, warpfire, casting, first, {
      strength: 4,
      hits: d3Hits(ctx),
    });
    for (const other of splashed) smite(ctx, warpfire, casting, other, { strength: 3 });
  },
});

const BROOD = [1, 2, 3].map((n) => cardOf(GIANT_RAT, `Summoned Rat ${n}`));

const brood = defineRule({
  id: 'children-of-the-horned-rat.rat',
  name: 'Summoned rats',
  explanation: 'They last for this battle only, and do not count towards the warband’s size.',
  says: '{who} crawls out of the dark',
});

function placeOfRat(battle: Battle, ctx: Referee, who: Warrior, rat: Warrior): Spot | undefined {
  const area = { x: who.x, y: who.y, radius: childrenOfTheHornedRat.range + who.radius };
  if (who.z !== 0)
    return arrange(battle, [rat], { areas: [area], clearOfEnemies: 0 }, who)?.[0]?.at;
  const asking = { side: who.side, rule: brood, prompt: `Where does ${rat.card.name} appear?` };
  const siting = { area, radius: rat.radius, clearOfWarriors: 0, friendsOf: who.side };
  return askForSite(battle, ctx, asking, siting, who);
}

function summonRats(who: Warrior, battle: Battle, ctx: Referee): void {
  if (who.place !== 'table') return;
  removeEffect(battle, who, childrenOfTheHornedRat);
  const count = ctx.dice.d3({ rule: childrenOfTheHornedRat, who });
  for (const card of BROOD.slice(0, count)) {
    const rat = enlist(battle, who.owner, card, true);
    const at = placeOfRat(battle, ctx, who, rat);
    if (at) setDown(battle, ctx, rat, at, brood);
    else battle.warriors.pop();
  }
}

const childrenOfTheHornedRat: Spell = defineSpell({
  id: 'children-of-the-horned-rat',
  name: 'Children of the Horned Rat',
  explanation:
    'Before the battle, with no roll to cast, D3 Giant Rats appear within 6" of the caster.',
  ruling:
    'They are placed on the ground, or beside him if he is above it. If he starts in reserve, they come in his first shooting phase on the table.',
  says: '{who} calls up rats',
  difficulty: 0,
  aim: 'self',
  range: 6,
  whyNot: () => 'it casts itself, once',
  worth: () => 0,
  cast: ({ battle, caster }, ctx) => summonRats(caster, battle, ctx),
  afterSetUp: summonRats,
  shootingStarts: summonRats,
});

const gnawdoom: Spell = defineSpell({
  id: 'gnawdoom',
  name: 'Gnawdoom',
  explanation: 'A model within 8" takes 2D6 Strength 1 hits.',
  difficulty: 7,
  aim: 'model',
  range: 8,
  whyNot: whyNotEnemy,
  worth: (casting) => worthOfHits(casting, casting.target, 1, 7),
  cast(casting, ctx) {
    smite(ctx, gnawdoom, casting, casting.target, {
      strength: 1,
      hits: (whom) => ctx.dice.total(2, { rule: countingHits, whom }),
    });
  },
});

/** Where he fights his target from: where he stands, if they touch already. */
function landingBeside({ battle, caster, target }: Casting): Spot | undefined {
  if (opponentsOf(battle, caster).includes(target)) return caster;
  return spotsBeside(caster, target)
    .map((spot) => ({ ...spot, z: Math.max(0, spot.z) }))
    .find((spot) => !whyNotLand(battle, caster, spot));
}

function whyNotCharge(casting: Casting): string | undefined {
  const { battle, caster, target } = casting;
  const opponents = opponentsOf(battle, caster);
  if (opponents.includes(target)) return undefined;
  if (opponents.some(isStanding)) return 'he cannot leave the combat that he is in';
  const [warded] = rulesOf(target).wardsOff.flatMap((rule) => rule.wardsOff(caster) ?? []);
  if (warded) return `${target.card.name} is ${warded}`;
  return landingBeside(casting) ? undefined : 'there is no room beside that enemy';
}

const blackFury: Spell = defineSpell({
  id: 'black-fury',
  name: 'Black Fury',
  explanation:
    'The caster charges an enemy within 12", whatever is in the way, with +2 Attacks and +1 Strength for that round.',
  ruling:
    'It is a charge in all else: he tests for fear, and cannot leave a combat. Cast at an enemy that he is fighting, it gives him only the Attacks and Strength.',
  says: '{who} hurtles {inches}" in a black fury',
  difficulty: 8,
  aim: 'model',
  range: 12,
  whyNot: (casting) => whyNotEnemy(casting) ?? whyNotCharge(casting),
  worth: (casting) =>
    0.3 + worthOfArriving(casting.battle, casting.caster, landingBeside(casting)!),
  catches: ({ caster }) => [caster],
  profile: (profile) => adjusted(profile, { A: 2, S: 1 }),
  turnEnds: (sorcerer, battle, ctx) => endSpell(battle, ctx, blackFury, sorcerer),
  cast(casting, ctx) {
    const { battle, caster, target } = casting;
    addEffect(battle, caster, blackFury, caster);
    if (opponentsOf(battle, caster).includes(target)) return tell(ctx, blackFury, caster, 'holds');
    const spot = landingBeside(casting)!;
    if (
      daresToCharge(battle, ctx, caster, target, opponentsAt(battle, caster, spot)) &&
      transport(battle, ctx, caster, spot, blackFury)
    )
      strikeHome(battle, ctx, caster);
  },
});

function beholders({ battle, caster }: Casting): Warrior[] {
  return touching(battle, caster).filter(isStanding);
}

const eyeOfTheWarp: Spell = defineSpell({
  id: 'eye-of-the-warp',
  name: 'Eye of the Warp',
  explanation:
    'Every standing model touching the caster tests Leadership, or takes a Strength 3 hit and flees 2D6".',
  ruling:
    'The hit takes the place of any parting blow. Those who never leave a fight take it but stay.',
  parts: true,
  says: '{who} meets the Eye of the Warp',
  difficulty: 8,
  aim: 'self',
  range: 0,
  whyNot: ({ battle, caster }) =>
    isEngaged(battle, caster) ? undefined : 'no enemy is touching him',
  catches: beholders,
  worth: (casting) =>
    sum(beholders(casting), ({ side }) => (side === casting.caster.side ? -0.6 : 0.5)),
  cast(casting, ctx) {
    const { battle, caster } = casting;
    for (const victim of beholders(casting)) {
      if (
        !affects(eyeOfTheWarp, victim, ctx) ||
        passesLeadership(battle, ctx, victim, eyeOfTheWarp)
      )
        continue;
      takeHits(battle, ctx, plainAttack('spell', eyeOfTheWarp, caster, victim, 3), 1);
      if (isStanding(victim) && !has(victim, 'immuneToPsychology'))
        fleeFrom(battle, ctx, victim, [caster]);
    }
  },
});

const sorcerersCurse: Spell = defineSpell({
  id: 'sorcerers-curse',
  name: 'Sorcerer’s Curse',
  explanation:
    'Until the end of his own next turn, a model within 12" must re-roll his successful hits and armour saves.',
  difficulty: 6,
  aim: 'model',
  range: 12,
  whyNot: whyNotEnemy,
  worth: ({ battle, target }) =>
    0.05 * target.profile.A + (isStanding(target) && isEngaged(battle, target) ? 0.3 : 0),
  attacking: (attack) => (attack.rerollHits = sorcerersCurse),
  defending: (attack) => (attack.rerollSaves = sorcerersCurse),
  turnEnds(victim, battle, ctx) {
    if (victim.side === battle.side) endSpell(battle, ctx, sorcerersCurse, victim);
  },
  cast({ battle, caster, target }, ctx) {
    if (!affects(sorcerersCurse, target, ctx)) return;
    addEffect(battle, target, sorcerersCurse);
    tell(ctx, sorcerersCurse, target, 'holds', caster);
  },
});

export const magicOfTheHornedRat = defineLore(
  'magic-of-the-horned-rat',
  'Magic of the Horned Rat',
  [warpfire, childrenOfTheHornedRat, gnawdoom, blackFury, eyeOfTheWarp, sorcerersCurse],
);
