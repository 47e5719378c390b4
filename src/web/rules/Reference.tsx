import { useState, type ReactNode } from 'react';
import { allRules, findRule, type Rule } from '../../engine/rule.ts';
import { linkTo } from '../common/route.ts';
import { Footer } from '../home/Footer.tsx';
import { RuleText } from './RuleText.tsx';

/** A rule that is told in several ways is defined once for each, with the same words. */
function distinctRules(): Rule[] {
  const byText = new Map<string, Rule>();
  for (const rule of allRules()) {
    const text = rule.name + rule.explanation;
    if (!byText.has(text)) byText.set(text, rule);
  }
  return [...byText.values()].sort((a, b) => a.name.localeCompare(b.name));
}

function matches({ id, name, explanation, ruling = '' }: Rule, query: string): boolean {
  const text = [id, name, explanation, ruling].join(' ').toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function Article({ rule, linked }: { rule: Rule; linked?: boolean }): ReactNode {
  return (
    <article className="panel rule" aria-current={linked}>
      <h3>
        <a href={linkTo('rules', rule.id)}>{rule.name}</a> <code>{rule.id}</code>
      </h3>
      <RuleText rule={rule} />
    </article>
  );
}

/** Every rule in the product. The one that a link names comes first. */
export function Reference({ id }: { readonly id: string }): ReactNode {
  const [query, setQuery] = useState('');
  const [oursOnly, setOursOnly] = useState(false);
  const linked = findRule(id);
  const rules = distinctRules().filter(
    (rule) => matches(rule, query) && (!oursOnly || rule.ruling),
  );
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
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <label>
          <input type="checkbox" checked={oursOnly} onChange={() => setOursOnly(!oursOnly)} /> Only
          our rulings
        </label>
        <span role="status">{rules.length} found</span>
      </search>
      <div className="rule-columns">
        {rules.map((rule) => (
          <Article key={rule.id} rule={rule} />
        ))}
      </div>
      <Footer />
    </main>
  );
}
