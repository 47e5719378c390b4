import type { ReactNode } from 'react';
import { Actions } from '../common/Actions.tsx';
import { useStore } from '../common/store.ts';
import type { Match } from '../game/match.ts';
import { RuleChips } from '../rules/RuleTip.tsx';
import { LESSONS } from './lessons.ts';
import { markRead, progress } from './progress.ts';
import './guide.css';

/** A card for each part of the game as it first comes up. Play goes on while one is showing. */
export function Guide({ match }: { readonly match: Match }): ReactNode {
  const { asking } = useStore(match);
  const { events, shown, scene } = useStore(match.playback);
  const { read } = useStore(progress);
  const moment = { asking, scene, events: events.slice(0, shown) };
  const lesson = LESSONS.find(({ id, isDue }) => !read.includes(id) && isDue(moment));
  const stop = (): void => markRead(LESSONS.map(({ id }) => id));
  return (
    <div className="guide" aria-live="polite">
      {lesson && (
        <section className="panel" aria-label="Guide">
          <h2>{lesson.title}</h2>
          <p>
            {lesson.idea} <strong>{lesson.how}</strong>
          </p>
          <div className="chips">
            <RuleChips ids={lesson.rules} />
          </div>
          <Actions
            actions={[
              { label: 'Stop the guide', minor: true, run: stop },
              { label: 'Got it', key: 'o', primary: true, run: () => markRead([lesson.id]) },
            ]}
          />
        </section>
      )}
    </div>
  );
}
