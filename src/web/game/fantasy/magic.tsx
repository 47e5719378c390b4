import { Refusal } from '../../../engine/decision.ts';
import { findRule } from '../../../engine/rule.ts';
import { baseOf } from '../../../fantasy/battle/bases.ts';
import { dispelBonusOf } from '../../../fantasy/battle/dispelling.ts';
import { wizardsOf } from '../../../fantasy/battle/magic.ts';
import { chanceToDispel } from '../../../fantasy/planning/dispels.ts';
import { attemptsOf, enchantedEnemies, mayMeasure } from '../../../fantasy/planning/index.ts';
import { previewSpell, spellOn } from '../../../fantasy/planning/index.ts';
import type { Attempt, Orders, Unit } from '../../../fantasy/planning/index.ts';
import { SightMark } from '../../board/marks.tsx';
import { percent } from '../../common/text.ts';
import type { Preview } from '../tool.ts';
import { times } from '../../map/pen.ts';
import { ReachMark } from './marks.tsx';
import { diceText, type Bench, type StageTool } from './tool.ts';

function ending({ battle, give }: Bench<Orders>, target: Unit): Preview {
  const { name, lasting: value = 0, explanation } = spellOn(target)!;
  const lasting = value - dispelBonusOf(battle, battle.side);
  const [most, ...fewer] = times(battle.magic.power - 1, (i) => battle.magic.power - i).map(
    (dice) => ({
      label: `${diceText(dice)}: ${percent(chanceToDispel(dice, lasting))}`,
      run: () => give({ type: 'dispel', target: target.id, dice }),
    }),
  );
  return {
    title: `End ${name} on ${target.name}`,
    details: (
      <>
        <p className="chance">
          <b>{percent(chanceToDispel(battle.magic.power, lasting))}</b> with all your dice, on{' '}
          {lasting}+
        </p>
        <p className="muted">{explanation}</p>
      </>
    ),
    commit: { ...most!, careful: fewer.length > 0 },
    variants: fewer,
  };
}

function castingOf({ battle, draft, edit, give }: Bench<Orders>, attempt: Attempt): Preview {
  const { wizard, spell, target } = attempt;
  const title = `${spell.name} on ${target.name}`;
  const odds = previewSpell(battle, attempt, draft.aids);
  if (odds instanceof Refusal) return { title, refusal: odds.reason };
  const { value, chances, dispelDice, aids } = odds;
  const order = {
    type: 'cast',
    who: wizard.model.home,
    spell: spell.id,
    target: target.id,
    aids: draft.aids,
  };
  const marks = <SightMark from={baseOf(wizard.unit, wizard.model)} to={target.at} view="spell" />;
  if (spell.power) {
    const details = (
      <>
        <p>
          It takes no dice, and has a power of {value}. The enemy has {diceText(dispelDice)} to
          dispel it.
        </p>
        <p className="muted">{spell.explanation}</p>
      </>
    );
    const run = (): void => give({ ...order, dice: 1 });
    return { title, details, marks, commit: { label: 'Unleash it', run } };
  }
  const [most, ...fewer] = chances
    .map(({ cast }, i) => ({
      label: `${diceText(i + 1)}: ${percent(cast)}`,
      run: () => give({ ...order, dice: i + 1 }),
    }))
    .reverse();
  const { cast, miscast, exact } = chances.at(-1)!;
  // Each press uses one more, until all are in use and the next takes them back.
  const helps = [...new Set(aids)].map((id) => {
    const countIn = (ids: readonly string[]): number => ids.filter((each) => each === id).length;
    const [used, owned] = [countIn(draft.aids), countIn(aids)];
    const next = used < owned ? [...draft.aids, id] : draft.aids.filter((other) => other !== id);
    const label = `Use up ${findRule(id)?.name}${owned > 1 ? ` (${used} of ${owned})` : ''}`;
    return { label, pressed: used > 0, run: () => edit({ aids: next }) };
  });
  return {
    title,
    details: (
      <>
        <p className="chance">
          <b>{percent(cast)}</b> with {diceText(chances.length)}, on {value}+
          {draft.aids.length > 0 && ', with help'}
          {!exact && ' (estimated)'}
        </p>
        <p>
          {percent(miscast)} to miscast. The enemy has {diceText(dispelDice)} to dispel it.
        </p>
        <p className="muted">{spell.explanation}</p>
      </>
    ),
    marks,
    commit: { ...most!, careful: fewer.length + helps.length > 0 },
    variants: [...fewer, ...helps],
  };
}

export const magicTool: StageTool = (bench, unit) => {
  const { battle, draft, edit, whyNot } = bench;
  const wizard = wizardsOf(battle, unit.side).find(({ model }) => model.home === unit.id);
  const attempts = [...attemptsOf(battle)].filter(
    (attempt) => attempt.wizard.model === wizard?.model,
  );
  const spells = wizard?.wizardry.spells ?? [];
  const spell = spells.find(({ id }) => id === draft.means) ?? attempts[0]?.spell;
  const open = attempts.filter((attempt) => attempt.spell === spell);
  const enchanted = enchantedEnemies(battle);
  const refusalOf = (id: string, target: Unit): string | undefined =>
    whyNot({ type: 'cast', who: unit.id, spell: id, target: target.id, dice: 1 });
  const foe =
    battle.units.find(({ side, place }) => side !== unit.side && place === 'table') ?? unit;
  const things = [
    spell && `a marked target for ${spell.name}`,
    enchanted.length > 0 && 'an enemy whose spell to end',
  ].filter(Boolean);
  return {
    hint: `Power left: ${diceText(battle.magic.power)}. ${things.length > 0 ? `Pick ${things.join(', or ')}.` : `${unit.name} has no spell to cast.`}`,
    cardActions: spells.map((each, i) => ({
      label: each.name,
      key: String(i + 1),
      pressed: each === spell,
      whyNot: attempts.some((attempt) => attempt.spell === each)
        ? undefined
        : refusalOf(each.id, ['self', 'friend'].includes(each.aim) ? unit : foe),
      run: () => edit({ means: each.id }),
    })),
    targets: [...new Set([...open.map(({ target }) => target), ...enchanted])],
    marks: wizard && spell && mayMeasure(battle) && (
      <ReachMark
        unit={{ ...wizard.unit, at: baseOf(wizard.unit, wizard.model) }}
        range={spell.range(wizard.wizardry.level)}
        allRound={spell.aim !== 'missile'}
      />
    ),
    preview({ model }) {
      if (!model) return undefined;
      const attempt = open.find(({ target }) => target === model);
      const end = enchanted.includes(model) ? ending(bench, model) : undefined;
      const cast = attempt && castingOf(bench, attempt);
      if (cast && end) {
        const instead = { ...end.commit!, label: `${end.title}, ${end.commit!.label}` };
        return { ...cast, variants: [...(cast.variants ?? []), instead] };
      }
      const refused = spell &&
        model.side !== unit.side && {
          title: `${spell.name} on ${model.name}`,
          refusal: refusalOf(spell.id, model),
        };
      return cast ?? end ?? (refused || undefined);
    },
  };
};
