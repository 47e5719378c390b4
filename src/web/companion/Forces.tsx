import { useState, type ReactNode } from 'react';
import { deedsOf, GROUPS } from '../../companion/index.ts';
import { findRule } from '../../engine/rule.ts';
import type { Battle } from '../../mordheim/battle/battle.ts';
import { findWarrior } from '../../mordheim/battle/warriors.ts';
import type { Figure, TableScene } from '../../table/scene.ts';
import { Dialog } from '../common/Dialog.tsx';
import { sideName, sideStyle } from '../common/sides.ts';
import { Portrait, SideMark } from '../map/index.ts';
import { ProfileTable } from '../panels/ProfileTable.tsx';
import type { Called } from '../panels/Sides.tsx';
import { rollCall } from '../game/fantasy/roll-call.tsx';
import { RuleChips } from '../rules/RuleTip.tsx';
import { Deeds } from './Deeds.tsx';
import { showsMore } from './scrolling.ts';
import type { Refereed } from './Table.tsx';
import './forces.css';

const WORDS: Readonly<Record<Figure['place' | 'posture'], string>> = {
  table: '',
  standing: '',
  knockedDown: 'Knocked down',
  stunned: 'Stunned',
  reserve: 'In reserve',
  outOfAction: 'Out of action',
  fled: 'Fled',
  escaped: 'Got away',
  lost: 'Lost for good',
};

/** All that is so of him, where the game's roll call has room for one word. */
function stateOf({ place, posture, marks, wounds, maxWounds }: Figure): string {
  if (place !== 'table') return WORDS[place];
  const hurt = maxWounds > 1 && `${wounds} of ${maxWounds} Wounds`;
  return [WORDS[posture], ...marks.map((id) => findRule(id)?.name), hurt]
    .filter(Boolean)
    .join(', ');
}

/** A character who has joined a regiment stands in its formation. */
function woundsIn({ regiments, formations }: TableScene, id: string): string[] {
  const { host, kind } = regiments[id]!;
  return (formations[host ?? id]?.models ?? [])
    .filter((model) => model.wounds < model.maxWounds && (!host || model.kind === kind))
    .map(({ name, wounds, maxWounds }) => `${name} on ${wounds} of ${maxWounds} Wounds`);
}

export function modelsOf(scene: TableScene): Called[] {
  const isSetUp = scene.game.clock.round === 0;
  const warriors = Object.values(scene.figures).map((figure) => ({
    ...figure,
    place: isSetUp ? 'table' : figure.place,
    state: isSetUp ? '' : stateOf(figure),
    portrait: <Portrait figure={figure} />,
  }));
  const units = rollCall(scene).map((unit) => ({
    ...unit,
    state: [unit.state, ...woundsIn(scene, unit.id)].filter(Boolean).join(', '),
  }));
  return [...warriors, ...units];
}

export function ModelLabel({ model }: { readonly model: Called }): ReactNode {
  return (
    <>
      {model.portrait}
      <span>
        {model.name} {model.state && <small>{model.state}</small>}
      </span>
    </>
  );
}

interface Props {
  readonly scene: TableScene;
  /** Known before the set-up has handed them out. */
  readonly roles: readonly string[] | undefined;
  readonly onPick: (id: string) => void;
}

/** Every side's models and meters, starting with the side whose turn it is. */
export function Forces({ scene, roles, onPick }: Props): ReactNode {
  const models = modelsOf(scene);
  const { round, side: active } = scene.game.clock;
  // Victory points are out of nothing.
  const hasWarriors = Object.keys(scene.figures).length > 0;
  const sides = new Set([...(round > 0 ? [active] : []), ...models.map(({ side }) => side)]);
  return [...sides].map((side) => {
    const { meters = [] } = scene.standings[side] ?? {};
    const role = roles?.[side] ?? scene.standings[side]?.role;
    return (
      <section
        key={side}
        className="force"
        style={sideStyle(side)}
        aria-label={sideName(scene, side)}
      >
        <h2>
          <SideMark side={side} /> {sideName(scene, side)} {role && <small>{role}</small>}
        </h2>
        {round > 0 &&
          meters
            .filter(({ of }) => of > 1)
            .map(({ label, value, of, threshold = Infinity, note }) => (
              <p key={label} className={value >= threshold ? 'refusal' : undefined}>
                {label}: <b>{value}</b> {hasWarriors && `of ${of}`}{' '}
                {note && <small>· {note}</small>}
              </p>
            ))}
        <div className="choices">
          {models
            .filter((model) => model.side === side)
            .map((model) => (
              <button
                key={model.id}
                className={`btn model-button ${model.place}`}
                onClick={() => onPick(model.id)}
              >
                <ModelLabel model={model} />
              </button>
            ))}
        </div>
      </section>
    );
  });
}

interface SheetProps extends Refereed {
  readonly who: string;
  readonly onClose: () => void;
}

/** What can be told of one model. */
export function ModelSheet({ ledger, scene, act, who, onClose }: SheetProps): ReactNode {
  const [correcting, setCorrecting] = useState(false);
  const model = modelsOf(scene).find(({ id }) => id === who);
  if (!model) return null;
  const figure = scene.figures[who];
  const warrior = figure && findWarrior(ledger.state as Battle, who);
  const all = deedsOf(ledger, who);
  const corrections = all.filter(({ group }) => group === GROUPS.corrections);
  const others = all.filter((deed) => !corrections.includes(deed));
  const deeds = correcting || others.length === 0 ? corrections : others;
  return (
    <Dialog title={model.name} className="model-sheet" onClose={onClose}>
      {figure && figure.marks.length > 0 && (
        <p className="chips">
          <RuleChips ids={figure.marks} />
        </p>
      )}
      {warrior ? (
        <ProfileTable profile={warrior.profile} />
      ) : (
        <p className="muted">{model.state}</p>
      )}
      {deeds.length === 0 && <p className="muted">There is nothing to mark yet.</p>}
      <div ref={showsMore} className="upwards reversed">
        <Deeds
          deeds={deeds}
          who={who}
          act={(change) => {
            onClose();
            act(change);
          }}
        />
      </div>
      <div className="choices">
        {others.length > 0 && corrections.length > 0 && (
          <button
            className="btn"
            aria-pressed={correcting}
            onClick={() => setCorrecting(!correcting)}
          >
            {GROUPS.corrections}
          </button>
        )}
        <button className="btn" onClick={onClose}>
          Never mind
        </button>
      </div>
    </Dialog>
  );
}
