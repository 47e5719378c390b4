import { defineRule } from '../../../../engine/rule.ts';
import { distance } from '../../../../table/geometry.ts';
import { setCounter } from '../../../battle/battle.ts';
import { has } from '../../../battle/special.ts';
import { blowsOf, skillList, special } from '../../define.ts';
import { strikesOf } from '../../mounts/define.ts';
import { wagonLook } from '../../mounts/look.ts';
import {
  beastsLeft,
  defineVehicle,
  goingOf,
  hitPart,
  isWrecked,
  type Build,
  type Vehicle,
} from '../../mounts/vehicle.ts';
import { profileFrom } from '../../races.ts';
import { ware } from '../../wares.ts';
import { changeSave } from '../../weapons.ts';

const BUILD: Build = {
  move: 8,
  base: 50,
  beast: profileFrom('8 2 2 3 3 1 2 1 5'),
  chassis: { T: 4, W: 3 },
  locations: [
    [2, 'team'],
    [4, 'chassis'],
    [6, 'driver'],
  ],
};

const steeds = strikesOf({ id: 'skeleton-chariot', name: 'Skeleton steed' }, BUILD.beast);

const scythes = defineRule({
  id: 'skeleton-chariot.scythes',
  name: 'Scythed wheels',
  explanation:
    'With both steeds, a charge of over 4" makes one Strength 4 attack at -2 to the save, before any other. An Initiative test dodges it.',
  says: '{who} tries to leap clear of the scythes',
});

const IMPACT = blowsOf(scythes, {
  ownStrength: true,
  adjust(attack) {
    attack.strength = 4;
    attack.canBeParried = false;
    // Its Strength takes the other 1.
    changeSave(attack, 'scythes', -1);
    const on = Math.max(2, 7 - attack.victim.profile.I);
    if (attack.victim.posture === 'standing')
      attack.dodges = [...attack.dodges, { rule: scythes, on }];
  },
});

const jolting = defineRule({
  id: 'skeleton-chariot.jolts',
  name: 'A chariot in difficult ground',
  explanation: 'Difficult ground gives it D3 Strength 4 hits, or 2D3 at Strength 6 in a charge.',
  says: 'The chariot of {who} is jolted',
});

const chariot: Vehicle = defineVehicle({
  id: 'skeleton-chariot',
  name: 'Skeleton chariot',
  cost: 235,
  explanation: `It moves 8" and never runs, and only a driver with the skill can charge in it. Its two steeds each make a WS2 S3 attack. ${scythes.explanation} ${jolting.explanation} It is a Large Target: a shot hits a steed on 1-2, the chariot (T4 W3) on 3-4 and the driver on 5-6.`,
  ruling:
    'Its price of 200 + 10D6 is taken at the average. It is one model with its driver, on a 50 mm base, who takes the blows in combat. It goes round those in its way, so its scythes strike only whom it charges. A wreck is lost on 1-2.',
  says: '{who} picks over the bones of his chariot',
  outcomes: { passed: 'it can be raised again', failed: 'it is dust' },
  build: BUILD,
  look: wagonLook('#d9cfae', '#eeeae0'),
  isLocated: ({ kind }) => kind === 'shot',
  isLost: (who, _, { dice }) => isWrecked(who) && !dice.atLeast(3, { rule: chariot, who }),
  driven: {
    forbids: (action, who) =>
      action === 'charge' && !has(who, 'chariot:driver') ? 'he has not learnt to drive' : undefined,
    moved(from, who, battle) {
      if (who.turn.charged && distance(from, who) > BUILD.move / 2)
        setCounter(who, scythes.id, battle.turn);
    },
    swings(swings, who, battle) {
      if (who.counters[scythes.id] === battle.turn && who.profile.M === BUILD.move)
        swings.push({ weapon: IMPACT, priority: 'opening' });
      for (let i = beastsLeft(who); i > 0; i--) swings.push({ weapon: steeds });
    },
    forecast: (legs, _, battle) =>
      goingOf(battle, legs) > 1
        ? [{ rule: jolting, text: jolting.explanation, at: legs.at(-1)!.to, danger: 0.6 }]
        : [],
    waylays(legs, who, battle, ctx) {
      if (goingOf(battle, legs) === 1) return undefined;
      const isCharge = battle.stage !== 'moves';
      const d3 = (): number => ctx.dice.d3({ rule: jolting, who });
      const strike = (): boolean => {
        for (let hits = isCharge ? d3() + d3() : d3(); hits > 0; hits--)
          hitPart(ctx, who, BUILD, 'chassis', isCharge ? 6 : 4);
        return true;
      };
      return { after: Infinity, strike };
    },
  },
});

export const CHARIOT = ware(chariot, { category: 'mount', only: ['list:tomb-guardians'], most: 1 });

/** It goes with the Academic list. */
export const chariotSkills = skillList('chariot', 'Chariot', [
  special('drive-chariot', 'Drive Chariot', 'He can charge in a chariot.', {
    traits: ['chariot:driver'],
  }),
]);
