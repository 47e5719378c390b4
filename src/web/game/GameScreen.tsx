import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Decision } from '../../engine/decision.ts';
import type { Warrior } from '../../mordheim/battle/battle.ts';
import { findWarrior } from '../../mordheim/battle/warriors.ts';
import { useStore } from '../common/store.ts';
import { EndScreen } from '../ending/EndScreen.tsx';
import { Bar } from '../panels/Bar.tsx';
import { Screen } from '../panels/Screen.tsx';
import { Sides } from '../panels/Sides.tsx';
import { WarriorCard } from '../panels/WarriorCard.tsx';
import type { Frame } from '../playback/playback.ts';
import type { OpenGame } from '../storage/games.ts';
import { Board } from './Board.tsx';
import { useDraft } from './draft.ts';
import { Match } from './match.ts';
import { Menu } from './Menu.tsx';
import { Prompt } from './Prompt.tsx';
import { SaveStatus, SaveTrouble } from './SaveStatus.tsx';
import { toolFor } from './tools/index.ts';
import { idsOf } from './tools/tool.ts';

export function GameScreen({ game }: { readonly game: OpenGame }): ReactNode {
  const [match] = useState(() => new Match(game));
  useEffect(() => match.start(), [match]);
  const { battle, asking, over, fault } = useStore(match);
  const frame = useStore(match.playback);
  const [draft, edit] = useDraft(asking);
  const [refused, setRefused] = useState<{ at: Decision | undefined; reason: string }>();
  const [dismissed, setDismissed] = useState<Frame['events']>();
  const { session } = match;

  const tool = useMemo(
    () =>
      asking &&
      toolFor({
        decision: asking,
        battle,
        scene: session.scene,
        draft,
        edit,
        levelFor: (warrior) => draft.level ?? warrior?.z ?? 0,
        whyNot: (answer) => match.whyNot(answer),
        give(...answers) {
          const reason = match.give(answers);
          setRefused(reason ? { at: session.decision, reason } : undefined);
        },
      }),
    [asking, battle, draft, edit, match, session],
  );
  const first = tool?.selected?.[0];
  const selection = idsOf(tool?.selected ?? []).join();
  const subject = useMemo(() => ({ asking, selection }), [asking, selection]);

  if (fault) throw fault;

  const named = (id: string | undefined): Warrior | undefined =>
    id === undefined ? undefined : findWarrior(battle, id);
  const carded = named(draft.inspected) ?? first ?? named(draft.last);

  function pick(id: string, add: boolean): void {
    const warrior = named(id);
    if (warrior && !tool?.pick?.(warrior, add)) edit({ inspected: id });
  }

  const { scene } = frame;
  const menu = <Menu match={match} ordering={asking?.kind === 'orders'} />;
  return (
    <Screen
      frame={frame}
      bar={
        <Bar scene={scene} side={asking?.side} menu={menu}>
          <Prompt
            match={match}
            frame={frame}
            asking={asking}
            tool={tool}
            refusal={refused?.at === asking ? refused?.reason : undefined}
            showResult={over ? () => setDismissed(undefined) : undefined}
          />
        </Bar>
      }
      sides={
        <Sides
          scene={scene}
          scenario={session.scenario}
          selected={idsOf(tool?.selected ?? [])}
          waiting={idsOf(tool?.waiting ?? [])}
          onPick={pick}
        />
      }
      card={
        <WarriorCard
          scene={scene}
          warrior={carded}
          actions={carded === first ? tool?.cardActions : undefined}
        />
      }
      status={<SaveStatus match={match} />}
    >
      <Board
        frame={frame}
        battle={battle}
        tool={tool}
        subject={subject}
        level={draft.level ?? first?.z ?? 0}

        edit={edit}
        onSkip={() => match.hurry()}
      />
      <SaveTrouble match={match} />
      {over && dismissed !== frame.events && (
        <EndScreen game={game} onClose={() => setDismissed(frame.events)} />
      )}
    </Screen>
  );
}
