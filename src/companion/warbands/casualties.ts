import { plainAttack, type Injury } from '../../mordheim/battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../mordheim/battle/battle.ts';
import { fleeFrom, leavingTheTable } from '../../mordheim/battle/fleeing.ts';
import { inflict, loseWounds, suffer, takeOffTable } from '../../mordheim/battle/harm.ts';
import { lieBackDown } from '../../mordheim/battle/recovery.ts';
import { has, rulesOf } from '../../mordheim/battle/special.ts';
import { enemiesOf, isStanding, isSteady } from '../../mordheim/battle/warriors.ts';
import { NOBODY } from '../../table/scene.ts';
import type { Deed } from '../guide.ts';
import { askOne, realTable } from '../questions.ts';

const INJURY_NAMES: Readonly<Record<Injury, string>> = {
  knockedDown: 'Knocked down',
  stunned: 'Stunned',
  outOfAction: 'Out of action',
};

/** Undefined if it was nobody's doing. */
export function askCulprit(
  ctx: Referee,
  victim: Warrior,
  suspects: readonly Warrior[],
): Warrior | undefined {
  return askOne(ctx, `Who put ${victim.card.name} out of action?`, [
    ...suspects.map((by) => ({ id: by.id, who: by.id, label: by.card.name, by })),
    { id: 'nobody', label: 'Nobody', by: undefined },
  ]).by;
}

/** What the players have settled with their own dice. */
export function casualtyDeeds(battle: Battle, who: Warrior): Deed<Battle>[] {
  const group = 'Casualty';
  const deeds = (Object.keys(INJURY_NAMES) as Injury[]).map((injury): Deed<Battle> => ({
    id: injury,
    label: INJURY_NAMES[injury],
    group,
    perform(ctx) {
      const isOut = injury === 'outOfAction';
      const by = isOut ? askCulprit(ctx, who, enemiesOf(battle, who)) : undefined;
      who.wounds = 0;
      // The players have taken any saves. Only a creature's own rule may still have a say.
      const mark = who.owner === NOBODY ? inflict : suffer;
      mark(battle, ctx, who, injury, by, by ? 'blow' : 'accident');
    },
  }));
  if (who.wounds > 1 || rulesOf(who).befalls.length > 0) {
    deeds.push({
      id: 'wound',
      label: 'Loses a Wound',
      group,
      perform(ctx) {
        const attack = plainAttack('hazard', realTable, undefined, who, 0);
        inflict(battle, ctx, who, loseWounds(battle, ctx, attack, 1), undefined, 'accident');
      },
    });
  }
  if (who.turn.stoodUp && isStanding(who)) {
    deeds.push({
      id: 'stay-down',
      label: 'Stays down',
      group,
      perform: (ctx) => lieBackDown(ctx, who),
    });
  }
  if (isSteady(who) && !has(who, 'held')) {
    deeds.push({
      id: 'flee',
      label: 'Breaks and flees',
      group,
      perform: (ctx) => fleeFrom(battle, ctx, who, []),
    });
  }
  if (who.fleeing && !has(who, 'lost')) {
    deeds.push({
      id: 'fled',
      label: 'Flees off the table',
      group,
      perform(ctx) {
        takeOffTable(battle, ctx, who, 'fled');
        ctx.note({ rule: leavingTheTable, who });
      },
    });
  }
  return deeds;
}
