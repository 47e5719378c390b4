import { choose } from '../../../../engine/context.ts';
import { Refusal } from '../../../../engine/decision.ts';
import { gapBetween } from '../../../../table/contact.ts';
import { bar, whyNot } from '../../../battle/actions.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../../battle/battle.ts';
import { chargeTargetsOf, planCharge } from '../../../battle/charge-plan.ts';
import { failedCharge, failedChargeRoute, makeCharge } from '../../../battle/charging.ts';
import { addEffect, hasEffect, removeEffect } from '../../../battle/effects.ts';
import { inflict } from '../../../battle/harm.ts';
import { takeUpPosition } from '../../../battle/sneaking.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { travel } from '../../../battle/travel.ts';
import {
  enemiesOf,
  isFreeToAct,
  isSteady,
  opponentsOf,
  warriorsOf,
} from '../../../battle/warriors.ts';
import { loseItem } from '../../belongings.ts';
import { skillList, special } from '../../define.ts';
import { hasNet, NET, net, netted, throwsOf } from '../../items/thrown.ts';
import { hideInShadows, infiltration } from '../../skills/stealth.ts';
import { rideSquig } from './riding.ts';
import { MUSHROOMS } from './rules.ts';

const dedShooty = special('ded-shooty', 'Ded Shooty', 'His missile weapons have +6" range.', {
  handles: (missile) => ({ ...missile, range: missile.range + 6 }),
});

const SHIFT = 12;

function redeploy(battle: Battle, ctx: Referee, boss: Warrior): void {
  let left = warriorsOf(battle, boss.side).filter((each) => isFreeToAct(battle, each));
  const gaps = left.flatMap((each) => enemiesOf(battle, boss).map((foe) => gapBetween(each, foe)));
  if (gaps.length === 0) return;
  for (let moves = ctx.dice.d3({ rule: sneakyGit, who: boss }); moves > 0; moves--) {
    const options = left.map((who) => ({ id: who.id, label: who.card.name, worth: 1, mover: who }));
    const { mover } = choose(ctx, { side: boss.side, rule: sneakyGit, prompt: 'Who is moved?' }, [
      ...options,
      { id: 'nobody', label: 'Nobody else', worth: 0, mover: undefined },
    ]);
    if (!mover) return;
    const area = { x: mover.x, y: mover.y, radius: SHIFT };
    takeUpPosition(battle, ctx, mover, sneakyGit, { area, clearOfWarriors: Math.min(...gaps) });
    left = left.filter((each) => each !== mover);
  }
}

const sneakyGit: SpecialRule = special(
  'sneaky-git',
  'Sneaky Git',
  'Once everyone has deployed, he may move D3 of his warband.',
  {
    only: ['kind:big-boss'],
    ruling: `Each is set down again within ${SHIFT}", no nearer to the enemy than the warband already is.`,
    says: '{who} rolls for how many of his lads he moves',
    afterSetUp: (boss, battle, ctx) => redeploy(battle, ctx, boss),
  },
);

const netter: SpecialRule = special(
  'netter',
  'Netter',
  'He may throw his net as he charges. Whoever it catches is knocked down, and loses his next turn; otherwise the charge fails.',
  {
    feats(stage, who, battle) {
      if (stage !== 'charges' || !hasNet(who, battle) || whyNot(battle, who, 'charge')) return [];
      return chargeTargetsOf(battle, who).flatMap((target) => {
        const catches = (enemy: Warrior): number =>
          enemy === target && isSteady(enemy) ? Math.max(0, 6 - enemy.profile.S) / 6 : 0;
        return throwsOf(battle, who, net, NET, catches).map((toss) => ({
          ...toss,
          rule: netter,
          label: `Charge with the net: ${toss.label}`,
          // A Goblin's plain charge is worth little, but something.
          worth: toss.worth - 0.2,
          perform(ctx: Referee) {
            toss.perform(ctx);
            const isCaught = hasEffect(target, netted);
            if (isCaught) inflict(battle, ctx, target, 'knockedDown', who, 'shot');
            const charge = planCharge(battle, who, target);
            if (!(charge instanceof Refusal))
              makeCharge(battle, ctx, { ...charge, inReach: charge.inReach && isCaught });
          },
        }));
      });
    },
  },
);

export const nightGoblinSkills = skillList('night-goblins', 'Night Goblin', [
  dedShooty,
  sneakyGit,
  infiltration,
  netter,
]);

const fungusFarmer: SpecialRule = special(
  'fungus-farmer',
  'Fungus Farmer',
  'Instead of looking for a rare item he may pick D3-1 doses of mad cap mushrooms.',
  {
    ruling: 'They go to the stash, and are like any others.',
    says: '{who} looks to his crop',
    between: {
      errand(farmer) {
        const doses = farmer.dice.d3(farmer.about(fungusFarmer)) - 1;
        if (doses > 0) farmer.findItem(MUSHROOMS, doses);
      },
    },
  },
);

const waryNetter: SpecialRule = special(
  'wary-netter',
  'Wary Netter',
  'He may throw his net at an enemy who charges him, taking D6" off the charge. The net is lost.',
  {
    aka: ['Netter'],
    says: '{who} throws his net in the way of {whom}',
    avoids(threat, who, ctx) {
      if (threat.kind !== 'charge') return false;
      const { battle, charger } = threat;
      if (!hasNet(who, battle) || !isFreeToAct(battle, who)) return false;
      const charge = planCharge(battle, charger, who);
      if (charge instanceof Refusal || !charge.inReach) return false;
      const spare = charge.reach - charge.cost;
      const prompt = `${charger.card.name} charges ${who.card.name}, who has a net.`;
      const { id } = choose(ctx, { side: who.side, rule: waryNetter, prompt }, [
        { id: 'throw', label: 'Throw the net', worth: 5 - spare },
        { id: 'keep', label: 'Keep it', worth: 0 },
      ]);
      if (id === 'keep') return false;
      loseItem(battle, who, net);
      if (ctx.dice.total(1, { rule: waryNetter, who, whom: charger }) <= spare) return false;
      bar(charger, 'failed a charge', 'move', 'shoot', 'hide');
      travel(battle, ctx, charger, failedChargeRoute(battle, charge), failedCharge, who);
      return true;
    },
  },
);

const surprised: SpecialRule = special(
  'ambushing-git.surprised',
  'Surprised',
  'For this round his Weapon Skill and Initiative are halved.',
  {
    says: '{who} is taken by surprise',
    profile: (profile) => ({
      ...profile,
      WS: Math.ceil(profile.WS / 2),
      I: Math.ceil(profile.I / 2),
    }),
    turnEnds: (who, battle) => removeEffect(battle, who, surprised),
  },
);

const ambushingGit: SpecialRule = special(
  'ambushing-git',
  'Ambushing Git',
  'From hiding he may charge an enemy that he cannot see, however far off and with no test. For the first round that enemy’s Weapon Skill and Initiative are halved, rounding up.',
  {
    aka: ['Sneaky Git'],
    traits: ['ambusher'],
    strays(who, battle) {
      if (who.hidden && battle.stage === 'charges') setCounter(who, ambushingGit.id, battle.turn);
      return false;
    },
    combatStarts(who, battle, ctx) {
      if (!who.turn.charged || who.counters[ambushingGit.id] !== battle.turn) return;
      for (const enemy of opponentsOf(battle, who)) {
        addEffect(battle, enemy, surprised);
        ctx.note({ rule: surprised, who: enemy });
      }
    },
  },
);

export const caveSkills = skillList('cave-goblins', 'Cave Goblin', [
  fungusFarmer,
  hideInShadows,
  infiltration,
  waryNetter,
  rideSquig,
  ambushingGit,
]);
