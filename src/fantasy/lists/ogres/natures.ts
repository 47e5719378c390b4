import type { Modifier } from '../../../engine/event.ts';
import { modelWithin } from '../../battle/bases.ts';
import type { Model } from '../../battle/battle.ts';
import { impact } from '../../battle/blows.ts';
import { attackOf, TIER, type Attack, type Fight, type Fighter } from '../../battle/fight.ts';
import { boostsOf, traceOf } from '../../battle/reasons.ts';
import { hooks, type SpecialRule, special, traitOf } from '../../battle/special.ts';
import { bar, isEngaged, profileOf, strip, unitsOf } from '../../battle/units.ts';

export const causesFear = special({
  id: 'FB-OGRE-1',
  name: 'Causes fear',
  explanation: 'Lesser creatures must test to charge it or to face its charge.',
  traits: ['fear'],
});

export const RUN_UP = 6;

function crashOf({ unit, model }: Fighter, behind: number): Attack {
  const attack = Object.assign(attackOf(model.card.profile), {
    strength: profileOf(unit, model).S + behind,
    attacks: 1,
    weapon: 'a Bull Charge',
  });
  const reasons = boostsOf(unit, model, 'S');
  if (behind > 0)
    reasons.push({ rule: bullCharge.id, text: `Strength +${behind} for the Ogres behind` });
  attack.trace = traceOf(attack, reasons);
  for (const rule of hooks(model.card.rules, 'crashes')) {
    rule.crashes(attack);
    attack.trace.credit(rule);
  }
  return attack;
}

function stampede(fight: Fight, { unit }: Fighter): void {
  const ogres = fight.fighters.filter((fighter) => fighter.unit === unit);
  const blows = new Map<string, { by: Fighter; attack: Attack; hits: number }>();
  for (const by of ogres) {
    if (!by.frontal || by.out || !by.foes.some((foe) => foe.unit.id === unit.impetus?.target))
      continue;
    const behind = ogres.filter(
      ({ rank, across }) =>
        rank > 0 && across - by.across > -0.01 && across - by.across < by.model.card.width - 0.01,
    );
    const attack = crashOf(by, behind.length);
    const key = [attack.strength, attack.piercing, attack.dealer.S, attack.dealer.T].join();
    blows.set(key, { by, attack, hits: (blows.get(key)?.hits ?? 0) + attack.attacks });
  }
  for (const { by, attack, hits } of blows.values()) impact(fight, by, hits, attack);
}

export const bullCharge: SpecialRule = special({
  id: 'FB-OGRE-2',
  name: 'Bull Charge',
  explanation:
    'Three or more Ogres who all cover 6" or more in a charge each make an impact hit, at +1 Strength for every Ogre straight behind. What a wheel or rough ground costs does not count.',
  traits: ['ogre'],
  alsoStrikes(fighter, fight) {
    const { unit } = fighter;
    if (fight.done.has(unit) || unit.models.length < 3 || (unit.impetus?.inches ?? 0) < RUN_UP)
      return undefined;
    fight.done.add(unit);
    return { unit, tier: TIER.impact, initiative: 0, fall: () => stampede(fight, fighter) };
  },
});

export const maneater = special({
  id: 'FB-OGRE-8',
  name: 'Maneaters',
  explanation: 'They are stubborn and immune to psychology, and each has his own weapons.',
  traits: ['stubborn', 'immune'],
});

export const bicker = special({
  id: 'FB-GNOB-1',
  name: 'Bicker',
  explanation: 'On a 1 at the start of its turn, a Gnoblar unit that is free to act does nothing.',
  says: '{who|rolls|roll} for bickering',
  outcomes: { passed: 'they do as they are told', failed: 'they squabble all turn' },
  traits: ['greenskin'],
  turnStarts(unit, _, ctx): void {
    if (isEngaged(unit) || unit.fleeing || ctx.dice.atLeast(2, { rule: bicker, who: unit })) return;
    bar(unit, bicker, 'noMove', 'noShooting');
  },
});

export const insignificant = special({
  id: 'FB-GNOB-3',
  name: 'Largely Insignificant',
  explanation: 'Nobody panics at what happens to Gnoblars, and no Ogre will join them.',
  traits: ['insignificant'],
  whyNotJoin: () => 'No character will stand among Gnoblars.',
});

function isHunter({ card }: Model): boolean {
  return traitOf(card.rules, 'hunter') !== undefined;
}

export const trapper = special({
  id: 'FB-GNOB-4',
  name: 'Trappers',
  explanation:
    'Skirmishing scouts. Within 12" of a Hunter they use his Leadership, and within 6" they shoot at whoever charges him.',
  traits: ['skirmisher', 'scout'],
  borrowsLeadership: (unit, battle) =>
    unitsOf(battle, unit.side).find(
      (friend) => !friend.fleeing && modelWithin(friend, isHunter, unit.at, 12),
    )?.card.profile.Ld,
  coversFriend: (unit, charged) => modelWithin(charged, isHunter, unit.at, 6),
});

const CHILL: Modifier = { name: 'aura of frost', value: -1 };

export const auraOfFrost = special({
  id: 'FB-YHET-1',
  name: 'Aura of frost',
  explanation:
    'Any other creature touching a Yhetee is at -1 to hit. No character may join them. Their ice weapons are magical until fire melts them, which never matters here: nothing in either army is harmed only by magic.',
  daunts: ({ model }): Modifier | undefined =>
    model.card.rules.includes(auraOfFrost.id) ? undefined : CHILL,
  whyNotJoin: () => 'No character may join Yhetees.',
});

export const scaleTerrain = special({
  id: 'FB-YHET-2',
  name: 'Scale terrain',
  explanation:
    'Obstacles, rocks, woods and crags are open ground to them, but they cannot stop on a crag.',
  strides: ['column', 'wall', 'hedge', 'rocks', 'wood', 'crag'],
});

export const frenzy = special({
  id: 'FB-PSY-5',
  name: 'Frenzy',
  explanation:
    '+1 Attack and immune to psychology, but he must charge and pursue. It ends when he loses a round. A unit that he is in gains nothing and is not bound: if it does not charge, he leaves it and charges alone.',
  traits: ['immune', 'mustCharge', 'mustPursue'],
  wields: (attack) => void attack.attacks++,
  losesRound(unit): void {
    for (const model of unit.models) strip(unit, model, frenzy);
  },
});
