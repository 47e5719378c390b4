import type { ReactNode } from 'react';
import { sumOf } from '../../../engine/event.ts';
import type { Risk } from '../../../mordheim/battle/travel.ts';
import { chanceOfHarm } from '../../../mordheim/planning/harm.ts';
import type { AttackOdds, ShotOdds as OddsOfShot } from '../../../mordheim/planning/odds.ts';
import type { Outcome } from '../../../mordheim/planning/outcomes.ts';
import { scoreText } from '../../../warhammer/charts.ts';
import { modifierText } from '../../../session/index.ts';
import { percent } from '../../common/text.ts';

export function Risks({ risks }: { readonly risks: readonly Risk[] }): ReactNode {
  return risks.map(({ rule, chance }, i) => (
    <p key={i} className="warning">
      Test: {rule.name}, <b>{percent(chance)}</b> to pass.
    </p>
  ));
}

export function Forecasts({ forecasts }: { readonly forecasts: readonly Outcome[] }): ReactNode {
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
  odds: { lines, harm },
  caption = 'Blows',
}: {
  odds: AttackOdds;
  caption?: string;
}): ReactNode {
  if (lines.length === 0) return null;
  return (
    <table className="odds">
      <thead>
        <tr>
          <th>
            {caption}
            {harm && (
              <>
                : <b>{percent(chanceOfHarm(harm))}</b> to hurt
              </>
            )}
          </th>
          <th>Hit</th>
          <th>Wound</th>
          <th>Save</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ weapon, count, modifiers, toHit, toWound, toSave }, i) => (
          <tr key={i}>
            <td>
              {count} × {weapon.name}
              {modifiers.length > 0 && ` (${modifiers.map(modifierText).join(', ')})`}
            </td>
            <td>{scoreText(toHit)}</td>
            <td>{scoreText(toWound)}</td>
            <td>{scoreText(toSave)}</td>
          </tr>
        ))}
      </tbody>
      {harm && chanceOfHarm(harm) > 0 && (
        <tfoot>
          <tr>
            <th colSpan={4}>
              <b>{percent(harm.knockedDown + harm.stunned)}</b> floored,{' '}
              <b>{percent(harm.outOfAction)}</b> out of action
            </th>
          </tr>
        </tfoot>
      )}
    </table>
  );
}

export function ShotOdds({ odds }: { readonly odds: OddsOfShot }): ReactNode {
  const { toHit, modifiers, chanceToHit, harm } = odds;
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
      <OddsTable odds={{ lines: [{ ...odds, modifiers: [] }], harm }} caption="In all" />
    </>
  );
}
