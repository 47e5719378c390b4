import { useState, type ReactNode } from 'react';
import { LISTS, type Grade, type WarbandList } from '../../mordheim/lists/index.ts';
import { keyOf } from '../../rosters/names.ts';

const HEADINGS: Readonly<Record<Grade, string>> = {
  core: 'Official',
  '1a': 'Official',
  '1b': 'From Games Workshop’s magazines (grade 1b)',
  '1c': 'By players (grade 1c)',
};

function headingOf({ grade }: WarbandList): string {
  return grade ? HEADINGS[grade] : 'This club’s own';
}

/** Each word is in its name, its other names or its warriors'. */
function isFound({ name, aka = [], tags, entries }: WarbandList, search: string): boolean {
  const names = [name, ...aka, ...tags, ...entries.map(({ title }) => title)];
  const texts = names.flatMap((each) => [keyOf(each), each.toLowerCase()]);
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) =>
    texts.some((text) => text.includes(word) || text.includes(keyOf(word))),
  );
}

interface Props {
  /** The ids on offer, if not all. */
  readonly only?: readonly string[] | null;
  /** Draws those of one grade. */
  readonly children: (lists: readonly WarbandList[]) => ReactNode;
}

/** The warband lists that a search finds, the official ones first. */
export function ListSearch({ only, children }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const found = Object.values(LISTS).filter(
    (list) => (only?.includes(list.id) ?? true) && isFound(list, search),
  );
  return (
    <>
      <input
        type="search"
        aria-label="Find a warband list"
        placeholder="Find a list: elf, goblin, pirate…"
        maxLength={60}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {found.length === 0 && <p className="muted">No list goes by that name.</p>}
      {[...new Set(found.map(headingOf))].map((heading) => (
        <section key={heading} className="stack">
          <h3>{heading}</h3>
          {children(found.filter((list) => headingOf(list) === heading))}
        </section>
      ))}
    </>
  );
}
