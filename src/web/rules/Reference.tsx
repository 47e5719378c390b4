import { catalogue } from '../../session/catalogue.ts';
import { memo, useState, type ReactNode } from 'react';
import { allRules, findRule, type Rule } from '../../engine/rule.ts';
import { linkTo } from '../common/route.ts';
import { Store, useStore } from '../common/store.ts';
import { Footer } from '../home/Footer.tsx';
import { RuleText } from './RuleText.tsx';
import { gameOf, GAMES, indexOf, search } from './search.ts';

/** Drawing every rule would make each letter typed lag. */
const AT_FIRST = 48;

/** It outlives the page, which starts afresh at each rule whose name is pressed. */
const searched = new Store({ query: '', game: '', oursOnly: false, all: false });

const Article = memo(function Article(props: { rule: Rule; linked?: boolean }): ReactNode {
  const { rule, linked } = props;
  return (
    <article className="panel rule" aria-current={linked}>
      <header>
        <h2>
          <a href={linkTo('rules', rule.id)}>{rule.name}</a>
        </h2>
        <small>
          {gameOf(rule)} <code>{rule.id}</code>
        </small>
      </header>
      <RuleText rule={rule} />
    </article>
  );
});

/** Every rule in the product. The one that a link names comes first. */
export function Reference({ id }: { readonly id: string }): ReactNode {
  const [index] = useState(() =>
    indexOf([
      ...allRules(),
      ...catalogue.scenarios.flatMap(({ ownRules }) => [...(ownRules?.values() ?? [])]),
    ]),
  );
  const wanted = useStore(searched);
  const want = (changes: Partial<typeof wanted>): void => searched.set({ all: false, ...changes });
  const { query, game, oursOnly, all } = wanted;
  const linked = findRule(id);
  const rules = search(index, query).filter(
    (rule) => (!game || gameOf(rule) === game) && (!oursOnly || rule.ruling),
  );
  const shown = all ? rules : rules.slice(0, AT_FIRST);
  return (
    <main className="page">
      <a href={linkTo()}>← Wyrdtable</a>
      <h1>Rules reference</h1>
      {linked && <Article rule={linked} linked />}
      {id && !linked && <p role="alert">There is no rule called “{id}”.</p>}
      <search className="rule-search">
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search: parry, hiding, crossbow…"
          autoFocus={!id}
          value={query}
          onChange={({ target }) => want({ query: target.value })}
        />
        <select
          aria-label="Game"
          value={game}
          onChange={({ target }) => want({ game: target.value })}
        >
          <option value="">Both games</option>
          {GAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <label>
          <input
            type="checkbox"
            checked={oursOnly}
            onChange={() => want({ oursOnly: !oursOnly })}
          />{' '}
          Only our rulings
        </label>
        <span role="status">{rules.length} found</span>
      </search>
      <div className="rule-columns">
        {shown.map((rule) => (
          <Article key={rule.id + rule.explanation} rule={rule} />
        ))}
      </div>
      {shown.length < rules.length && (
        <button className="btn" onClick={() => want({ all: true })}>
          Show all {rules.length}
        </button>
      )}
      <Footer />
    </main>
  );
}
