import { useState, type ReactNode } from 'react';
import { Dialog } from '../common/Dialog.tsx';
import { messageOf } from '../common/text.ts';
import { exportGame } from './games.ts';

export function ExportButton({ id }: { readonly id: string }): ReactNode {
  const [problem, setProblem] = useState<string>();
  const download = (): void =>
    void exportGame(id).catch((error: unknown) => setProblem(messageOf(error)));
  return (
    <>
      <button className="btn" onClick={download}>
        Export
      </button>
      {problem && (
        <Dialog title="The game was not exported" onClose={() => setProblem(undefined)}>
          <p>{problem}</p>
        </Dialog>
      )}
    </>
  );
}
