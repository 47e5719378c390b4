import type { ReactNode } from 'react';
import type { Battle, Spoil } from '../../mordheim/battle/battle.ts';
import {
  earningExperience,
  experienceOf,
  type Earnings,
} from '../../mordheim/battle/experience.ts';
import { hasForfeited } from '../../mordheim/battle/forfeit.ts';
import type { TableScene } from '../../table/scene.ts';
import { sideStyle } from '../common/sides.ts';
import { Portrait, SideMark } from '../map/index.ts';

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

/** What each warband takes home from a battle. */
export function Experience({ state, scene }: { state: Battle; scene: TableScene }): ReactNode {
  const earnings = experienceOf(state);
  return (
    <>
      <div className="earnings">
        {state.sides.map(({ name }, seat) => (
          <section key={seat} style={sideStyle(seat)} aria-label={`Experience of ${name}`}>
            <h3>
              <SideMark side={seat} /> {name} <small>experience</small>
            </h3>
            {hasForfeited(state, seat) && (
              <p className="refusal">Forfeited: no experience and no spoils.</p>
            )}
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
    </>
  );
}
