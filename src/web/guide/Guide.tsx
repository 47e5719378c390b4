import { useState, type ReactNode } from 'react';
import type { Decision } from '../../engine/decision.ts';
import { Actions } from '../common/Actions.tsx';
import { useStore } from '../common/store.ts';
import type { Match } from '../game/match.ts';
import { RuleChips } from '../rules/RuleTip.tsx';
import { LESSONS, type Lesson } from './lessons.ts';
import { markRead, progress } from './progress.ts';
import './guide.css';

interface Showing {
  readonly asking?: Decision | undefined;
  readonly lesson?: Lesson | undefined;
  /** Those that were left open while a decision was answered, the latest first. */
  readonly passed: readonly Lesson[];
}

/** The first that is due, except that a card which the player has played past gives way to any other. */
function useLesson(due: readonly Lesson[], asking: Decision | undefined): Lesson | undefined {
  const [last, setLast] = useState<Showing>({ passed: [] });
  const left = last.asking && last.asking !== asking ? last.lesson : undefined;
  const passed = left ? [...new Set([left, ...last.passed])] : last.passed;
  const lesson =
    due.find((each) => !passed.includes(each)) ?? passed.find((each) => due.includes(each));
  if (last.asking !== asking || last.lesson !== lesson) setLast({ asking, lesson, passed });
  return lesson;
}

/** A card for each part of the game as it first comes up. Play goes on while one is showing. */
export function Guide({ match }: { readonly match: Match }): ReactNode {
  const { asking } = useStore(match);
  const { events, shown, scene } = useStore(match.playback);
  const { read } = useStore(progress);
  const moment = { asking, scene, events: events.slice(0, shown) };
  const due = LESSONS.filter(({ id, isDue }) => !read.includes(id) && isDue(moment));
  const lesson = useLesson(due, asking);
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
