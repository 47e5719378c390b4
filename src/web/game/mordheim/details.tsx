import type { ReactNode } from 'react';
import { sumOf } from '../../../engine/event.ts';
import type { Forecast, Risk } from '../../../mordheim/battle/travel.ts';
import { chanceOfAWound, type Odds } from '../../../mordheim/planning/odds.ts';
import { modifierText } from '../../../session/index.ts';
import { percent } from '../../common/text.ts';

function score(needed: number): string {
  return needed > 6 ? '–' : needed <= 1 ? 'auto' : `${needed}+`;
}

export function Risks({ risks }: { readonly risks: readonly Risk[] }): ReactNode {
  return risks.map(({ rule, chance }, i) => (
    <p key={i} className="warning">
      Test: {rule.name}, <b>{percent(chance)}</b> to pass.
    </p>
  ));
}

export function Forecasts({ forecasts }: { readonly forecasts: readonly Forecast[] }): ReactNode {
  return forecasts.map(({ text, danger }, i) => (
    <p key={i} className={danger > 0 ? 'warning' : undefined}>
      {text}
      {danger > 0 && danger < 1 && (
        <>
          : <b>{percent(danger)}</b>
        </>
      )}
    </p>
  ));
}

export function OddsTable({
  odds,
  caption = 'Blows',
}: {
  odds: readonly Odds[];
  caption?: string;
}): ReactNode {
  if (odds.length === 0) return null;
  return (
    <table className="odds">
      <thead>
        <tr>
          <th>
            {caption}: <b>{percent(chanceOfAWound(odds))}</b> to wound
          </th>
          <th>Hit</th>
          <th>Wound</th>
          <th>Save</th>
        </tr>
      </thead>
      <tbody>
        {odds.map(({ weapon, count, modifiers, toHit, toWound, toSave }) => (
          <tr key={weapon.id}>
            <td>
              {count} × {weapon.name}
              {modifiers.length > 0 && ` (${modifiers.map(modifierText).join(', ')})`}
            </td>
            <td>{score(toHit)}</td>
            <td>{score(toWound)}</td>
            <td>{score(toSave)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ShotOdds({ odds }: { readonly odds: Odds }): ReactNode {
  const { toHit, modifiers, chanceToHit } = odds;
  return (
    <>
      <p className="chance">
        <b>{percent(chanceToHit)}</b> to hit, on {toHit}+
      </p>
      <p className="chips">
        <span className="chip">Ballistic Skill {toHit + sumOf(modifiers)}+</span>
        {modifiers.map((modifier) => (
          <span key={modifier.name} className={modifier.value < 0 ? 'chip bad' : 'chip good'}>
            {modifierText(modifier)}
          </span>
        ))}
      </p>
      <OddsTable odds={[{ ...odds, modifiers: [] }]} caption="In all" />
    </>
  );
}
