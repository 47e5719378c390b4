import { sum } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import { definePart, defineRule } from '../../engine/rule.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { nextToFall } from './casualties.ts';
import { callOut } from './challenges.ts';
import { defendedObstacle } from './contact.ts';
import { fightOf } from './engagement.ts';
import { fighting, type Fight } from './fight.ts';
import { chooseGrips } from './grips.ts';
import {
  leadershipReasons,
  isImmune,
  leadershipOf,
  nearBattleStandard,
  stubbornLeadership,
  testLeadership,
} from './leadership.ts';
import { fears } from './psychology.ts';
import { combatResult, openingTally, scoresOf, type Score, type Tally } from './result.ts';
import { traitOf, reach } from './special.ts';
import { takeFallenStandard } from './standards.ts';
import { exchangeBlows } from './striking.ts';
import { foesOf, isEngaged, strengthOf, unitsOf } from './units.ts';

const breakTest = defineRule({
  id: 'FB-BREAK-1',
  name: 'Break test',
  explanation:
    'Each unit that loses a round tests its Leadership, less the margin of defeat, or flees. The stubborn may use their own Leadership unmodified, or a stubborn character’s.',
  says: '{who|takes|take} a Break test',
  outcomes: { passed: 'held', failed: 'broken' },
});

const unbroken = definePart(breakTest, 'none', '{who|fights|fight} on');

const overawed = defineRule({
  id: 'FB-FEAR-3',
  name: 'Outnumbered and afraid',
  explanation:
    'A unit that is beaten and outnumbered by enemies that it fears breaks with no test.',
  says: '{who|breaks|break} with no test, outnumbered and afraid',
});

const battleStandard = defineRule({
  id: 'FB-GEN-2',
  name: 'Battle Standard',
  explanation:
    'Units within 12" of its bearer re-roll failed Break tests, unless he is fleeing or in a rear rank.',
});

function holds(battle: Battle, ctx: Referee, unit: Unit, margin: number): boolean {
  const unbreakable = traitOf(unit.rules, 'unbreakable');
  if (unbreakable) {
    ctx.note({
      rule: unbroken,
      who: unit,
      reasons: [{ rule: unbreakable.id, text: 'no Break test' }],
    });
    return true;
  }
  const feared = foesOf(battle, unit).filter((foe) => fears(unit, foe));
  if (!isImmune(unit) && sum(feared, strengthOf) > strengthOf(unit)) {
    ctx.note({ rule: overawed, who: unit });
    return false;
  }
  const leadership = leadershipOf(battle, unit);
  const unmodified = stubbornLeadership(unit);
  const stubborn = unmodified > 0 && unmodified >= leadership - margin;
  const reasons = stubborn
    ? [
        {
          rule: traitOf(unit.rules, 'stubborn')!.id,
          text: `stubborn, on an unmodified Leadership ${unmodified}`,
        },
      ]
    : leadershipReasons(battle, unit);
  return testLeadership(battle, ctx, unit, {
    rule: breakTest,
    kind: 'break',
    causes: stubborn ? [] : foesOf(battle, unit),
    leadership: stubborn ? unmodified : leadership,
    reasons,
    modifiers: stubborn ? [] : [{ name: 'margin of defeat', value: margin }],
    rerollFailures: nearBattleStandard(battle, unit) ? battleStandard : undefined,
  });
}

function inWords({ items, total }: Score): string {
  let parts = '';
  for (const { name, value } of items) parts += `${parts && ', '}${name.toLowerCase()} ${value}`;
  return parts ? `${total} (${parts})` : '0';
}

/** The winning side, if there is one, and its margin. */
function judge({ battle, ctx, units, verdict }: Fight, tally: Tally): [number | undefined, number] {
  const left = new Set(units.filter(({ place }) => place === 'table').map(({ side }) => side));
  if (left.size < 2) {
    const [side] = left;
    if (side !== undefined) ctx.note({ rule: combatResult, side, outcome: 'wipedOut' });
    return [side, 0];
  }
  if (verdict) return [verdict.winner, verdict.margin];
  const scores = scoresOf(battle, units, tally);
  const lead = scores[0]!.total - scores[1]!.total;
  const side = lead >= 0 ? 0 : 1;
  const winning = inWords(scores[side]!);
  const losing = inWords(scores[1 - side]!);
  const margin = Math.abs(lead);
  const facts = { scores, margin, winning, losing, units: units.map(({ id }) => id) };
  ctx.note({ rule: combatResult, side, outcome: margin > 0 ? 'won' : 'drawn', facts });
  return [margin > 0 ? side : undefined, margin];
}

function settle(fight: Fight, tally: Tally, fresh: readonly Unit[]): void {
  const { battle, ctx, units } = fight;
  const [winner, margin] = judge(fight, tally);
  for (const unit of units) {
    const won = unit.side === winner;
    const alone = unit.place === 'table' && !isEngaged(unit);
    unit.turn.outcome = winner === undefined ? 'drew' : won ? 'won' : 'lost';
    if (alone && won && fresh.includes(unit)) unit.turn.outcome = 'wipedOut';
    unit.impetus = null;
    if (won || unit.hindered !== defendedObstacle.id) unit.hindered = null;
    if (!isEngaged(unit)) continue;
    unit.rounds++;
    unit.won = won;
  }
  for (const unit of units) {
    if (unit.turn.outcome !== 'lost') continue;
    unit.lapping = 0;
    reach('losesRound', unit, battle, ctx);
    if (isEngaged(unit) && !holds(battle, ctx, unit, margin)) unit.turn.outcome = 'broke';
  }
}

function fightRound(battle: Battle, ctx: Referee, units: readonly Unit[]): void {
  ctx.note({ rule: fighting, facts: { units: units.map(({ id }) => id) } });
  for (const unit of units) if (unit.impetus) chooseGrips(ctx, unit);
  for (const unit of units) if (!unit.impetus) chooseGrips(ctx, unit);
  const fresh = units.filter(({ rounds }) => rounds === 0);
  for (const unit of fresh) takeFallenStandard(unit);
  const { ranks } = openingTally(battle, units);
  const hurt = (unit: Unit): [Unit, number] => {
    const model = nextToFall(unit);
    return [unit, model ? model.card.profile.W - model.wounds : 0];
  };
  const fight: Fight = {
    battle,
    ctx,
    units,
    fighters: callOut(battle, ctx, units),
    wounds: [0, 0],
    overkill: [0, 0],
    carried: new Map(units.map(hurt)),
    done: new Set(),
    verdict: undefined,
  };
  exchangeBlows(fight);
  settle(fight, { ranks, wounds: fight.wounds, overkill: fight.overkill }, fresh);
}

/** Fights one round of the fight that the active player picks. False if none is left. */
export function fightNext(battle: Battle, ctx: Referee): boolean {
  const fights: Unit[][] = [];
  for (const unit of unitsOf(battle, battle.side)) {
    if (!isEngaged(unit) || unit.turn.outcome !== null) continue;
    if (!fights.some((units) => units.includes(unit))) fights.push(fightOf(battle, unit));
  }
  if (fights.length === 0) return false;
  const options = fights.map((units) => ({
    id: units[0]!.id,
    label: units.map(({ name }) => name).join(', '),
    who: units[0]!.id,
    units,
  }));
  const asking = { side: battle.side, rule: fighting, prompt: 'Which fight is next?' };
  fightRound(battle, ctx, choose(ctx, asking, options).units);
  return true;
}
