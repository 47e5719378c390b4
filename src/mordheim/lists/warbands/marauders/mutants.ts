import { definePart } from '../../../../engine/rule.ts';
import { CHARACTERISTIC_NAMES, type Characteristic } from '../../../../warhammer/profile.ts';
import { setCounter, type Battle, type Warrior } from '../../../battle/battle.ts';
import { refresh } from '../../../battle/effects.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { isFreeToAct } from '../../../battle/warriors.ts';
import type { Downtime } from '../../../downtime.ts';
import { careen } from '../../compulsions.ts';
import { special } from '../../define.ts';
import { profileFrom } from '../../races.ts';
import { chooseHeading, hurtling } from '../orcs/ball-and-chain.ts';

// The Condemned and the Spawn, whose profiles are partly rolled.

/** What is rolled has about its average here. */
export const CONDEMNED = '4 3 3 3 3 1 4 2 7';
export const SPAWN = '7 3 0 4 5 3 2 4 10';

const USUAL = profileFrom(CONDEMNED);
const DOOM = 90;

const SETTLED = (['WS', 'S', 'T', 'A'] as const).map((key) => {
  const name = CHARACTERISTIC_NAMES[key];
  const rule = special(
    `inconsistency.${key}`,
    `Settled ${name}`,
    `His ${name} is no longer rolled.`,
    {
      between: { exceeds: key },
    },
  );
  return { key, name, rule };
});

const whole = special(
  'inconsistency.whole',
  'Whole again',
  'He may use equipment like any other Hero.',
  {
    between: { amends: { equipmentOf: 'marauder-champion' } },
  },
);

function unsettled(rules: readonly string[]): typeof SETTLED {
  return SETTLED.filter(({ rule }) => !rules.includes(rule.id));
}

function settle(condemned: Downtime, key: Characteristic): boolean {
  const left = unsettled(condemned.rules);
  const variable = left.find((each) => each.key === key);
  if (!variable) return false;
  const { name, rule } = variable;
  const about = condemned.about(inconsistency, { characteristic: name });
  const value = key === 'A' ? condemned.dice.d3(about) : condemned.dice.total(1, about);
  const { id } = condemned.choose(
    inconsistency,
    `${condemned.member.name} may fix his ${name} at ${value}.`,
    [
      {
        id: 'fix',
        label: `Fix it at ${value}`,
        worth: value - USUAL[key] + (key === 'A' ? 0.5 : -0.5),
      },
      { id: 'leave', label: 'Leave it to chance', worth: 0 },
    ],
  );
  if (id === 'leave') return true;
  condemned.changeProfile({ [key]: value - USUAL[key] });
  condemned.gain(rule);
  if (left.length === 1) condemned.gain(whole);
  return true;
}

/** A roll is forgotten once its turn is over, so that the odds can merge what differs only by it. */
function forget(who: Warrior, battle: Battle, prefix: string): void {
  const kept = Object.entries(who.counters).filter(([key]) => !key.startsWith(prefix));
  if (kept.length === Object.keys(who.counters).length) return;
  who.counters = Object.fromEntries(kept);
  refresh(battle, who);
}

export const inconsistency: SpecialRule = special(
  'inconsistency',
  'Inconsistency',
  `His Weapon Skill, Strength and Toughness are each a D6, and his Attacks a D3, rolled every turn. An advance in one is a roll, at which he may fix it for good. With all four fixed he may use equipment; if he reaches ${DOOM} experience first, he becomes a Spawn.`,
  {
    aka: ['Fate'],
    ruling:
      'They are rolled as each player’s turn begins. His card shows about their average until then.',
    says: '{who} rolls for his {characteristic}',
    traits: ['naturalWeapons'],
    profile(profile, { counters, rules }) {
      const rolled = { ...profile };
      for (const { key } of unsettled(rules))
        rolled[key] = Math.max(
          1,
          profile[key] - USUAL[key] + (counters[`condemned.${key}`] ?? USUAL[key]),
        );
      return rolled;
    },
    turnStarts(who, battle, { dice }) {
      for (const { key, name } of unsettled(who.rules)) {
        const about = { rule: inconsistency, who, facts: { characteristic: name } };
        setCounter(who, `condemned.${key}`, key === 'A' ? dice.d3(about) : dice.total(1, about));
      }
      refresh(battle, who);
    },
    turnEnds: (who, battle) => forget(who, battle, 'condemned.'),
    between: {
      advances: settle,
      deed(condemned) {
        if (condemned.member.experience < DOOM || unsettled(condemned.rules).length === 0) return;
        condemned.note(condemned.about(doomed));
        condemned.turnInto('chaos-spawn');
      },
    },
  },
);

const doomed = definePart(
  inconsistency,
  'doom',
  '{who} is lost to his old god, and is a Spawn of Chaos',
);

export const shambling: SpecialRule = special(
  'spawn-lurch',
  'Lurching',
  'In each of its movement phases it goes 2D6" straight ahead, in a direction of its player’s choice, and counts as charging whomever it meets.',
  {
    aka: ['Special Movement'],
    ruling: 'It is steered at one of the three nearest enemies, or to a point of the compass.',
    says: '{who} lurches[[ up to {total}"]]',
    traits: ['undeclaredCharges'],
    forbids: (action) =>
      action === 'move' || action === 'hide' ? 'it lurches where it will' : undefined,
    compulsoryMoves(who, battle, ctx) {
      if (who.side !== battle.side || !isFreeToAct(battle, who) || who.turn.barred.move) return;
      const heading = chooseHeading(battle, ctx, who, shambling, 'lurch', 0.5);
      careen(battle, ctx, who, heading, ctx.dice.total(2, { rule: shambling, who }), hurtling);
    },
  },
);

export const flailing: SpecialRule = special(
  'spawn-flailing',
  'Flailing limbs',
  'It has D6+1 Attacks, rolled for each round of combat.',
  {
    aka: ['Special Attacks'],
    says: '{who} sprouts limbs',
    profile: (profile, { counters }) => ({ ...profile, A: counters[flailing.id] ?? profile.A }),
    turnEnds: (who, battle) => forget(who, battle, flailing.id),
    combatStarts(who, battle, ctx) {
      setCounter(who, flailing.id, ctx.dice.total(1, { rule: flailing, who }) + 1);
      refresh(battle, who);
    },
  },
);
