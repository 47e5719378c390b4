import type { SpecialRule } from '../../mordheim/battle/special.ts';
import type { Enmity } from '../../mordheim/battle/warband.ts';
import { fromPacks, LISTS, PACKS } from '../../mordheim/lists/index.ts';
import { Glossary, keyOf, oneOf } from '../names.ts';
import { listNamed } from './kinds.ts';

const HATRED = /^(?:hatred|hates?|bitter enmity)(?: of| for| against|:| [-–])? ?\(?(.+?)\)?$/i;

const isGreenskins = oneOf('Orcs and Goblins|Orcs, Goblins|Orcs|Goblins');

/** The lists' own rules of hatred, by whom they hate. */
const rules = fromPacks(() => {
  const all: SpecialRule[] = PACKS.flatMap((pack) => pack.rules);
  const hatreds = all.filter(({ hates }) => hates);
  return new Glossary(hatreds, ({ name }) => HATRED.exec(name)?.slice(1) ?? []);
});

/** "Hatred (Orcs and Goblins)" as a rule that we have, or "Hates Skaven" as the lists that he hates. */
export function hatredNamed(text: string): { rule: string } | { enmities: Enmity[] } | undefined {
  const whom = HATRED.exec(text)?.[1];
  if (whom === undefined) return undefined;
  const rule = rules().find(isGreenskins(whom) ? 'Greenskins' : whom);
  if (rule) return { rule: rule.id };
  const people = Object.values(LISTS).filter(({ tags }) => tags.map(keyOf).includes(keyOf(whom)));
  const lists = people.length > 0 ? people : [listNamed(whom) ?? []].flat();
  return lists.length > 0 ? { enmities: lists.map(({ id }) => ({ list: id })) } : undefined;
}
