import { expect, test } from 'vitest';
import { allRules } from '../../src/engine/rule.ts';
import '../../src/session/catalogue.ts';
import { gameOf, indexOf, search } from '../../src/web/rules/search.ts';

const index = indexOf(allRules());
const mordheim = (query) => search(index, query).filter((rule) => gameOf(rule) === 'Mordheim');

test.each([
  ['parry', 'Parry'],
  ['  PARRIES ', 'Parry'],
  ['charges', 'Charging'],
  ['running', 'Running'],
  ['rout test', 'Rout test'],
  ['cc-8', 'To hit in combat'],
  ['double handed', 'Double-handed weapon'],
])('"%s" finds %s first', (query, name) => {
  expect(mordheim(query)[0].name).toBe(name);
});

test('a word is found only where one begins, and a straight apostrophe finds a curly one', () => {
  const rules = ['An elbow', 'A bow', 'Sigmar’s bow'].map((name) => ({
    id: 'x',
    name,
    explanation: '',
  }));
  const names = (query) => search(indexOf(rules), query).map(({ name }) => name);
  expect(names('bow')).toEqual(['A bow', 'Sigmar’s bow']);
  expect(names("sigmar's")).toEqual(['Sigmar’s bow']);
  expect(names('(*')).toHaveLength(3);
});

test.each(['line of sight', 'LoS'])('"%s" finds who can be seen, in both games', (query) => {
  const names = search(index, query).map(({ name }) => name);
  expect(names[0]).toBe('Sight');
  expect(names).toContain('Picking a target');
});
