import { best } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import type { Option } from '../../engine/decision.ts';
import { adjusted } from '../../warhammer/profile.ts';
import { whyNot } from '../battle/actions.ts';
import { plainAttack } from '../battle/attack.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../battle/battle.ts';
import { woundsExpected } from '../battle/blows.ts';
import { defineItem, type Item, type Melee, type Swing } from '../battle/equipment.ts';
import { toothAndClaw } from '../battle/hands.ts';
import { takeHits } from '../battle/harm.ts';
import { countOf, has } from '../battle/special.ts';
import { swingsOf } from '../battle/swings.ts';
import { isStanding, opponentsOf, touching } from '../battle/warriors.ts';
import { blowsOf } from './define.ts';

// A mutation bought again works again.

const daemonSoul: Item = defineItem({
  id: 'daemon-soul',
  name: 'Daemon soul',
  explanation: 'Shrugs off a spell or a prayer on 4+.',
  says: 'The daemon in {who} fights the magic',
  outcomes: { passed: 'it has no effect on him', failed: 'it takes effect' },
  cost: 20,
  stacks: true,
  avoids: ({ kind }, who, ctx) =>
    kind === 'spell' && ctx.dice.atLeast(4, { rule: daemonSoul, who }),
});

/** A growth that makes one extra attack of its own. */
function growth(item: Item, melee: Omit<Melee, 'grip'>): Item {
  const weapon = blowsOf(item, melee);
  return defineItem<Item>({ ...item, stacks: true, swings: (swings) => swings.push({ weapon }) });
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
  stacks: true,
  profile: (profile) => adjusted(profile, { M: 1 }),
});

/** The counter that holds the turn in which his nth tentacle gripped this weapon of this opponent. */
function gripOf(nth: number, opponent: Warrior, { weapon }: Swing): string {
  return `${tentacle.id}.${nth}.${opponent.id}.${weapon.id}`;
}

/** Each different attack that a tentacle could take away, the most dangerous first. */
function gripsOf(battle: Battle, mutant: Warrior, nth: number): Option[] {
  const grips = new Map<string, Option & { worth: number }>();
  for (const opponent of opponentsOf(battle, mutant)) {
    const blows = swingsOf(battle, opponent, opponentsOf(battle, opponent)).filter(
      ({ weapon }) => !weapon.melee.isShot,
    );
    if (blows.length < 2 || whyNot(battle, opponent, 'attack')) continue;
    for (const swing of blows) {
      const id = gripOf(nth, opponent, swing);
      const label = `${opponent.card.name}: ${swing.weapon.name.toLowerCase()}`;
      grips.set(id, { id, label, worth: woundsExpected(battle, opponent, mutant, [swing]) });
    }
  }
  return [...grips.values()].sort((a, b) => b.worth - a.worth);
}

const tentacle: Item = defineItem({
  id: 'tentacle',
  name: 'Tentacle',
  explanation: 'One opponent loses an attack of the mutant’s choice, though never his last.',
  ruling: 'That arm holds nothing, as the game’s designer says.',
  cost: 35,
  arms: -1,
  combatStarts(mutant, battle, ctx) {
    if (!isStanding(mutant)) return;
    setCounter(mutant, tentacle.id, battle.turn);
    const prompt = `Which attack does the tentacle of ${mutant.card.name} stop?`;
    for (let nth = 0; nth < countOf(tentacle.id, mutant.rules); nth++) {
      const grips = gripsOf(battle, mutant, nth);
      if (grips.length === 0) return;
      const { id } = choose(ctx, { side: mutant.side, rule: tentacle, prompt }, grips);
      setCounter(mutant, id, battle.turn);
    }
  },
  opposingSwings(swings, mutant, opponent, battle) {
    const { counters, rules } = mutant;
    for (let nth = 0; nth < countOf(tentacle.id, rules) && swings.length > 1; nth++) {
      // A preview comes before his choice, and expects the usual one.
      const lost =
        counters[tentacle.id] === battle.turn
          ? swings.find((swing) => counters[gripOf(nth, opponent, swing)] === battle.turn)
          : best(swings, (swing) => woundsExpected(battle, opponent, mutant, [swing]));
      if (lost) swings.splice(swings.indexOf(lost), 1);
    }
  },
});

function lashOut(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Item,
  strength: number,
  hits = 1,
): void {
  for (const whom of touching(battle, who)) {
    ctx.note({ rule, who, whom, ruled: hits > 1 });
    takeHits(battle, ctx, plainAttack('hazard', rule, who, whom, strength), hits);
  }
}

const blackblood: Item = defineItem({
  id: 'blackblood',
  name: 'Blackblood',
  explanation: 'When he is wounded in combat, everyone touching him takes a Strength 3 hit.',
  ruling: 'That is a hit for each wound that he takes, as the game’s designer says.',
  says: 'The black blood of {who} spatters {whom}',
  cost: 30,
  stacks: true,
  befalls(event, mutant, battle, ctx) {
    if (event.kind === 'wounded' && event.attack.kind === 'blow')
      lashOut(battle, ctx, mutant, blackblood, 3, event.wounds);
  },
});

const spines: Item = defineItem({
  id: 'spines',
  name: 'Spines',
  explanation:
    'At the start of each round of combat, everyone touching him takes a Strength 1 hit.',
  says: 'The spines of {who} prick {whom}',
  cost: 35,
  stacks: true,
  combatStarts: (mutant, battle, ctx) => lashOut(battle, ctx, mutant, spines, 1),
});

defineItem({
  id: 'extra-arm',
  name: 'Extra arm',
  explanation:
    'Holds one more one-handed weapon, shield or buckler. One of the Possessed simply gains an attack.',
  cost: 40,
  stacks: true,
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
