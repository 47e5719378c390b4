import type { ReactNode } from 'react';
import { enemiesOf } from '../../../fantasy/battle/units.ts';
import { whyNotFire, type Volley } from '../../../fantasy/battle/aiming.ts';
import { holderOf, mayMeasure, volleyOf, weaponsOf } from '../../../fantasy/planning/index.ts';
import type { Battle, Unit } from '../../../fantasy/planning/index.ts';
import { modifierText } from '../../../session/index.ts';
import { distance } from '../../../table/geometry.ts';
import { SightMark } from '../../board/marks.tsx';
import { NumberField } from '../../common/fields.tsx';
import { percent } from '../../common/text.ts';
import type { Preview } from '../tool.ts';
import { ReachMark } from './marks.tsx';
import { inchesText, tenths, type StageTool } from './tool.ts';
import { useVolleyOdds } from './volley-odds.ts';

interface OddsProps {
  readonly battle: Battle;
  readonly volley: Volley;
}

function Odds({ battle, volley }: OddsProps): ReactNode {
  const shot = useVolleyOdds(battle, volley);
  if (shot === undefined) return <p className="muted">Working out the odds…</p>;
  if (!shot) return <p className="muted">The odds could not be worked out.</p>;
  const { inches, lines, wounds, ownWounds, chanceToSlay, exact } = shot;
  return (
    <>
      <p className="chance">
        <b>{tenths(wounds)}</b> wounds on average, at {inchesText(inches)}
      </p>
      {lines.map(({ shots, needed, modifiers }, i) => (
        <p key={i} className="chips">
          <span className="chip">
            {tenths(shots)} × {needed}+ to hit
          </span>
          {modifiers.map((modifier) => (
            <span key={modifier.name} className={modifier.value < 0 ? 'chip bad' : 'chip good'}>
              {modifierText(modifier)}
            </span>
          ))}
        </p>
      ))}
      <p>
        <b>{percent(chanceToSlay)}</b> to slay at least one.
        {ownWounds >= 0.05 && ` Your own side loses ${tenths(ownWounds)} on average.`}
        {!exact && ' Estimated from trial volleys.'}
      </p>
    </>
  );
}

export const shootingTool: StageTool = ({ battle, draft, edit, give, whyNot }, picked) => {
  const unit = holderOf(battle, picked);
  const weapons = weaponsOf(unit);
  const weapon =
    weapons.find(({ id }) => id === draft.means) ??
    weapons.find((each) => !whyNotFire(unit, each)) ??
    weapons[0];
  if (!weapon) return { hint: `${unit.name} has nothing to shoot with.` };
  const { range, shots, countShots, guessed } = weapon.missile;
  const { single } = draft;
  const measured = mayMeasure(battle);
  const guessAt = (target: Unit): number =>
    draft.guess ?? Math.min(range, Math.round(measured ? distance(unit.at, target.at) : range / 2));
  const order = (target: Unit): object => ({
    type: 'shoot',
    who: unit.id,
    weapon: weapon.id,
    target: target.id,
    single,
    ...(guessed && { guess: guessAt(target) }),
  });
  const targets = enemiesOf(battle, unit).filter((target) => !whyNot(order(target)));

  const preview = (target: Unit): Preview => {
    const refusal = whyNot(order(target));
    const volley = volleyOf(unit, target, weapon, { single, guess: guessed && guessAt(target) });
    return {
      title: `${weapon.name} at ${target.name}`,
      refusal,
      details: (
        <>
          {measured && !refusal && <Odds battle={battle} volley={volley} />}
          {guessed && !refusal && (
            <NumberField
              label="Range guessed, in inches"
              value={guessAt(target)}
              min={1}
              max={range}
              onChange={(guess) => edit({ guess })}
            />
          )}
        </>
      ),
      marks: <SightMark from={unit.at} to={target.at} view={refusal ? 'blocked' : 'clear'} />,
      commit: { label: 'Shoot', careful: guessed, run: () => give(order(target)) },
    };
  };

  const oneShot = {
    label: 'One shot each',
    key: 's',
    pressed: single,
    run: () => edit({ single: !single }),
  };
  return {
    hint:
      whyNotFire(unit, weapon)?.reason ??
      (targets.length > 0
        ? `Pick a marked target for ${unit.name}.`
        : `${unit.name} has no target. Point at an enemy to see why.`),
    cardActions: [
      ...weapons.map((each, i) => ({
        label: each.name,
        key: String(i + 1),
        pressed: each === weapon,
        whyNot: whyNotFire(unit, each)?.reason,
        run: () => edit({ means: each.id }),
      })),
      ...(shots > 1 && !countShots ? [oneShot] : []),
    ],
    targets,
    likeliest: targets.length === 1 ? targets[0] : undefined,
    marks: measured && <ReachMark unit={unit} range={range} />,
    preview: ({ model }) => (model && model.side !== unit.side ? preview(model) : undefined),
  };
};
