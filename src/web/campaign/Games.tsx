import type { ReactNode } from 'react';
import { bandsOf, resultsOf, type CampaignBattle } from '../../mordheim/campaign/core/index.ts';
import { useCampaign } from './context.ts';
import { Paged } from './Paged.tsx';
import { Changes, ResultChip } from './parts.tsx';

function Game({ battle, band }: { battle: CampaignBattle; band: string | undefined }): ReactNode {
  const { link } = useCampaign();
  const { id, number, round, result, sides, cancelled } = battle;
  const results = result ? resultsOf(result.outcome) : [];
  const summary = sides.find((side) => side.band === band)?.summary;
  return (
    <li>
      <span>
        <a href={link('battle', id)}>
          {number}. {result?.outcome.scenario}
        </a>{' '}
        {cancelled && <span className="chip bad">struck out</span>}
        <small>{[round && `Round ${round}`, result?.date].filter(Boolean).join(' · ')}</small>
        {sides.map(({ name }, seat) => (
          <span key={seat}>
            {seat > 0 && ' v '}
            {name}{' '}
            {results[seat] && results[seat] !== 'lost' && <ResultChip result={results[seat]} />}
          </span>
        ))}
        {summary && (
          <details>
            <summary className="muted">What changed. Rating {summary.rating}</summary>
            <Changes lines={summary.changes} />
          </details>
        )}
      </span>
    </li>
  );
}

/** The games that have a result, of the campaign or of one warband. */
export function Games({ band }: { readonly band?: string }): ReactNode {
  const { source, campaign } = useCampaign();
  // Until its last sequence is finished a game is not in the archive, but it counts already.
  const open = campaign.battles.filter(
    (battle) => battle.result && (band === undefined || bandsOf(battle).includes(band)),
  );
  return (
    <Paged
      className="rows"
      empty="No game is finished yet."
      others={open}
      load={(before) => source.games({ band, before })}
    >
      {(battle) => <Game key={battle.id} battle={battle} band={band} />}
    </Paged>
  );
}
