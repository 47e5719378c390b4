import { Refusal } from '../../../engine/decision.ts';
import { inchesText } from '../../../mordheim/battle/actions.ts';
import type { Warrior } from '../../../mordheim/battle/battle.ts';
import type { MissileWeapon } from '../../../mordheim/battle/equipment.ts';
import { chanceToCast, neededToCast } from '../../../mordheim/battle/magic.ts';
import type { Orders } from '../../../mordheim/battle/orders.ts';
import type { Spell } from '../../../mordheim/battle/spell.ts';
import { isEnemy } from '../../../mordheim/battle/warriors.ts';
import {
  chanceOfShot,
  meansOf,
  previewCast,
  previewShot,
  rangeShown,
  targetsOf,
  whyNotUse,
  type Means,
  type ShotPreview,
} from '../../../mordheim/planning/shots.ts';
import { Label, RangeMark, SightMark, Way } from '../../board/marks.tsx';
import type { Action } from '../../common/Actions.tsx';
import { capitalised, percent } from '../../common/text.ts';
import { line } from '../../map/pen.ts';
import { ShotOdds } from './details.tsx';
import type { StageTool } from './orders.ts';
import { switchFor, type Aim, type Bench, type Preview } from './tool.ts';

const VIEWS = { clear: 'In plain view', cover: 'In cover', blocked: 'Out of sight' } as const;

export function shotFacts(
  shooter: Warrior,
  target: Warrior,
  { missile }: MissileWeapon,
  { view, measured, swept, sides }: ShotPreview,
): Pick<Preview, 'marks' | 'details'> {
  const odds = view !== 'blocked' && measured?.inRange && !swept ? measured.odds : undefined;
  const range = measured && `, ${inchesText(measured.inches)} away; range ${missile.range}"`;
  return {
    marks: (
      <>
        {sides && view !== 'blocked' ? (
          sides.map((side, i) => <Way key={i} d={line(side)} pace="walk" />)
        ) : (
          <SightMark from={shooter} to={target} view={view} />
        )}
        {odds && (
          <Label at={target} clear={target.radius} text={`${percent(odds.chanceToHit)} to hit`} />
        )}
        {swept?.map((hit) => (
          <Label key={hit.id} at={hit} clear={hit.radius} text="hit" warning />
        ))}
      </>
    ),
    details: (
      <>
        <p>
          {VIEWS[view]}
          {range}.
        </p>
        {odds && <ShotOdds odds={odds} />}
      </>
    ),
  };
}

function spellPreview(bench: Bench<Orders>, caster: Warrior, spell: Spell, aim: Aim): Preview {
  const title =
    aim.model && spell.aim === 'model' ? `${spell.name}: ${aim.model.card.name}` : spell.name;
  const cast = previewCast(bench.battle, caster, spell, aim.model, aim.at);
  if (cast instanceof Refusal) return { title, refusal: cast.reason };
  return {
    title,
    marks: (
      <>
        <SightMark from={caster} to={cast.at} view="spell" />
        <Label at={cast.at} clear={caster.radius} text={`${percent(cast.chance)} to cast`} />
      </>
    ),
    details: (
      <p>
        Needs {neededToCast(spell, caster)}+ on two dice: <b>{percent(cast.chance)}</b>.{' '}
        {spell.explanation}
      </p>
    ),
    commit: { label: 'Cast', run: () => bench.give(cast.order) },
  };
}

function ruleOf({ weapon, spell }: Means): MissileWeapon | Spell {
  return weapon ?? spell;
}

export const shootingTool: StageTool = (bench, warrior) => {
  const { battle, draft, edit, give } = bench;
  const all = meansOf(warrior);
  const aimed = all.filter(({ spell }) => spell?.aim !== 'self');
  const ready = aimed.filter((each) => !whyNotUse(battle, warrior, each));
  const means =
    aimed.find((each) => ruleOf(each).id === draft.means) ??
    ready.find((each) => targetsOf(battle, warrior, each).length > 0) ??
    ready[0] ??
    aimed[0];
  const { weapon, spell } = means ?? {};
  const targets = means ? targetsOf(battle, warrior, means) : [];
  const range = means && ready.includes(means) ? rangeShown(battle, warrior, means) : undefined;

  function actionFor(each: Means, i: number): Action {
    const { id, name } = ruleOf(each);
    const key = String(i + 1);
    if (each.spell?.aim === 'self') {
      const order = { type: 'cast', who: warrior.id, spell: id };
      const label = `Cast ${name} (${percent(chanceToCast(each.spell, warrior))})`;
      return { label, key, primary: true, whyNot: bench.whyNot(order), run: () => give(order) };
    }
    const reason = whyNotUse(battle, warrior, each);
    return {
      label: name,
      key,
      pressed: each === means && !reason,
      whyNot: reason && `${capitalised(reason)}.`,
      run: () => edit({ means: id, twice: false }),
    };
  }

  const chances = targets.flatMap((target) => {
    const odds = weapon && chanceOfShot(battle, warrior, target, weapon, draft.twice);
    return odds === undefined ? [] : { target, odds };
  });
  const [best] = chances.toSorted((a, b) => b.odds - a.odds);

  const { name } = warrior.card;
  const what = spell?.aim === 'spot' ? 'a spot' : targets.length > 0 && 'a marked target';
  return {
    hint:
      means && what
        ? `Pick ${what} for ${name} (${ruleOf(means).name.toLowerCase()}).`
        : `${name} can cast from the warrior’s card.`,
    cardActions: [
      ...all.map(actionFor),
      ...(weapon?.missile.whyNotTwice
        ? [switchFor(bench, 'twice', { label: 'Two shots', key: 't' })]
        : []),
    ],
    marks: range && <RangeMark at={warrior} radius={range} />,
    labels: chances.map(({ target, odds }) => (
      <Label key={target.id} at={target} clear={target.radius - 0.15} text={percent(odds)} />
    )),
    targets,
    likeliest: best?.target,
    cursor: spell?.aim === 'spot' ? warrior : undefined,
    preview(aim) {
      const { model } = aim;
      if (spell?.aim === 'spot') return spellPreview(bench, warrior, spell, aim);
      if (!model || !(isEnemy(warrior, model) || targets.includes(model))) return undefined;
      if (!weapon) return spell && spellPreview(bench, warrior, spell, aim);
      const shot = previewShot(battle, warrior, model, weapon, draft.twice);
      return {
        title: `Shoot ${model.card.name}`,
        ...shotFacts(warrior, model, weapon, shot),
        refusal: shot.order instanceof Refusal ? shot.order.reason : undefined,
        commit: { label: 'Shoot', run: () => give(shot.order) },
      };
    },
  };
};
