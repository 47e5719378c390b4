import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Decision } from '../../engine/decision.ts';
import { useStore } from '../common/store.ts';
import { EndScreen } from '../ending/EndScreen.tsx';
import { Bar } from '../panels/Bar.tsx';
import { Screen } from '../panels/Screen.tsx';
import { Sides } from '../panels/Sides.tsx';
import type { Frame } from '../playback/playback.ts';
import type { OpenGame } from '../storage/games.ts';
import { Board } from './Board.tsx';
import { useDraft } from './draft.ts';
import { useGame, type Game } from './game.ts';
import { Match } from './match.ts';
import { Menu } from './Menu.tsx';
import { Prompt } from './Prompt.tsx';
import { SaveStatus, SaveTrouble } from './SaveStatus.tsx';
import { idsOf, type Actor } from './tool.ts';

export function GameScreen({ game: open }: { readonly game: OpenGame }): ReactNode {
  const game = useGame(open);
  return game && <Play open={open} game={game} />;
}

function Play({ open, game }: { readonly open: OpenGame; readonly game: Game }): ReactNode {
  const [match] = useState(() => new Match(open, game));
  useEffect(() => match.start(), [match]);
  const { battle, asking, over, fault } = useStore(match);
  const frame = useStore(match.playback);
  const [draft, edit] = useDraft(game, asking);
  const [refused, setRefused] = useState<{ at: Decision | undefined; reason: string }>();
  const [dismissed, setDismissed] = useState<Frame['events']>();
  const { session } = match;

  const tool = useMemo(
    () =>
      asking &&
      game.toolFor({
        decision: asking,
        battle,
        scene: session.scene,
        events: session.events,
        draft,
        edit,
        whyNot: (answer) => match.whyNot(answer),
        give(...answers) {
          const reason = match.give(answers);
          setRefused(reason ? { at: session.decision, reason } : undefined);
        },
      }),
    [asking, battle, draft, edit, game, match, session],
  );
  const first = tool?.selected?.[0];
  const selection = idsOf(tool?.selected ?? []).join();
  const subject = useMemo(() => ({ asking, selection }), [asking, selection]);

  if (fault) throw fault;

  const named = (id: string | undefined): Actor | undefined =>
    id === undefined ? undefined : game.find(battle, id);
  const carded = named(draft.inspected) ?? first ?? named(draft.last);

  function pick(id: string, add: boolean): void {
    const actor = named(id);
    if (actor && !tool?.pick?.(actor, add)) edit({ inspected: id });
  }

  const { scene } = frame;
  const menu = <Menu match={match} ordering={asking?.kind === 'orders'} />;
  return (
    <Screen
      game={game}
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
          game={game}
          scene={scene}
          scenario={session.scenario}
          selected={idsOf(tool?.selected ?? [])}
          waiting={idsOf(tool?.waiting ?? [])}
          onPick={pick}
        >
          {game.score?.(battle, open)}
        </Sides>
      }
      card={game.card(scene, battle, carded, carded === first ? tool?.cardActions : undefined)}
      status={<SaveStatus match={match} />}
    >
      <Board
        game={game}
        frame={frame}
        battle={battle}
        tool={tool}
        subject={subject}
        level={draft.level ?? scene.figures[first?.id ?? '']?.at?.z ?? 0}
        edit={edit}
        onSkip={() => match.hurry()}
      />
      <SaveTrouble match={match} />
      {over && dismissed !== frame.events && (
        <EndScreen game={open} onClose={() => setDismissed(frame.events)}>
          {game.ending(battle, open)}
        </EndScreen>
      )}
    </Screen>
  );
}
