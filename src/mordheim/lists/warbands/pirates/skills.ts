import { choose } from '../../../../engine/context.ts';
import { definePart } from '../../../../engine/rule.ts';
import { buildingAt, solidBeside } from '../../../../table/footing.ts';
import { setCounter, type Battle, type Warrior } from '../../../battle/battle.ts';
import { allAlone } from '../../../battle/breaking.ts';
import { itemOf } from '../../../battle/equipment.ts';
import { heldBy } from '../../../battle/hands.ts';
import { teetering } from '../../../battle/harm.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { rallying } from '../../../battle/recovery.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { travel } from '../../../battle/travel.ts';
import { isFreeToAct, isStanding, isSteady, opponentsOf } from '../../../battle/warriors.ts';
import { isLiving } from '../../attacks.ts';
import { skillList, special } from '../../define.ts';
import { pickWay, waysOf } from '../../extra-move.ts';
import { isSword } from '../../weapons.ts';

const seaShantySinger: SpecialRule = special(
  'sea-shanty-singer',
  'Sea Shanty Singer',
  'In his own combat phase, one living opponent tests Leadership or loses an attack.',
  {
    says: '{who} tries to ignore the singing of {whom}',
    combatStarts(who, battle, ctx) {
      const options = opponentsOf(battle, who)
        .filter((enemy) => isStanding(enemy) && isLiving(enemy))
        .map((enemy) => ({ id: enemy.id, label: enemy.card.name, worth: enemy.profile.S, enemy }));
      if (who.side !== battle.side || !isStanding(who) || options.length === 0) return;
      const prompt = `At whom does ${who.card.name} sing?`;
      const { enemy } = choose(ctx, { side: who.side, rule: seaShantySinger, prompt }, options);
      if (!passesLeadership(battle, ctx, enemy, seaShantySinger, who))
        setCounter(enemy, `${seaShantySinger.id}/${who.id}`, battle.turn);
    },
    opposingSwings(swings, singer, { counters }, battle) {
      if (counters[`${seaShantySinger.id}/${singer.id}`] === battle.turn) swings.shift();
    },
  },
);

const seaLegs: SpecialRule = special(
  'sea-legs',
  'Sea Legs',
  'On 4+ a fall does him no harm. He re-rolls the test not to fall when he is floored at a brink.',
  {
    says: '{who} tries to roll with the fall',
    outcomes: { passed: 'he is unhurt', failed: 'he lands hard' },
    rerolls: (test) => test === teetering,
    avoids: ({ kind }, who, { dice }) => kind === 'fall' && dice.atLeast(4, { rule: seaLegs, who }),
  },
);

const cutlassMaster: SpecialRule = special(
  'cutlass-master',
  'Cutlass Master',
  'In a building, or within 2" of a wall or the like, he parries with a sword by matching the roll to hit.',
  {
    combatStarts(who, { table }) {
      const isHemmedIn = buildingAt(table, who) ?? solidBeside(table, who, 2, () => true);
      setCounter(who, cutlassMaster.id, isHemmedIn ? 1 : 0);
    },
    parries(parry, who) {
      if (who.counters[cutlassMaster.id] && heldBy(who).map(itemOf).some(isSword))
        parry.onEqual = true;
    },
  },
);

/** The shout is marked as spent while he cannot make it. */
function silenceIfBusy(who: Warrior, battle: Battle): void {
  if (!isFreeToAct(battle, who)) setCounter(who, boomingVoice.id, 1);
}

const boomingVoice: SpecialRule = special(
  'booming-voice',
  'Booming Voice',
  'Once a turn, if he is on his feet and out of combat, a friend within 8" re-rolls a failed test to rally or for being all alone.',
  {
    only: ['rank:leader'],
    aura: 8,
    once: true,
    rerolls: (test) => test === rallying || test === allAlone,
    turnStarts(who, battle) {
      setCounter(who, boomingVoice.id, 0);
      silenceIfBusy(who, battle);
    },
    shootingStarts: silenceIfBusy,
  },
);

const hardyConstitution: SpecialRule = special(
  'hardy-constitution',
  'Hardy Constitution',
  'On 5+ a critical hit on him is only an ordinary wound.',
  {
    says: '{who} may shrug off the critical hit',
    outcomes: { passed: 'it is an ordinary wound', failed: 'it stands' },
    avoids: ({ kind }, who, { dice }) =>
      kind === 'critical' && dice.atLeast(5, { rule: hardyConstitution, who }),
  },
);

const swashbuckler: SpecialRule = special(
  'swashbuckler',
  'Swashbuckler',
  'After any round of combat he may test Leadership to walk away from it, with no blow struck at him.',
  {
    says: '{who} tests Leadership to slip away',
    turnEnds(who, battle, ctx) {
      const opponents = opponentsOf(battle, who);
      if (!who.turn.fought || opponents.length === 0 || !isSteady(who) || has(who, 'held')) return;
      // It pays after the enemy's turn, when he can charge back in.
      const pays = who.side !== battle.side && opponents.some(isStanding);
      const way = pickWay(
        ctx,
        who,
        swashbuckler,
        waysOf(battle, who, who.profile.M, pays ? -0.1 : 0),
      );
      if (way && passesLeadership(battle, ctx, who, swashbuckler))
        travel(battle, ctx, who, way.legs, slipping);
    },
  },
);

const slipping = definePart(swashbuckler, 'move', '{who} slips away, {inches}"');

export const pirateSkills = skillList('pirates', 'Pirate', [
  seaShantySinger,
  seaLegs,
  cutlassMaster,
  boomingVoice,
  hardyConstitution,
  swashbuckler,
]);
