import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { GameEvent } from '../../engine/event.ts';
import { useStore } from '../common/store.ts';
import { EndScreen } from '../ending/EndScreen.tsx';
import { Bar } from '../panels/Bar.tsx';
import { Screen, type Company } from '../panels/Screen.tsx';
import { Sides } from '../panels/Sides.tsx';
import { Board, type Ping } from './Board.tsx';
import { useConfirmation } from './confirmation.tsx';
import { useDraft } from './draft.ts';
import { toolWithHint, useHint } from './hint.tsx';
import type { Match } from './match.ts';
import { Menu } from './Menu.tsx';
import { overrideTool } from './override.tsx';
import { PressScope } from './PressScope.tsx';
import { Prompt } from './Prompt.tsx';
import { idsOf, type Actor } from './tool.ts';

interface Props {
  readonly match: Match;
  /** Buttons for the menu, and a line at its foot. */
  readonly menu: ReactNode;
  readonly footnote?: string;
  /** Shown above the sides, and under the log. */
  readonly score?: ReactNode;
  readonly status: ReactNode;
  /** Buttons for the end screen. */
  readonly afterwards: ReactNode;
  /** The other people at the table, and the way to point something out to them. */
  readonly company?: Company;
  readonly ping?: Ping;
  /** Shown below the map. */
  readonly guide?: ReactNode;
  /** Notices, over the map. */
  readonly children: ReactNode;
}

/** The screen of a game in progress, on this computer or online. */
export function Play({ match, ...slots }: Props): ReactNode {
  useEffect(() => match.start(), [match]);
  const { battle, asking, deciding, over, fault } = useStore(match);
  const frame = useStore(match.playback);
  const { session, game } = match;
  const [draft, edit] = useDraft(game, asking);
  const hinting = useHint(match, asking, edit);
  const { give, dialog } = useConfirmation(match, asking);
  const [dismissed, setDismissed] = useState<GameEvent>();

  const [overriding, setOverriding] = useState(false);
  const ordering = asking?.kind === 'orders';

  const tool = useMemo(() => {
    if (!asking) return undefined;
    const bench = {
      decision: asking,
      battle,
      scene: session.scene,
      events: session.events,
      draft,
      edit,
      whyNot: (answer: unknown) => match.whyNot(answer),
      give,
    };
    if (!overriding || !ordering) return toolWithHint(game, bench);
    return overrideTool(match, bench, {
      overrule: (correction) => match.overrule?.(correction),
      leave: () => setOverriding(false),
    });
  }, [asking, battle, draft, edit, game, give, match, ordering, overriding, session]);
  const first = tool?.selected?.[0];
  const selection = idsOf(tool?.selected ?? []).join();
  const subject = useMemo(() => ({ asking, selection }), [asking, selection]);

  if (fault) throw fault;

  const named = (id: string | undefined): Actor | undefined =>
    id === undefined ? undefined : game.find(battle, id);
  const carded = named(draft.inspected) ?? first ?? tool?.about ?? named(draft.last);

  function pick(id: string, add: boolean): void {
    const actor = named(id);
    if (actor && !tool?.pick?.(actor, add)) edit({ inspected: id });
  }

  const { scene } = frame;
  const menu = (
    <Menu
      match={match}
      override={match.overrule && (() => setOverriding(true))}
      footnote={slots.footnote}
    >
      {slots.menu}
    </Menu>
  );
  return (
    <PressScope asking={asking} playing={frame.busy}>
      <Screen
        game={game}
        frame={frame}
        bar={
          <Bar scene={scene} side={asking?.side ?? deciding} menu={menu}>
            <Prompt
              match={match}
              frame={frame}
              tool={tool}
              hinting={hinting}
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
            {slots.score}
          </Sides>
        }
        card={game.card(scene, battle, carded, carded === first ? tool?.cardActions : undefined)}
        inspected={draft.inspected}
        status={slots.status}
        company={slots.company}
      >
        <Board
          game={game}
          frame={frame}
          battle={battle}
          tool={tool}
          subject={subject}
          level={draft.level ?? scene.figures[first?.id ?? '']?.at?.z ?? 0}
          edit={edit}
          ping={slots.ping}
          carded={carded}
          onSkip={() => match.hurry()}
        >
          {slots.guide}
        </Board>
        {slots.children}
        {dialog(tool?.waiting?.length ?? 0)}
        {over && dismissed !== frame.events.at(-1) && (
          <EndScreen
            match={match}
            buttons={slots.afterwards}
            onClose={() => setDismissed(frame.events.at(-1))}
          >
            {game.ending(battle, session)}
          </EndScreen>
        )}
      </Screen>
    </PressScope>
  );
}
