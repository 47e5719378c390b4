import type { Choice } from '../../../engine/decision.ts';
import type { GameEvent } from '../../../engine/event.ts';
import { findRule } from '../../../engine/rule.ts';
import { dispelBonusOf, endingSpells, resistanceTo } from '../../../fantasy/battle/dispelling.ts';
import { casting, unleashing, wizardsOf } from '../../../fantasy/battle/magic.ts';
import { chanceToDispel } from '../../../fantasy/planning/dispels.ts';
import { holderOf, spellOn, unitOf } from '../../../fantasy/planning/index.ts';
import { SightMark } from '../../board/marks.tsx';
import { Actions } from '../../common/Actions.tsx';
import { percent } from '../../common/text.ts';
import { choiceTool } from '../choice.tsx';
import { glanceAt } from './details.tsx';
import { DeclaredCharges } from './marks.tsx';
import { steeredBy, surgeTool } from './surge.tsx';
import { diceText, type Bench, type Tool } from './tool.ts';

const DISPELLING = 'FB-MAGIC-5';

/** The same choice, with its odds on each option. */
function withDispelOdds({ decision, battle }: Bench<Choice>, cast: GameEvent): Choice {
  const wizard = wizardsOf(battle, battle.side).find(({ model }) => model.home === cast.who)!;
  const free = resistanceTo(battle, wizard, unitOf(battle, cast.whom!)).dice;
  const needed = cast.total! - dispelBonusOf(battle, decision.side);
  const options = decision.options.map((option) => {
    const dice = Number(option.id) + free;
    const means = dice === free ? 'Magic resistance alone' : diceText(dice);
    const label = `${means}: ${percent(chanceToDispel(dice, needed))}`;
    return dice > 0 ? { ...option, label } : option;
  });
  // With no dice last, each other option's key is the number of dice that it spends.
  return { ...decision, options: [...options.slice(1), options[0]!] };
}

/** The same for dice left over, whose options are each a number of them. */
function withEndingOdds({ decision, battle }: Bench<Choice>): Choice {
  const options = decision.options.map((option) => {
    const dice = Number(option.id);
    const value = dice > 0 && spellOn(unitOf(battle, option.who!))?.lasting;
    if (!value) return option;
    return {
      ...option,
      label: `${diceText(dice)}: ${percent(chanceToDispel(dice, value - dispelBonusOf(battle, decision.side)))}`,
    };
  });
  return { ...decision, options };
}

/** Like models of one unit, such as its Giant Slayers, share a button. */
function withoutTwins(decision: Choice): Choice {
  const options = decision.options.filter(
    (option, _, all) =>
      option === all.find(({ label, who }) => label === option.label && who === option.who),
  );
  return { ...decision, options };
}

/** Says what the spell would do, and shows who casts it on whom. */
function dispelling({ battle }: Bench<Choice>, cast: GameEvent, tool: Tool): Partial<Tool> {
  const [from, to] = [cast.who!, cast.whom!].map((id) => holderOf(battle, unitOf(battle, id)).at);
  return {
    hint: 'Choose how many dice to dispel it with, or let it through.',
    actions: [],
    palette: (
      <>
        <p>{findRule(String(cast['spell']))?.explanation}</p>
        {tool.palette ?? <Actions actions={tool.actions} />}
      </>
    ),
    marks: <SightMark from={from!} to={to!} view="spell" />,
    view: [from!, to!],
  };
}

export function regimentChoice(bench: Bench<Choice>): Tool {
  const steered = steeredBy(bench);
  if (steered) return surgeTool(bench, steered);
  const { battle, events, give } = bench;
  const cast =
    bench.decision.rule === DISPELLING &&
    events.findLast(({ rule }) => rule === casting.id || rule === unleashing.id);
  const plain = bench.decision.rule === endingSpells.id ? withEndingOdds(bench) : bench.decision;
  const decision = cast ? withDispelOdds(bench, cast) : withoutTwins(plain);
  const tool = choiceTool(
    decision,
    battle.units.filter(({ place }) => place === 'table'),
    give,
  );
  return {
    ...tool,
    ...(battle.charges.length > 0 && {
      marks: <DeclaredCharges battle={battle} />,
      view: battle.charges.map(({ who }) => unitOf(battle, who).at),
    }),
    ...(cast && dispelling(bench, cast, tool)),
    preview: (aim) => aim.model && (tool.preview?.(aim) ?? glanceAt(battle, aim.model)),
  };
}
