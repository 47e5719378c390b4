import { useEffect, useState, type ReactNode } from 'react';
import { useLoaded } from '../common/loading.ts';

const WAIT = 'Setting out the table…';

/** The rules and the table are fetched once the title screen is showing, so that a press need not wait. */
async function prepare(): Promise<typeof import('./featured.ts').featured> {
  const [{ featured }] = await Promise.all([
    import('./featured.ts'),
    import('../game/GameScreen.tsx'),
    // If the host's modules fail to load, opening the game says so.
    import('../common/hosted.ts').then(({ hosted }) => hosted.catch(() => undefined)),
  ]);
  return featured;
}

export function PlayButtons(): ReactNode {
  const { value: featured, error } = useLoaded(prepare);
  // A press that comes before the rules do is kept.
  const [pressed, setPressed] = useState<'betrayal' | 'guided'>();
  useEffect(() => {
    if (pressed) featured?.[pressed]();
  }, [pressed, featured]);
  if (error !== undefined) throw error;
  return (
    <div className="starts">
      <button className="btn primary grand" onClick={() => setPressed('betrayal')}>
        Play Betrayal
        <small>{pressed === 'betrayal' ? WAIT : 'You lead Reikland against the Possessed'}</small>
      </button>
      <button className="btn grand" onClick={() => setPressed('guided')}>
        Learn to play
        <small>{pressed === 'guided' ? WAIT : 'New to Mordheim? A small game, with a guide'}</small>
      </button>
    </div>
  );
}
