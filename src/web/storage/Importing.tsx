import { useEffect, useRef, type ReactNode } from 'react';
import { loadContent } from '../common/content.ts';
import { Store, useStore } from '../common/store.ts';
import { messageOf } from '../common/text.ts';

const refusals = new Store<{ readonly messages: readonly string[] }>({ messages: [] });

type Importer = (file: File) => Promise<void>;

/** The readers are large, and most visits need none. */
const importAnything: Importer = async (file) => {
  const [{ importFile }] = await Promise.all([import('./import.ts'), loadContent()]);
  await importFile(file);
};

async function importFiles(files: readonly File[], importer = importAnything): Promise<void> {
  const messages: string[] = [];
  refusals.set({ messages: [] });
  for (const file of files) {
    try {
      await importer(file);
    } catch (error) {
      messages.push(`${file.name} was not imported. ${messageOf(error)}`);
    }
  }
  refusals.set({ messages });
}

interface Props {
  /** For a screen that wants one kind of file, and opens it itself. */
  readonly importer?: Importer;
  readonly children: ReactNode;
}

export function ImportButton({ importer, children }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button className="btn" title="Or drop the file here" onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          void importFiles([...(target.files ?? [])], importer);
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
    </>
  );
}

/** Takes files that are dropped anywhere in the window, and says why any import has failed. */
export function FileDrop(): ReactNode {
  const { messages } = useStore(refusals);
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void importFiles([...event.dataTransfer.files]);
    };
    addEventListener('dragover', take, { signal: listening.signal });
    addEventListener('drop', take, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  if (messages.length === 0) return null;
  return (
    <div className="unsaved panel" role="alert">
      {messages.map((message, i) => (
        <p key={i}>{message}</p>
      ))}
      <button className="btn" onClick={() => refusals.set({ messages: [] })}>
        Dismiss
      </button>
    </div>
  );
}
