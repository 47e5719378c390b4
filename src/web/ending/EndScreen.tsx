import type { ReactNode } from 'react';
import type { Spoil } from '../../mordheim/battle/battle.ts';
import {
  earningExperience,
  experienceOf,
  type Earnings,
} from '../../mordheim/battle/experience.ts';
import type { TableScene } from '../../table/scene.ts';
import { Dialog } from '../common/Dialog.tsx';
import { linkTo } from '../common/route.ts';
import { sideStyle } from '../common/sides.ts';
import { Portrait, SideMark } from '../map/index.ts';
import { ExportButton } from '../storage/ExportButton.tsx';
import { startGame, type OpenGame } from '../storage/games.ts';

function headlineOf({ session }: OpenGame, winners: readonly number[]): string {
  if (winners.length === 0 && session.setup.seats.length > 1) return 'A draw';
  const people = session.setup.seats.flatMap(({ player }, seat) =>
    player === 'person' ? seat : [],
  );
  if (winners.length === 0) return 'Defeat';
  if (people.length === 1) return winners.includes(people[0]!) ? 'Victory' : 'Defeat';
  return `Victory to ${winners.map((seat) => session.scene.standings[seat]?.name).join(' and ')}`;
}

function spoilText({ kind, name, count }: Spoil): string {
  if (kind === 'gold') return `Takes home ${count} gold crowns: ${name}`;
  return `Takes home: ${name}${count > 1 ? ` ×${count}` : ''}`;
}

function Unit({ earnings, scene }: { earnings: Earnings; scene: TableScene }): ReactNode {
  const { name, warriors, awards } = earnings;
  const fallen = warriors.filter(({ place }) => place === 'outOfAction').length;
  const lost = warriors.filter(({ place }) => place === 'lost').length;
  const points = awards.reduce((sum, award) => sum + award.points, 0);
  const items = awards.map(({ reason, points }) => `${reason}\u00a0+${points}`);
  const group = warriors.length > 1;
  return (
    <li>
      <Portrait
        figure={{ ...scene.figures[warriors[0]!.id]!, posture: 'standing', marks: [] }}
        size={32}
      />
      <div>
        {group ? `${name} (${warriors.length})` : name}{' '}
        {fallen > 0 && <span className="refusal">{group && `${fallen} `}out of action</span>}
        {lost > 0 && <span className="refusal"> {group && `${lost} `}lost for good</span>}
        <small>{items.join(' · ') || 'Gains no experience'}</small>
      </div>
      <b>{points > 0 && `+${points}`}</b>
    </li>
  );
}

export function EndScreen({ game, onClose }: { game: OpenGame; onClose: () => void }): ReactNode {
  const { state, scene, setup, result } = game.session;
  const { winners, summary } = result!;
  const earnings = experienceOf(state);
  return (
    <Dialog title={headlineOf(game, winners)} className="ending" onClose={onClose}>
      <p className="summary">
        {summary} Round {state.round}.
      </p>
      <div className="buttons">
        <button className="btn primary" onClick={() => startGame(setup)}>
          Rematch
        </button>
        <a className="btn" href={linkTo('replay', game.id)}>
          Replay
        </a>
        <ExportButton id={game.id} />
        <a className="btn" href={linkTo()}>
          Title screen
        </a>
      </div>
      <div className="earnings">
        {state.sides.map(({ name }, seat) => (
          <section key={seat} style={sideStyle(seat)} aria-label={`Experience of ${name}`}>
            <h3>
              <SideMark side={seat} /> {name} <small>experience</small>
            </h3>
            {state.spoils
              .filter(({ side }) => side === seat)
              .map((spoil, i) => (
                <p key={i} className="spoil">
                  {spoilText(spoil)}
                </p>
              ))}
            <ul>
              {earnings
                .filter(({ side }) => side === seat)
                .map((each) => (
                  <Unit key={each.warriors[0]!.id} earnings={each} scene={scene} />
                ))}
            </ul>
          </section>
        ))}
      </div>
      <p className="muted">{earningExperience.explanation}</p>
    </Dialog>
  );
}
