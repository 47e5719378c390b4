import { useState, type ReactNode } from 'react';
import { Dialog } from '../common/Dialog.tsx';
import { messageOf } from '../common/text.ts';

interface Props {
  readonly id: string;
  /** The shelf that holds it, if it is not a game. */
  readonly from?: { export(id: string): Promise<void> } | undefined;
  readonly children?: ReactNode;
}

/** The title screen has these buttons, and must not wait for the rules. */
async function exportGame(id: string): Promise<void> {
  await (await import('./games.ts')).exportGame(id);
}

export function ExportButton({ id, from, children = 'Export' }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  const download = (): void =>
    void (from?.export(id) ?? exportGame(id)).catch((error: unknown) =>
      setProblem(messageOf(error)),
    );
  return (
    <>
      <button className="btn" onClick={download}>
        {children}
      </button>
      {problem && (
        <Dialog title="It was not exported" onClose={() => setProblem(undefined)}>
          <p>{problem}</p>
        </Dialog>
      )}
    </>
  );
}
