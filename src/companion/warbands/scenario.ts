// The buttons and notices that a scenario's own rules give the referee.
import type { Scenario } from '../../engine/scenario.ts';
import { whyNot } from '../../mordheim/battle/actions.ts';
import type { Battle, Referee, Warrior } from '../../mordheim/battle/battle.ts';
import { hasEffect } from '../../mordheim/battle/effects.ts';
import { featsOf } from '../../mordheim/battle/feats.ts';
import type { Report } from '../../mordheim/battle/reports.ts';
import { PHASES } from '../../mordheim/battle/scene.ts';
import { rulesOf, type SpecialRule } from '../../mordheim/battle/special.ts';
import { namesOf, onTable, warriorsOf } from '../../mordheim/battle/warriors.ts';
import { NOBODY } from '../../table/scene.ts';
import { askNumber, correction } from '../asking.ts';
import type { Deed, Notice } from '../guide.ts';
import { askWhich } from '../questions.ts';
import { carryingOf, prizeNotices } from './carrying.ts';
import { movesOf, placeNotices } from './places.ts';
import { listingSpace } from './space.ts';

/** The states that a scenario puts a warrior in: those of its rules that hinder or threaten one. */
export function conditionsOf(scenario: Scenario<Battle>, battle: Battle): SpecialRule[] {
  return (scenario.rules as readonly SpecialRule[]).filter(
    (rule) => (rule.forbids ?? rule.warning) && !battle.rules.includes(rule.id),
  );
}

/** The feats of every phase of his own turn. */
function featReports(battle: Battle, who: Warrior): Report[] {
  const stages = who.side === battle.side ? (['charges', 'moves', 'shooting'] as const) : [];
  const feats = stages.flatMap((stage) => featsOf(battle, who, stage, listingSpace(battle)));
  return feats.filter((feat, i) => feats.findIndex(({ id }) => id === feat.id) === i);
}

function hasYetToMove(battle: Battle, who: Warrior): boolean {
  return who.side === battle.side && !who.turn.moved && !whyNot(battle, who, 'move');
}

/** Takes whatever tests the scenario sets before a move. */
function setOut(battle: Battle, ctx: Referee, who: Warrior): void {
  rulesOf(battle).strays.some((rule) => rule.strays(who, battle, ctx));
  who.turn.moved = true;
}

export function scenarioDeeds(title: string, battle: Battle, who: Warrior): Deed<Battle>[] {
  if (who.owner === NOBODY || who.posture === 'stunned') return [];
  const [test] = hasYetToMove(battle, who) ? rulesOf(battle).strays : [];
  const perform = (ctx: Referee): void => setOut(battle, ctx, who);
  const reports: Report[] = [
    ...(test ? [{ id: 'set-out', label: 'Is about to move', title: test.name, perform }] : []),
    ...rulesOf(who).all.flatMap((rule) => rule.reports?.(who, battle) ?? []),
    ...featReports(battle, who),
    ...carryingOf(battle, who),
    ...movesOf(battle, who),
  ];
  return reports.map((report) => ({ group: title, ...report }));
}

function setOutTogether(title: string, battle: Battle): Deed<Battle>[] {
  const [rule] = PHASES[battle.stage] === PHASES.moves ? rulesOf(battle).strays : [];
  const movers = warriorsOf(battle, battle.side).filter((who) => hasYetToMove(battle, who));
  if (!rule || movers.length < 2 || battle.side === NOBODY) return [];
  const query = { rule, prompt: 'Who is about to move or charge?' };
  const ticked = movers.map((who) => ({ id: who.id, ticked: true, who }));
  const perform = (ctx: Referee): void =>
    askWhich(ctx, query, ticked).forEach(({ who }) => setOut(battle, ctx, who));
  const label = 'Several are about to move';
  return [{ id: 'set-out', label, title: rule.name, group: title, perform }];
}

const FARTHEST_SIGHT = 24;

export function scenarioTableDeeds(title: string, battle: Battle): Deed<Battle>[] {
  const own = rulesOf(battle).all.flatMap((rule) => rule.corrections?.(battle) ?? []);
  const sight = correction<Battle>('sight', 'How far anyone sees', (ctx) => {
    battle.visibility = askNumber(ctx, 'How many inches?', 1, FARTHEST_SIGHT);
    return `nobody can see past ${battle.visibility}"`;
  });
  return [
    ...setOutTogether(title, battle),
    ...own.map((each) => correction<Battle>(each.id, each.label, (ctx) => each.change(ctx))),
    ...(battle.visibility === null ? [] : [sight]),
  ];
}

export function noticesOf(scenario: Scenario<Battle>, battle: Battle): Notice[] {
  // One with a `warning` is told of by that.
  const conditions = conditionsOf(scenario, battle).flatMap((rule) => {
    const sufferers = onTable(battle).filter(
      (who) => hasEffect(who, rule) && !rule.warning?.(who, battle),
    );
    return sufferers.length > 0 ? { label: rule.name, value: namesOf(sufferers) } : [];
  });
  return [
    ...(battle.visibility === null ? [] : [{ label: 'Sight', value: `${battle.visibility}"` }]),
    ...rulesOf(battle).all.flatMap((rule) => rule.notice?.(battle) ?? []),
    ...prizeNotices(battle),
    ...placeNotices(battle),
    ...conditions,
  ];
}
