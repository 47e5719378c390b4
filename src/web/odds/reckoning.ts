import { proxy, wrap, type Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { Question, Reckon, Reckoning } from './reckon.worker.ts';

export type { Question, Reckoning };

interface Answers {
  readonly question?: Question;
  /** What has come for that question, and the newest of each part for any. */
  readonly fresh: Reckoning;
  readonly shown: Reckoning;
}

/** The odds, from a worker. Each part stays on show until its successor comes, so that nothing jumps. */
export function useReckoning(question: Question): Pick<Answers, 'fresh' | 'shown'> {
  const reckon = useRef<Remote<Reckon>>(undefined);
  const [answers, setAnswers] = useState<Answers>({ fresh: {}, shown: {} });
  const [broken, setBroken] = useState(false);

  useEffect(() => {
    const worker = new Worker(new URL('./reckon.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => setBroken(true);
    reckon.current = wrap<Reckon>(worker);
    return () => worker.terminate();
  }, []);

  useEffect(() => {
    let current = true;
    const hear = (part: Reckoning): void => {
      if (!current || Object.keys(part).length === 0) return;
      setAnswers((before) => {
        const fresh = { ...(before.question === question && before.fresh), ...part };
        return {
          question,
          fresh,
          shown: part.failure ? fresh : { ...before.shown, failure: undefined, ...part },
        };
      });
    };
    void reckon.current!(question, proxy(hear));
    return () => void (current = false);
  }, [question]);

  if (broken) return { fresh: {}, shown: { failure: 'The odds could not be loaded.' } };
  return { fresh: answers.question === question ? answers.fresh : {}, shown: answers.shown };
}
