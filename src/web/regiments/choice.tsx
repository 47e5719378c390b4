import type { Choice } from '../../engine/decision.ts';
import { resistanceTo } from '../../fantasy/battle/dispelling.ts';
import { casting } from '../../fantasy/battle/magic.ts';
import { chanceToDispel } from '../../fantasy/planning/dispels.ts';
import { holderOf, unitOf } from '../../fantasy/planning/index.ts';
import { percent } from '../common/text.ts';
import { choiceTool } from '../game/choice.tsx';
import { glanceAt } from './details.tsx';
import { diceText, type Bench, type Tool } from './tool.ts';

const DISPELLING = 'FB-MAGIC-5';

/** The same choice, with its odds on each option if it is about dispelling. */
function withDispelOdds({ decision, battle, events }: Bench<Choice>): Choice {
  const cast = decision.rule === DISPELLING && events.findLast(({ rule }) => rule === casting.id);
  if (!cast) return decision;
  const free = resistanceTo(
    battle,
    holderOf(battle, unitOf(battle, cast.who!)),
    unitOf(battle, cast.whom!),
  );
  const options = decision.options.map((option) => {
    const dice = Number(option.id) + free;
    const means = dice === free ? 'Magic resistance alone' : `Dispel with ${diceText(dice)}`;
    const label = `${means}: ${percent(chanceToDispel(dice, cast.total!))}`;
    return dice === 0 ? option : { ...option, label };
  });
  return { ...decision, options };
}

export function regimentChoice(bench: Bench<Choice>): Tool {
  const { battle, give } = bench;
  const decision = withDispelOdds(bench);
  const tool = choiceTool(
    decision,
    battle.units.filter(({ place }) => place === 'table'),
    give,
  );
  return {
    ...tool,
    preview(aim) {
      const { model } = aim;
      if (!model) return undefined;
      // A press on a unit answers only if just one option is about it.
      const about = decision.options.filter(({ who }) => who === model.id);
      return about.length === 1 ? tool.preview?.(aim) : glanceAt(battle, model);
    },
  };
}
