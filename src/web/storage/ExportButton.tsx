import type { ReactNode } from 'react';
import { refuse } from '../common/refusal.ts';
import { messageOf } from '../common/text.ts';

interface Props {
  readonly id: string;
  /** The store that holds it, if it is not a game. */
  readonly from?: { export(id: string): Promise<void> } | undefined;
  readonly children?: ReactNode;
}

/** The title screen has these buttons, and must not wait for the rules. */
async function exportGame(id: string): Promise<void> {
  await (await import('./games.ts')).exportGame(id);
}

export function ExportButton({ id, from, children = 'Export' }: Props): ReactNode {
  const download = (): void =>
    void (from?.export(id) ?? exportGame(id)).catch((error: unknown) =>
      refuse(`It was not exported. ${messageOf(error)}`),
    );
  return (
    <button className="btn" onClick={download}>
      {children}
    </button>
  );
}
