import { Component, type ComponentType, type ReactNode } from 'react';
import { setOpenRules } from '../engine/rule.ts';
import { loadContent } from './common/content.ts';
import { deferred } from './common/deferred.tsx';
import { useLoaded } from './common/loading.ts';
import { ErrorPage } from './common/ErrorPage.tsx';
import { useRoute, type Route } from './common/route.ts';
import { Home } from './home/Home.tsx';
import { ExportButton } from './storage/ExportButton.tsx';
import { FileDrop } from './storage/Importing.tsx';

/** Every screen but the title looks rules up by id, and a rule is known once its module has loaded. */
function screen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return deferred(async () => {
    // A screen may read the lists as it loads, and the host's are among them.
    const { hosted } = await import('./common/hosted.ts');
    await hosted;
    return (await Promise.all([load(), loadContent()]))[0];
  });
}

// Opening a game loads what it needs.
const GameScreen = deferred(async () => (await import('./game/GameScreen.tsx')).GameScreen);
const ReplayScreen = deferred(async () => (await import('./ending/ReplayScreen.tsx')).ReplayScreen);
const NewGame = screen(async () => (await import('./home/NewGame.tsx')).NewGame);
const Reference = screen(async () => {
  await import('../mordheim/campaign/index.ts');
  return (await import('./rules/Reference.tsx')).Reference;
});
const Warbands = screen(async () => (await import('./warbands/Warbands.tsx')).Warbands);
const Armies = screen(async () => (await import('./armies/Armies.tsx')).Armies);
const Campaigns = screen(async () => (await import('./campaign/Campaigns.tsx')).Campaigns);
const Lab = screen(async () => (await import('./lab/Lab.tsx')).Lab);
const Odds = screen(async () => (await import('./odds/Odds.tsx')).Odds);
const Online = screen(async () => (await import('./online/Online.tsx')).Online);
const Companion = screen(async () => (await import('./companion/Companion.tsx')).Companion);
const Print = screen(async () => (await import('./print/Print.tsx')).Print);

interface BoundaryProps {
  readonly rescue: ReactNode;
  readonly children: ReactNode;
}

/** A fault in a rule or on the screen must leave a way to rescue the game. */
class Boundary extends Component<BoundaryProps, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error === undefined) return this.props.children;
    return (
      <ErrorPage title="Something went wrong" error={error}>
        {this.props.rescue}
      </ErrorPage>
    );
  }
}

function StoredGame({ id, replay }: { readonly id: string; readonly replay: boolean }): ReactNode {
  const { value: game, error } = useLoaded(async () =>
    (await import('./storage/games.ts')).openGame(id),
  );
  if (error !== undefined) {
    return (
      <ErrorPage title="This game cannot be opened" error={error}>
        <ExportButton id={id} />
      </ErrorPage>
    );
  }
  if (!game) return null;
  if (!replay) return <GameScreen game={game} />;
  return (
    <div className="contents" data-repeat="">
      <ReplayScreen game={game} />
    </div>
  );
}

function screenFor(route: Route): ReactNode {
  const { page, id, part } = route;
  switch (page) {
    case 'game':
    case 'replay':
      return <StoredGame key={id} id={id} replay={page === 'replay'} />;
    case 'rules':
      return <Reference key={id} id={id} />;
    case 'new':
      return <NewGame id={id} part={part} />;
    case 'warbands':
      return <Warbands {...route} />;
    case 'armies':
      return <Armies {...route} />;
    case 'campaigns':
      return <Campaigns {...route} />;
    case 'lab':
      return <Lab {...route} />;
    case 'odds':
      return <Odds {...route} />;
    case 'online':
      return <Online {...route} />;
    case 'referee':
      return <Companion {...route} />;
    case 'print':
      return <Print {...route} />;
    default:
      return <Home />;
  }
}

export function App(): ReactNode {
  const route = useRoute();
  // A screen that shows a game opens its scenario's rules as it is drawn.
  setOpenRules();
  const { page, id } = route;
  const inGame = page === 'game' || page === 'replay';
  return (
    <Boundary key={inGame ? `${page} ${id}` : page} rescue={inGame && <ExportButton id={id} />}>
      {!inGame && <FileDrop />}
      {screenFor(route)}
    </Boundary>
  );
}
