import { useState, type ReactNode } from 'react';
import { castOf, type Entry } from '../../mordheim/campaign/core/index.ts';
import type { HistoryQuery } from '../../online/campaigns/protocol.ts';
import { narrate } from '../../session/narrate.ts';
import { counted } from '../common/text.ts';
import { useCampaign } from './context.ts';
import { Paged } from './Paged.tsx';
import { Changes } from './parts.tsx';
import { Told } from './Rolls.tsx';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function EntryLine({ entry, linked }: { entry: Entry; linked: boolean }): ReactNode {
  const { link } = useCampaign();
  const { at, by, kind, text, details, events, names, battle } = entry;
  const rolls = events.filter(({ dice }) => dice);
  const [open, setOpen] = useState(kind === 'correction');
  const more = [
    details.length > 0 && counted(details.length, 'detail'),
    rolls.length > 0 && counted(rolls.length, 'roll'),
  ].filter(Boolean);
  return (
    <li className={kind}>
      <p>
        {kind === 'correction' && <span className="chip bad">correction</span>} {text}
      </p>
      <small className="muted">
        {[at !== null && WHEN.format(at), by].filter(Boolean).join(' · ')}{' '}
        {linked && battle !== null && (
          <>
            {at !== null && '· '}
            <a href={link('battle', battle)}>The battle</a>
          </>
        )}
      </small>
      {more.length > 0 && (
        <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{more.join(' and ')}</summary>
          {open && details.length > 0 && <Changes lines={details} />}
          {open && rolls.length > 0 && (
            <ol className="rolls">
              {rolls.map((event, i) => (
                <Told key={i} narration={narrate(event, castOf(names))} />
              ))}
            </ol>
          )}
        </details>
      )}
    </li>
  );
}

interface Props extends Pick<HistoryQuery, 'band' | 'battle'> {
  /** Shows only so many of the latest. */
  readonly most?: number;
}

/** Who did what and when, with every roll and correction. */
export function Chronicle({ band, battle, most }: Props): ReactNode {
  const { source } = useCampaign();
  return (
    <Paged
      className="chronicle"
      empty="Nothing has happened yet."
      most={most}
      load={(before) => source.history({ band, battle, before })}
    >
      {(entry) => <EntryLine key={entry.number} entry={entry} linked={battle === undefined} />}
    </Paged>
  );
}
