import { choose } from '../../../../engine/context.ts';
import { definePart } from '../../../../engine/rule.ts';
import { leadershipTest } from '../../../../warhammer/tests.ts';
import { bar, whyNot } from '../../../battle/actions.ts';
import { stepApart } from '../../../battle/approach.ts';
import { setCounter, type Referee, type Warrior } from '../../../battle/battle.ts';
import { strike, woundsExpected } from '../../../battle/blows.ts';
import { weaponsAt } from '../../../battle/combat.ts';
import { addEffect } from '../../../battle/effects.ts';
import { mainWeaponOf } from '../../../battle/hands.ts';
import { causeOf, suffer } from '../../../battle/harm.ts';
import { passesTest } from '../../../battle/leadership.ts';
import { ENEMY_TOO_CLOSE } from '../../../battle/movement.ts';
import { enlist } from '../../../battle/muster.ts';
import { defineHatred } from '../../../battle/psychology.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { swingsOf } from '../../../battle/swings.ts';
import { friendsOf, isEngaged, isStanding, opponentsOf } from '../../../battle/warriors.ts';
import { isUsing, strengthenBlow } from '../../attacks.ts';
import { comradesOf } from '../../belongings.ts';
import { skillList, special } from '../../define.ts';
import { cardOf, idsOf } from '../../list.ts';
import { naturalWeapons, noExperience } from '../../natures.ts';
import { row } from '../../rows.ts';
import { openHand } from './arts.ts';

const MONKS = { not: ['kind:emissary'] } as const;

/** The counter of the attacks that he has given up in this round. */
const FOCUSED = 'energy-focus/attacks';

function focusOf(who: Warrior): number {
  return mainWeaponOf(who).id === openHand.id ? (who.counters[FOCUSED] ?? 0) : 0;
}

const energyFocus: SpecialRule = special(
  'energy-focus',
  'Energy Focus',
  'Fighting bare-handed, he may give up attacks for +1 Strength each.',
  {
    ...MONKS,
    combatStarts(who, battle, ctx) {
      const whom = opponentsOf(battle, who).find(isStanding);
      if (!whom || mainWeaponOf(who).id !== openHand.id || whyNot(battle, who, 'attack')) return;
      const options = swingsOf(battle, who, [whom]).map((_, given) => {
        const focused = { ...who, counters: { ...who.counters, [FOCUSED]: given } };
        const worth = woundsExpected(battle, focused, whom, swingsOf(battle, focused, [whom]));
        return {
          id: String(given),
          label: given === 0 ? 'As usual' : `Give up ${given}, for +${given} Strength`,
          worth,
          given,
        };
      });
      if (options.length < 2) return;
      const prompt = `Does ${who.card.name} give up any attacks?`;
      setCounter(
        who,
        FOCUSED,
        choose(ctx, { side: who.side, rule: energyFocus, prompt }, options).given,
      );
    },
    swings: (swings, who) => swings.splice(0, focusOf(who)),
    attacking: (attack, who) => strengthenBlow(attack, focusOf(who)),
    turnEnds: (who) => setCounter(who, FOCUSED, 0),
  },
);

const lightningSpeed = special(
  'lightning-speed',
  'Lightning Speed',
  'He runs and charges at three times his Movement, and may run with an enemy within 8".',
  {
    ...MONKS,
    runRate: 3,
    compulsoryMoves({ turn }) {
      if (turn.barred.run === ENEMY_TOO_CLOSE) turn.barred = { ...turn.barred, run: null };
    },
  },
);

const leapOfFaith: SpecialRule = special(
  'leap-of-faith',
  'Leap of Faith',
  'His charges cannot be intercepted. He may leap out of a combat with no test, and then move or charge as usual.',
  {
    ...MONKS,
    ruling:
      'He lands 1" from his opponents, and may do it even where escaping from combat is not otherwise allowed.',
    traits: ['neverIntercepted'],
    feats(stage, who, battle) {
      if (
        stage !== 'charges' ||
        whyNot(battle, who, 'move') !== 'in combat' ||
        who.counters[leapOfFaith.id] === battle.turn
      )
        return [];
      const opponents = opponentsOf(battle, who);
      const perform = (ctx: Referee): void => {
        setCounter(who, leapOfFaith.id, battle.turn);
        stepApart(battle, ctx, who, opponents);
        who.locked &&= isEngaged(battle, who);
      };
      return [
        {
          id: leapOfFaith.id,
          rule: leapOfFaith,
          label: 'Leap out of the combat',
          worth: opponents.filter(isStanding).length > 1 ? 0.3 : 0,
          perform,
        },
      ];
    },
  },
);

/** The counters of the two whom he has turned on each other, by their places among the warriors. */
const [HELD, FOILED] = ['human-shield/held', 'human-shield/foiled'];

const humanShield: SpecialRule = special(
  'human-shield',
  'Human Shield',
  'Against two or more he may test Initiative. If he passes he makes no attacks, and the second of them to strike hits the first instead of him.',
  {
    ...MONKS,
    ruling:
      'He tests as the round begins. The blows on his shield fall at its end, if he is still on his feet.',
    says: '{who} tests Initiative to seize {whom}',
    combatStarts(who, battle, ctx) {
      const haste = (each: Warrior): number => each.profile.I + (each.turn.charged ? 100 : 0);
      const [whom, second] = opponentsOf(battle, who)
        .filter(isStanding)
        .sort((a, b) => haste(b) - haste(a));
      if (!whom || !second || whyNot(battle, who, 'attack')) return;
      const prompt = `Does ${who.card.name} try to use ${whom.card.name} as a shield?`;
      const { id } = choose(ctx, { side: who.side, rule: humanShield, prompt }, [
        { id: 'usual', label: 'Fight as usual', worth: 0 },
        { id: 'use', label: humanShield.name, worth: 1 },
      ]);
      if (id !== 'use' || !passesTest(ctx, who, { rule: humanShield, on: 'I', whom })) return;
      bar(who, 'holding a human shield', 'attack');
      bar(second, 'foiled by a human shield', 'attack');
      setCounter(who, humanShield.id, battle.turn);
      setCounter(who, HELD, battle.warriors.indexOf(whom));
      setCounter(who, FOILED, battle.warriors.indexOf(second));
    },
    turnEnds(who, battle, ctx) {
      if (!isUsing(humanShield, who, battle) || !isStanding(who)) return;
      const [held, foiled] = [HELD, FOILED].map((key) => battle.warriors[who.counters[key]!]);
      if (held?.place === 'table' && foiled && isStanding(foiled))
        strike(battle, ctx, foiled, held, weaponsAt(held, swingsOf(battle, foiled, [held])));
    },
  },
);

const mob = special(
  'raging-mob',
  'Mob',
  'He has +1 Leadership for each other Peasant within 3", and never uses his leader’s. His loss does not count towards Rout tests.',
  {
    aka: ['Ignored'],
    routWeight: 0,
    leadership: (who, battle, space) =>
      Math.min(
        10,
        who.profile.Ld +
          friendsOf(battle, who).filter(
            (friend) => friend.card.kind === who.card.kind && space.isWithin(3, who, friend),
          ).length,
      ),
    ruling: 'It goes no higher than 10.',
  },
);

const downtrodden: SpecialRule = special(
  'downtrodden',
  'Downtrodden',
  'Losing his Wound puts him out of action, with no roll for injury.',
  {
    says: '{who} is downtrodden, and one wound is enough',
    befalls(happening, who, battle, ctx) {
      if (happening.kind !== 'wounded' || who.wounds > 0 || who.place !== 'table') return;
      const { attack } = happening;
      ctx.note({ rule: downtrodden, who });
      suffer(battle, ctx, who, 'outOfAction', attack.attacker, causeOf(attack));
    },
  },
);

export const PEASANT = row('raging-peasant', 'Raging Peasant', 10, '4 2 2 3 3 1 3 1 6', {
  emblem: 'pitchfork',
  aka: ['Peasant'],
  max: 5,
  rules: [naturalWeapons, noExperience, mob, downtrodden],
});

const roused = defineHatred(
  { id: 'warmonger.roused', name: 'Roused', whom: 'everyone' },
  () => true,
);

const warmonger: SpecialRule = special(
  'warmonger',
  'Warmonger',
  'If he passes a Leadership test before a battle, D3 + 1 Raging Peasants join the warband for it, and all its Peasants hate the enemy.',
  {
    only: ['kind:emissary'],
    ruling: 'The newcomers do not count for Rout tests.',
    says: '{who} tests Leadership to rouse the peasants',
    needs: [roused],
    beforeSetUp(who, battle, ctx) {
      if (
        !battle.warriors.includes(who) ||
        !leadershipTest(ctx.dice, who.profile.Ld, { rule: warmonger, who })
      )
        return;
      const count = 1 + ctx.dice.d3({ rule: gathering, who });
      const peasant = { ...PEASANT, rules: idsOf(PEASANT.rules ?? []) };
      for (let i = 1; i <= count; i++)
        enlist(battle, who.owner, cardOf(peasant, `Roused Peasant ${i}`), true);
      for (const each of comradesOf(battle, who))
        if (each.card.kind === PEASANT.kind) addEffect(battle, each, roused);
    },
  },
);

const gathering = definePart(warmonger, 'crowd', '{who} draws a crowd, of one more than the roll');

export const monkSkills = skillList('battle-monks', 'Battle Monk', [
  energyFocus,
  lightningSpeed,
  leapOfFaith,
  humanShield,
  warmonger,
]);
