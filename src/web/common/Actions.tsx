import type { ReactNode } from 'react';
import { useKeys } from './keys.ts';
import { TipButton } from './Tip.tsx';

/** Something that a player can do by a button, and perhaps by a key. */
export interface Action {
  readonly label: string;
  readonly run: () => void;
  /** As a `Keymap` names it. */
  readonly key?: string | undefined;
  /** Why it cannot be done now. */
  readonly whyNot?: string | undefined;
  /** Set on an action that is a switch. */
  readonly pressed?: boolean;
  readonly primary?: boolean;
  /** Seldom wanted, so it is drawn small. */
  readonly minor?: boolean;
  /** Quick presses all count, whatever the first has changed. */
  readonly repeats?: boolean;
}

/** A row of buttons, whose keys work while it is there. One that is off can still be asked why. */
export function Actions({ actions }: { readonly actions: readonly Action[] }): ReactNode {
  const keyed = actions.flatMap(({ key, whyNot, run }) => (key && !whyNot ? [[key, run]] : []));
  useKeys(Object.fromEntries(keyed));
  return (
    <div className="buttons">
      {actions.map(({ label, run, key, whyNot, pressed, primary, minor, repeats }, i) => (
        <TipButton
          key={`${i} ${label}`}
          className={primary ? 'btn primary' : minor ? 'btn minor' : 'btn'}
          tip={whyNot}
          data-repeat={repeats ? '' : undefined}
          aria-disabled={whyNot !== undefined}
          aria-pressed={pressed}
          aria-keyshortcuts={key === ' ' ? 'Space' : key}
          onClick={whyNot ? undefined : () => run()}
          // Enter belongs to the map, so a click must not leave the focus here.
          onMouseDown={(event) => event.preventDefault()}
        >
          {label}
          {key && <kbd aria-hidden>{key === ' ' ? 'Space' : key}</kbd>}
        </TipButton>
      ))}
    </div>
  );
}
