import '../warbands/builder.css';
import '../warbands/member.css';
import './odds.css';
import { useMemo, type ReactNode } from 'react';
import { ROLES, type Role } from '../../lab/odds/kit.ts';
import { isMissileWeapon, itemOf } from '../../mordheim/battle/equipment.ts';
import { HOUSE_RULES } from '../../mordheim/battle/house-rules.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import { CheckField } from '../common/fields.tsx';
import { useLoaded } from '../common/loading.ts';
import { linkTo } from '../common/route.ts';
import { useStore } from '../common/store.ts';
import { Footer } from '../home/Footer.tsx';
import { warbandKind } from '../warbands/kind.tsx';
import { asked, type Asked } from './asked.ts';
import { Harms, Shot } from './Attacks.tsx';
import { bandOf, BANDS, type Corner } from './bands.ts';
import { Duel, Verdict, type Names } from './Duel.tsx';
import { FighterCard } from './FighterCard.tsx';
import { Kit } from './Kit.tsx';
import { useReckoning, type Question } from './reckoning.ts';

function missilesOf({ fighter }: Corner): string[] {
  return [...new Set(fighter.equipment)]
    .map(itemOf)
    .filter(isMissileWeapon)
    .map(({ name }) => name);
}

function questionOf({ charger, defender, options, range, buyer }: Asked): Question {
  const missiles = missilesOf(charger);
  const weapon = missiles.find((name) => name === range.weapon) ?? missiles[0];
  return {
    charger: charger.fighter,
    defender: defender.fighter,
    options,
    range: { ...range, weapon },
    buyer,
  };
}

function namesOf({ charger, defender }: Question): Names {
  return charger.name === defender.name
    ? { charger: `${charger.name} I`, defender: `${defender.name} II` }
    : { charger: charger.name, defender: defender.name };
}

interface PartProps {
  readonly title: string;
  /** It is being worked out again. */
  readonly busy: boolean;
  readonly children: ReactNode;
}

function Part({ title, busy, children }: PartProps): ReactNode {
  return (
    <section className="panel stack" aria-label={title} aria-busy={busy}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Odds(): ReactNode {
  const now = useStore(asked);
  const question = useMemo(() => questionOf(now), [now]);
  const { fresh, shown } = useReckoning(question);
  const { value: own = [] } = useLoaded(warbandKind.own);
  const bands = [...own.map(({ force }) => bandOf(force as Warband)), ...BANDS];
  const names = namesOf(question);
  const missiles = missilesOf(now.charger);
  const { duel, reversed, blows, laterBlows, blowsBack, shot, kit, failure } = shown;
  const awaits = (part: unknown): boolean => !part && !failure;
  const card = (role: Role): ReactNode => (
    <FighterCard
      role={role}
      bands={bands}
      corner={now[role]}
      onChange={(corner) => asked.set({ [role]: corner })}
    />
  );
  return (
    <main className="page odds-page">
      <a href={linkTo()}>← Wyrdtable</a>
      <h1>The odds</h1>
      <div className="odds-columns">
        <div className="panel verdict" role="status" aria-busy={awaits(fresh.duel)}>
          {duel ? <Verdict duel={duel} names={names} /> : <p>{failure ?? 'Counting the dice…'}</p>}
        </div>
        <div className="stack fighters">
          {card('charger')}
          <button
            className="btn"
            onClick={() => asked.set({ charger: now.defender, defender: now.charger })}
          >
            Swap who charges
          </button>
          {card('defender')}
          <fieldset className="panel stack">
            <legend>House rules</legend>
            {HOUSE_RULES.map(({ option: { key, explanation } }) => (
              <CheckField
                key={key}
                checked={now.options[key] === 'on'}
                onChange={(on) =>
                  asked.set({ options: { ...now.options, [key]: on ? 'on' : 'off' } })
                }
              >
                {explanation}
              </CheckField>
            ))}
          </fieldset>
        </div>
        <div className="stack results">
          <Part title="The duel" busy={awaits(fresh.duel)}>
            {duel && reversed && <Duel duel={duel} reversed={reversed} names={names} />}
            <p className="muted">
              The charge strikes home, and they fight on until one is out of action. Nobody moves,
              shoots or casts.
            </p>
          </Part>
          <Part title="One round of attacks" busy={awaits(fresh.blows)}>
            {blows && laterBlows && blowsBack ? (
              <>
                <Harms title={`${names.charger}, on the charge`} attacks={blows} />
                <Harms title={`${names.charger}, in later rounds`} attacks={laterBlows} />
                <Harms title={`${names.defender}, in later rounds`} attacks={blowsBack} />
              </>
            ) : (
              <p>{failure}</p>
            )}
          </Part>
          <Part title="One shot" busy={awaits(fresh.shot)}>
            {missiles.length === 0 ? (
              <p className="muted">Give the charger a missile weapon to see the odds of a shot.</p>
            ) : (
              <Shot
                title={`${names.charger} shoots at ${names.defender}`}
                weapons={missiles}
                range={question.range}
                shot={shot}
                onChange={(range) => asked.set({ range })}
              />
            )}
          </Part>
          <Part title="What kit is worth" busy={awaits(fresh.kit)}>
            <div className="segmented" role="group" aria-label="Whose kit">
              {ROLES.map((role) => (
                <button
                  key={role}
                  className="btn"
                  aria-pressed={role === now.buyer}
                  onClick={() => asked.set({ buyer: role })}
                >
                  {names[role]}
                </button>
              ))}
            </div>
            <p className="muted">Percentage points added to the chance of winning this duel.</p>
            {kit ? <Kit kit={kit} /> : <p>{failure ?? 'Trying each piece…'}</p>}
          </Part>
        </div>
      </div>
      <Footer />
    </main>
  );
}
