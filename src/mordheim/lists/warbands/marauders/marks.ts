import { definePart } from '../../../../engine/rule.ts';
import { AUTOMATIC } from '../../../../warhammer/charts.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import { setCounter } from '../../../battle/battle.ts';
import { addEffect, hasEffect, removeEffect } from '../../../battle/effects.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { FRENZIED } from '../../../battle/psychology.ts';
import { routing } from '../../../battle/rout.ts';
import { has, rulesOf, totalOf, type SpecialRule, type Trait } from '../../../battle/special.ts';
import { isSpell } from '../../../battle/spell.ts';
import { isStanding, opponentsOf } from '../../../battle/warriors.ts';
import type { Between } from '../../../between.ts';
import type { Downtime } from '../../../downtime.ts';
import { sparing } from '../../attacks.ts';
import { special } from '../../define.ts';
import { boonsLeft, grantBoon, withBoons } from './boons.ts';
import { readPortents, tcharRituals } from './tchar.ts';

// The Marks of the Dark Gods: a Seer's, and those that a leader may earn.

const GODS = ['tchar', 'arkhar', 'onogal', 'shornaal'] as const;

/** No warband serves two gods, and Arkhar suffers no hired wizard. */
function devotedTo(god: (typeof GODS)[number]): Between {
  const rivals = GODS.filter((other) => other !== god).flatMap((other) => [
    `mark-of-${other}`,
    `seer-of-${other}`,
  ]);
  return { shuns: [...rivals, ...(god === 'arkhar' ? ['warlock', 'witch'] : [])] };
}

const OF_ONOGAL: Between = {
  ...devotedTo('onogal'),
  blessed: true,
  refuses: ({ id }) => id === 'mark-of-nurgle',
};

const BLESSINGS = 'With the Mutant skill he may buy a Blessing of Nurgle, other than its Mark.';

export const seerOfTchar = special(
  'seer-of-tchar',
  'Seer of Tchar',
  'He starts with a second ritual, of his own choice.',
  { between: devotedTo('tchar'), chosenSpells: 1, beforeSetUp: readPortents },
);

const BLOOD_GIFTS = ['WS', 'S', 'T', 'I'] as const;

export const bloodfather: SpecialRule = special(
  'seer-of-arkhar',
  'Bloodfather',
  'He casts no spells. Whenever he puts an enemy out of action in combat he tests Leadership, to gain +1 Weapon Skill, Strength, Toughness or Initiative for the battle: each once.',
  {
    says: '{who} offers the kill to Arkhar',
    between: devotedTo('arkhar'),
    profile: (profile, who) => withBoons(profile, who, bloodfather),
    befalls(happening, who, battle, ctx) {
      if (
        happening.kind !== 'downs' ||
        happening.injury !== 'outOfAction' ||
        battle.stage !== 'combat'
      )
        return;
      if (
        boonsLeft(who, bloodfather, BLOOD_GIFTS).length > 0 &&
        passesLeadership(battle, ctx, who, bloodfather)
      )
        grantBoon(battle, ctx, who, bloodfather, BLOOD_GIFTS);
    },
  },
);

export const seerOfOnogal = special(
  'seer-of-onogal',
  'Seer of Onogal',
  `He is immune to poison. ${BLESSINGS}`,
  {
    between: OF_ONOGAL,
    traits: ['immuneToPoison'],
  },
);

export const seerOfShornaal = special(
  'seer-of-shornaal',
  'Shornaal’s brew',
  'Instead of looking for a rare item he may brew a drink that works as Bugman’s ale.',
  {
    ruling: 'It goes to the stash, and is like any other.',
    between: { ...devotedTo('shornaal'), errand: (seer) => seer.findItem('bugmans-ale') },
  },
);

const RESOLVE: Pick<SpecialRule, 'rerolls'> = {
  rerolls: (test, _, on) => on === 'Ld' || test === routing,
};

const farHeard = special('mark-undivided.far', 'Far-heard', 'His Mark reaches 12".', {
  ...RESOLVE,
  aura: 12,
});

const undivided = special(
  'mark-undivided',
  'Mark of Chaos Undivided',
  'He and those within 6", or 12" with Battle Tongue, re-roll failed Leadership tests.',
  {
    ...RESOLVE,
    aura: 6,
    beforeSetUp(who, battle) {
      if (totalOf(who, 'leaderBonus') > 0) addEffect(battle, who, farHeard);
    },
  },
);

const tchar = special(
  'mark-of-tchar',
  'Mark of Tchar',
  'He learns a random Tchar Ritual. Unless he was a wizard already, he has -1 to his rolls to cast.',
  {
    between: { ...devotedTo('tchar'), amends: { rules: [tcharRituals.id] } },
    modifies: (test, { rules }) => (isSpell(test) && !rules.includes(seerOfTchar.id) ? -1 : 0),
    beforeSetUp(who, battle, ctx) {
      if (!who.rules.includes(seerOfTchar.id)) readPortents(who, battle, ctx);
    },
  },
);

const arkhar: SpecialRule = special(
  'mark-of-arkhar',
  'Mark of Arkhar',
  'He is frenzied, and on 4+ a spell does not affect him.',
  {
    says: '{who} spits on the spell',
    outcomes: { passed: 'it fails', failed: 'it takes hold' },
    between: devotedTo('arkhar'),
    ...FRENZIED,
    avoids: (threat, who, { dice }) =>
      threat.kind === 'spell' && !threat.spell.prayer && dice.atLeast(4, { rule: arkhar, who }),
  },
);

const onogal = special(
  'mark-of-onogal',
  'Mark of Onogal',
  `+1 Toughness. He is immune to poison, and may re-roll his serious injury once. ${BLESSINGS}`,
  {
    between: { ...OF_ONOGAL, injuryRoll: 'reroll' },
    traits: ['immuneToPoison'],
    profile: (profile) => adjusted(profile, { T: 1 }),
  },
);

const entranced: SpecialRule = special(
  'mark-of-shornaal.entranced',
  'Entranced',
  'In this round he cannot attack the bearer of the Mark, and blows hit him automatically.',
  {
    defending(attack) {
      if (attack.kind === 'blow') attack.toHit = AUTOMATIC;
    },
    turnEnds: (who, battle) => removeEffect(battle, who, entranced),
  },
);

const shornaal: SpecialRule = special(
  'mark-of-shornaal',
  'Mark of Shornaal',
  'Each round, an opponent who is not immune to psychology tests Leadership on the highest two of three dice. If he fails he cannot attack the bearer, and is hit automatically. One pass lasts the battle.',
  {
    ruling: 'He tests on his own Leadership.',
    says: '{who} gazes on {whom}',
    outcomes: { entranced: 'and is entranced', free: 'and shakes it off' },
    between: devotedTo('shornaal'),
    combatStarts(whom, battle, { dice }) {
      for (const who of opponentsOf(battle, whom).filter(isStanding)) {
        if (who.counters[shornaal.id] || has(who, 'immuneToPsychology') || has(who, 'unbreakable'))
          continue;
        const test = {
          rule: shornaal,
          who,
          whom,
          spareDie: shornaal,
          outcomes: ['entranced', 'free'],
        } as const;
        if (dice.atLeast(who.profile.Ld + 1, test, 2)) addEffect(battle, who, entranced);
        else setCounter(who, shornaal.id, 1);
      }
    },
    opposingSwings(swings, who, opponent) {
      if (hasEffect(opponent, entranced))
        swings.forEach((swing, i) => (swings[i] = sparing(swing, who)));
    },
  },
);

/** The best first, for bots. */
export const MARKS: readonly SpecialRule[] = [onogal, shornaal, arkhar, tchar, undivided];

function hasTrait(rules: readonly string[], trait: Trait): boolean {
  return rulesOf({ rules }).traits.has(trait);
}

function marksOpenTo({ rules, comradesRules }: Downtime): SpecialRule[] {
  if (rules.includes('chaos-rituals')) return [undivided];
  const served = [...rules, ...comradesRules];
  const isSeer = GODS.some((god) => rules.includes(`seer-of-${god}`));
  return MARKS.filter(
    (mark) =>
      !mark.between?.shuns?.some((id) => served.includes(id)) && !(isSeer && mark === undivided),
  );
}

export function eyeOfTheGods(id: string, needed: number): SpecialRule {
  const eye: SpecialRule = special(
    id,
    'Eye of the Gods',
    `After a battle that he fought in, a leader with no Mark rolls 2D6. If he won, he adds the enemies that he felled, and on ${needed}+ takes a Mark. If he lost, he adds his Heroes who fell, and on ${needed}+ becomes a Spawn, or is lost if there is one already.`,
    {
      ruling: 'After a draw the gods look away.',
      says: 'The gods judge {who}',
      outcomes: { passed: 'they have seen enough', failed: 'they bide their time' },
      between: {
        deed(leader) {
          const { battle, rules } = leader;
          if (
            !battle?.led ||
            !(battle.won || battle.lost) ||
            MARKS.some((mark) => rules.includes(mark.id))
          )
            return;
          const modifiers = [
            battle.won
              ? { name: 'enemies felled', value: battle.kills }
              : { name: 'Heroes fallen', value: battle.heroesDown },
          ].filter(({ value }) => value > 0);
          const target = needed - (hasTrait(rules, 'marauders:tattooed') ? 2 : 0);
          if (!leader.dice.atLeast(target, { ...leader.about(eye), modifiers }, 2)) return;
          if (battle.lost) {
            leader.note({ ...leader.about(judgement), outcome: 'spawn' });
            return leader.turnInto('chaos-spawn');
          }
          const options = marksOpenTo(leader).map((mark, i) => ({
            id: mark.id,
            label: mark.name,
            worth: -i,
            mark,
          }));
          const { mark } = leader.choose(
            eye,
            `Which Mark does ${leader.member.name} take?`,
            options,
          );
          leader.gain(mark);
          leader.note({ ...leader.about(judgement, { mark: mark.id }), outcome: 'mark' });
          if (mark === tchar) leader.rollSpell();
        },
      },
    },
  );
  const judgement = definePart(eye, 'judged', undefined, {
    spawn: '{who} is twisted into a Spawn of Chaos',
    mark: '{who} receives the {mark}',
  });
  return eye;
}
