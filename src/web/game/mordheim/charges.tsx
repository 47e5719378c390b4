import { Refusal } from '../../../engine/decision.ts';
import { inchesText, refusalOf } from '../../../mordheim/battle/actions.ts';
import type { Warrior } from '../../../mordheim/battle/battle.ts';
import { whyNotEscape } from '../../../mordheim/battle/breaking.ts';
import type { Orders } from '../../../mordheim/battle/orders.ts';
import { isEnemy } from '../../../mordheim/battle/warriors.ts';
import { previewCharge, secondTargetsOf } from '../../../mordheim/planning/charges.ts';
import { previewEscape, previewMove } from '../../../mordheim/planning/moves.ts';
import { chargeChoicesOf } from '../../../mordheim/planning/waiting.ts';
import type { Spot } from '../../../table/geometry.ts';
import { Label, Ring, SightMark } from '../../board/marks.tsx';
import { Forecasts, OddsTable, Risks } from './details.tsx';
import type { StageTool } from './orders.ts';
import { Ghost, RouteMark } from './marks.tsx';
import type { Bench, Preview } from './tool.ts';
import { journeysPreview } from './journeys.tsx';
import { leavingBy } from './leaving.ts';
import { routeControls } from './ways.tsx';

export function chargePreview(bench: Bench<Orders>, charger: Warrior, target: Warrior): Preview {
  const { battle, scene, draft, edit, give } = bench;
  const seconds = secondTargetsOf(battle, charger, target);
  const also = seconds.find(({ id }) => id === draft.also);
  const title = `Charge ${target.card.name}${also ? ` and ${also.card.name}` : ''}`;
  const charge = previewCharge(battle, charger, target, { ...draft, also });
  if (charge instanceof Refusal) return { title, refusal: charge.reason };

  const { measured, risks, outcomes, blows, blowsBack } = charge;
  const { legs = [], interceptors = [], stopsAt } = measured ?? {};
  const end = legs.at(-1)?.to;
  const short = measured?.inReach === false;
  const length = measured && end && `${inchesText(measured.cost)} of ${inchesText(measured.reach)}`;
  return {
    title,
    marks: (
      <>
        {!end && <SightMark from={charger} to={target} view="clear" />}
        <RouteMark legs={legs} pace={short ? 'short' : 'charge'} risks={risks} />
        {stopsAt && <Ghost figure={scene.figures[charger.id]!} at={stopsAt} />}
        {interceptors.map((enemy) => (
          <Ring key={enemy.id} at={enemy} radius={enemy.radius} className="threat" />
        ))}
        {length && (
          <Label
            at={end && end.y < target.y ? end : target}
            clear={target.radius}
            text={length}
            warning={short}
          />
        )}
      </>
    ),
    details: (
      <>
        <p className={short ? 'warning' : undefined}>
          {!measured && 'The distance is measured once the charge is declared.'}
          {measured && (short ? 'Out of reach' : 'In reach')}
          {measured && (length ? `: ${length}.` : ': there is no way there.')}
          {measured?.dives && ' A diving charge.'}
        </p>
        <Risks risks={risks} />
        <Forecasts forecasts={outcomes} />
        {interceptors.length > 0 && (
          <p className="warning">
            May intercept: {interceptors.map(({ card }) => card.name).join(', ')}.
          </p>
        )}
        <OddsTable odds={blows} />
        <OddsTable odds={blowsBack} caption="In return" />
      </>
    ),
    commit: {
      label: short ? 'Charge, and fall short' : 'Charge',
      careful: short || seconds.length > 0,
      run: () => give(charge.order),
    },
    variants: seconds.map((second, i) => ({
      label: `Also ${second.card.name}`,
      key: String(i + 1),
      pressed: second === also,
      run: () => edit({ also: second === also ? undefined : second.id }),
    })),
  };
}

/** The ground means an escape to a warrior who may try one, and to any other the move after the charges. */
function groundPreview(bench: Bench<Orders>, warrior: Warrior, at: Spot): Preview {
  const { battle, draft, give } = bench;
  const done = { type: 'done' };
  const escapes = !whyNotEscape(battle, warrior);
  const journey = escapes
    ? previewEscape(battle, warrior, at, draft)
    : (leavingBy(bench, [warrior], at)[0] ?? previewMove(battle, warrior, at, draft));
  if (journey instanceof Refusal) {
    return {
      title: 'Charges come first',
      details: <p>{journey.reason}</p>,
      commit: { label: 'End charges', careful: true, run: () => give(done) },
    };
  }
  const preview = journeysPreview(bench, [journey]);
  if (escapes) {
    return { ...preview, commit: { label: 'Try to escape', run: () => give(journey.order) } };
  }
  return {
    ...preview,
    title: `End charges, then ${preview.title[0]!.toLowerCase()}${preview.title.slice(1)}`,
    commit: {
      label: `End charges and ${journey.leaves ? 'leave' : 'move'}`,
      careful: true,
      run: () => give(done, journey.order),
    },
  };
}

export const chargesTool: StageTool = (bench, warrior) => {
  const { battle } = bench;
  const escapes = !whyNotEscape(battle, warrior);
  const held = escapes ? undefined : refusalOf(battle, warrior, 'charge')?.reason;
  return {
    ...routeControls(bench, warrior, held),
    hint: escapes
      ? `Pick a spot for ${warrior.card.name} to escape to.`
      : `Pick a marked enemy for ${warrior.card.name} to charge.`,
    targets: chargeChoicesOf(battle, warrior),
    cursor: escapes || bench.draft.marking ? warrior : undefined,
    preview({ at, model }) {
      if (!model) return groundPreview(bench, warrior, at);
      return isEnemy(warrior, model) ? chargePreview(bench, warrior, model) : undefined;
    },
  };
};
