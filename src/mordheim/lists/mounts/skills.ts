import horseshoe from '@iconify-icons/game-icons/horseshoe';
import { Refusal } from '../../../engine/decision.ts';
import { definePart } from '../../../engine/rule.ts';
import { EPSILON } from '../../../table/geometry.ts';
import { whyNot } from '../../battle/actions.ts';
import type { Battle, Referee, Warrior } from '../../battle/battle.ts';
import { diving } from '../../battle/blows.ts';
import { chargeTargetsOf, planCharge, type Charge } from '../../battle/charge-plan.ts';
import { makeCharge } from '../../battle/charging.ts';
import { addEffect, hasEffect, removeEffect } from '../../battle/effects.ts';
import type { Feat } from '../../battle/feats.ts';
import { takeHits } from '../../battle/harm.ts';
import { plainAttack } from '../../battle/attack.ts';
import { chanceToPass, passesTest } from '../../battle/leadership.ts';
import { walkOf } from '../../battle/movement.ts';
import { has, rulesOf, type SpecialRule } from '../../battle/special.ts';
import { enemiesOf, isEngaged, opponentsOf, spotOf } from '../../battle/warriors.ts';
import { changeHit, changeInjury } from '../attacks.ts';
import { blowsOf, skillList, special } from '../define.ts';
import { BEASTS } from './bestiary.ts';
import { keepsSeat } from './control.ts';
import { getDown, mountOf, type CavalryRule } from './saddle.ts';

// The special riding skills of Blazing Saddles.

function cavalry(
  id: string,
  name: string,
  explanation: string,
  more: Partial<CavalryRule>,
): SpecialRule {
  return special(id, name, explanation, { only: ['trait:riding:skilled'], ...more });
}

function isOnBeast(who: Warrior): boolean {
  return has(who, 'mounted') && !has(who, 'riding:wheels');
}

const HORSESHOE = { icon: horseshoe };

const COMMANDING = 'While he is mounted, his Leadership as leader reaches 6" farther.';

const cavalryCommander = cavalry('cavalry-commander', 'Cavalry Commander', COMMANDING, {
  whileMounted: special('cavalry-commander.mounted', 'Cavalry Commander', COMMANDING, {
    badge: HORSESHOE,
    leaderBonus: 6,
  }),
});

const hanging: SpecialRule = special(
  'trick-riding.hanging',
  'Trick riding',
  'Until his next turn missiles are -1 to hit him, and he uses no shield or missile weapon.',
  {
    badge: HORSESHOE,
    forbids: (action) => (action === 'shoot' ? 'trick riding' : undefined),
    defending(attack, who) {
      if (!isOnBeast(who)) return;
      if (attack.kind === 'shot') changeHit(attack, 'trick riding', -1);
      attack.saveModifiers = attack.saveModifiers.filter(({ name }) => name !== 'shield');
    },
    turnStarts(who, battle) {
      if (who.side === battle.side) removeEffect(battle, who, hanging);
    },
  },
);

const HEAVY_ARMOUR = ['heavy-armour', 'ithilmar-armour', 'gromril-armour'];

/** A fall from the saddle is worse than a few arrows. */
function worthOfHanging(battle: Battle, who: Warrior): number {
  const shooters = enemiesOf(battle, who).filter((each) => rulesOf(each).missileWeapons.length > 0);
  const risk = 1 - chanceToPass(who, { rule: trickRiding, on: 'I' });
  return rulesOf(who).missileWeapons.length > 0 ? -1 : 0.03 * shooters.length - risk;
}

const trickRiding: SpecialRule = cavalry(
  'trick-riding',
  'Trick Riding',
  `Before he moves he may test Initiative, unless he is in heavy armour. If he fails he loses control of his mount. ${hanging.explanation}`,
  {
    says: '{who} swings down the side of his mount',
    feats(stage, who, battle) {
      if (stage !== 'moves' || !isOnBeast(who) || who.turn.moved || hasEffect(who, hanging))
        return [];
      if (whyNot(battle, who, 'move') || who.equipment.some((id) => HEAVY_ARMOUR.includes(id)))
        return [];
      const perform = (ctx: Referee): void => {
        if (keepsSeat(battle, ctx, who, trickRiding)) addEffect(battle, who, hanging);
      };
      const { id, name: label } = trickRiding;
      return [{ id, label, rule: trickRiding, worth: worthOfHanging(battle, who), perform }];
    },
  },
);

export const combatRiding: SpecialRule = cavalry(
  'combat-riding',
  'Combat Riding',
  'When he charges, his mount tramples an enemy on foot: one more attack, at Strength 4.',
  {
    swings(swings, who) {
      if (who.turn.charged && isOnBeast(who))
        swings.push({ weapon: TRAMPLE, priority: 'first', onlyAt: (foe) => !has(foe, 'mounted') });
    },
  },
);

const TRAMPLE = blowsOf(combatRiding, {
  ownStrength: true,
  adjust: (attack) => (attack.strength = 4),
});

const evade = cavalry('evade', 'Evade', 'While mounted he strikes first against enemies on foot.', {
  priority: (priority, who, _, foe) =>
    isOnBeast(who) && !has(foe, 'mounted') && priority !== 'opening' ? 'first' : priority,
});

const DIVE = 2;

/** A dive from the saddle, with the test and the fall of one from 2" up. */
function leapAt(battle: Battle, ctx: Referee, charge: Charge): void {
  const who = charge.charger;
  makeCharge(battle, ctx, charge);
  if (!who.turn.charged || !isOnBeast(who)) return;
  getDown(battle, who, mountOf(who)!);
  const [whom] = opponentsOf(battle, who);
  who.turn.dived = passesTest(ctx, who, { rule: runningDismount, on: 'I', whom });
  if (who.turn.dived) return ctx.note({ rule: diving, who, whom });
  who.turn.stumbled = true;
  const fall = plainAttack('hazard', runningDismount, undefined, who, DIVE);
  fall.ignoresArmour = true;
  takeHits(battle, ctx, fall, ctx.dice.d3({ rule: fallHits, who }));
}

const runningDismount: SpecialRule = cavalry(
  'running-dismount',
  'Running Dismount',
  'He may ride his mount’s whole Movement and then dismount, but not shoot. If that takes him to an enemy, it is a diving charge from 2" up.',
  {
    says: '{who} leaps from the saddle at {whom}',
    ruling: 'If the dive fails he falls at his enemy’s feet, and does not strike first.',
    traits: ['riding:leaps'],
    feats(stage, who, battle) {
      if (stage !== 'charges' || !isOnBeast(who) || isEngaged(battle, who)) return [];
      return chargeTargetsOf(battle, who).flatMap((target): Feat[] => {
        const charge = planCharge(battle, who, target);
        if (charge instanceof Refusal || charge.cost > walkOf(who) + EPSILON) return [];
        // It gives up a mount's attacks and its lance.
        const sure = chanceToPass(who, { rule: runningDismount, on: 'I' });
        return [
          {
            id: `leap-${target.id}`,
            rule: runningDismount,
            label: `Leap from the saddle at ${target.card.name}`,
            at: spotOf(target),
            worth: has(who, 'warMounted') ? -0.3 : sure - 0.6,
            perform: (ctx) => leapAt(battle, ctx, charge),
          },
        ];
      });
    },
  },
);

const fallHits = definePart(runningDismount, 'hits', 'Hits on {who} from the fall');

const athleticMount = cavalry(
  'athletic-mount',
  'Athletic Mount',
  'Mounting takes none of his move, and he may then run or charge.',
  { traits: ['riding:vaults'] },
);

const horseArcher = cavalry(
  'horse-archer',
  'Horse Archer',
  'He may shoot after his mount has run, at -1 to hit.',
  {
    moved(_, who) {
      const { ran, barred } = who.turn;
      if (ran && isOnBeast(who) && barred.shoot === barred.hide)
        who.turn.barred = { ...barred, shoot: null };
    },
    attacking(attack, who) {
      if (attack.kind === 'shot' && who.turn.ran) changeHit(attack, 'at a gallop', -1);
    },
  },
);

const mountedCombatMaster = cavalry(
  'mounted-combat-master',
  'Mounted Combat Master',
  'While mounted he adds 1 to the injury rolls that his blows cause a mounted enemy.',
  {
    attacking(attack, who) {
      if (attack.kind === 'blow' && isOnBeast(who) && isOnBeast(attack.victim))
        changeInjury(attack, 'Mounted Combat Master', 1);
    },
  },
);

/** Owning a mount opens it to any Hero. */
export const cavalrySkills = skillList('cavalry', 'Cavalry', [
  ...BEASTS.map(({ ride }) => ride),
  cavalryCommander,
  trickRiding,
  combatRiding,
  evade,
  runningDismount,
  athleticMount,
  horseArcher,
  mountedCombatMaster,
]);
