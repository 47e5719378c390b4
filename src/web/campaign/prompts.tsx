import { useState, type ReactNode } from 'react';
import { whyNotMeet } from '../../engine/runner.ts';
import type { Choice, Option } from '../../engine/decision.ts';
import { findRule } from '../../engine/rule.ts';
import type { Need } from '../../mordheim/campaign/index.ts';
import { seriousInjury } from '../../mordheim/campaign/serious-injuries.ts';
import { SKILLS } from '../../mordheim/lists/index.ts';
import { wareOf, type Roster } from '../../mordheim/roster/index.ts';
import { Alert } from '../common/Alert.tsx';
import { capitalised } from '../common/text.ts';
import { describeItem, Shop, type Good } from '../warbands/Shop.tsx';

interface RollProps {
  readonly need: Extract<Need, { kind: 'roll' }>;
  readonly onRoll: () => void;
  /** Undefined if dice may not be typed in. */
  readonly onFaces: ((...throws: number[][]) => void) | undefined;
}

/** Single digits need nothing between them. */
function facesIn(typed: string, sides: number): number[] {
  return (typed.match(sides < 10 ? /[^\s,+]/g : /[^\s,+]+/g) ?? []).map(Number);
}

export function RollPrompt({ need, onRoll, onFaces }: RollProps): ReactNode {
  const [typed, setTyped] = useState('');
  const { count, sides, about } = need;
  const faces = facesIn(typed, sides);
  // A D66 is asked for die by die, but is thrown and read as one number.
  const isD66 = about.rule === seriousInjury && faces.length === 2;
  const throws = isD66 ? faces.map((face) => [face]) : [faces];
  const missing = Array<number>(Math.max(0, count - faces.length)).fill(1);
  const reason = throws.map((each) => whyNotMeet(need, [...each, ...missing])).find(Boolean);
  const dice = `${count > 1 ? count : 'a '}${about.die ?? `D${sides}`}`;
  if (!onFaces) {
    return (
      <div className="buttons" data-repeat="">
        <button className="btn primary" onClick={onRoll}>
          Roll {dice}
        </button>
      </div>
    );
  }
  return (
    <form
      className="dice-form"
      data-repeat=""
      onSubmit={(event) => {
        event.preventDefault();
        setTyped('');
        onFaces(...throws);
      }}
    >
      <button
        type="button"
        className="btn primary"
        onClick={() => {
          setTyped('');
          onRoll();
        }}
      >
        Roll {dice}
      </button>
      <label>
        or type{about.die && ' the D6'}
        <input
          type="text"
          aria-label="Your own dice"
          inputMode="numeric"
          autoComplete="off"
          aria-invalid={reason !== undefined}
          placeholder={Array<string>(count).fill('_').join(' ')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <button className="btn" disabled={reason !== undefined || missing.length > 0}>
        Use {count > 1 ? 'these' : 'this'}
      </button>
      <Alert problem={reason} />
    </form>
  );
}

interface ChoiceProps {
  readonly choice: Choice;
  readonly roster: Roster;
  readonly onChoose: (id: string) => void;
}

function headingOf(id: string): string {
  const list = Object.entries(SKILLS).find(([, skills]) => skills.some((skill) => skill.id === id));
  return list ? `${capitalised(list[0])} skills` : 'One of these';
}

/** Options that name a rule are laid out as goods, each with its explanation. */
export function ChoicePrompt({ choice: { options }, roster, onChoose }: ChoiceProps): ReactNode {
  const isRule = ({ id }: Option): boolean => findRule(id) !== undefined;
  const goods = options.filter(isRule).map(({ id, label }): Good => {
    const item = describeItem(roster, id);
    const named = label.startsWith(item.name);
    return {
      ...item,
      ...(!wareOf(id) && { heading: headingOf(id) }),
      name: named ? item.name : label,
      aside: named ? label.slice(item.name.length).replace(/^ \((.*)\)$/, '$1') : undefined,
      price: '',
      run: () => onChoose(id),
    };
  });
  return (
    <>
      <div className="buttons">
        {options
          .filter((option) => !isRule(option))
          .map(({ id, label }) => (
            <button key={id} className="btn" onClick={() => onChoose(id)}>
              {label}
            </button>
          ))}
      </div>
      {goods.length > 0 && <Shop label="Options" goods={goods} />}
    </>
  );
}
