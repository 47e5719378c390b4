import { useEffect, useState } from 'react';
import type { Volley } from '../../../fantasy/battle/aiming.ts';
import type { Battle } from '../../../fantasy/planning/index.ts';
import { startThread, type Thread } from '../thinker.ts';
import type { Aimed, Weighed } from '../think.worker.ts';

// A volley is played thousands of times for its odds, which would hold the page up for a second.

let thread: Thread | undefined;
/** Volleys are weighed in turn, so that those that the pointer has since left can be skipped. */
let queue = Promise.resolve();

function weigh(battle: Battle, aimed: Aimed): Promise<Weighed> {
  const { worker, remote } = (thread ??= startThread());
  return new Promise((resolve, reject) => {
    worker.onerror = (error) => {
      worker.terminate();
      thread = undefined;
      reject(error);
    };
    remote.weigh(battle, aimed).then(resolve, reject);
  });
}

/** Undefined until they have come, and null if there are none to be had. */
export function useVolleyOdds(battle: Battle, volley: Volley): Weighed | undefined {
  const { unit, target, weapon, single, guess } = volley;
  const [odds, setOdds] = useState<Weighed>();
  useEffect(() => {
    const aimed = { who: unit.id, target: target.id, weapon: weapon.id, single, guess };
    let current = true;
    queue = queue.then(async () => {
      const weighed = current ? await weigh(battle, aimed).catch(() => null) : null;
      if (current) setOdds(weighed);
    });
    return () => {
      current = false;
      setOdds(undefined);
    };
  }, [battle, unit, target, weapon, single, guess]);
  return odds;
}
