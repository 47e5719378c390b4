import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { allRules } from '../../src/engine/rule.ts';

// Loading the kit first, and then the scenarios one by one, shows which rules are whose.
for (const load of Object.values(import.meta.glob('../../src/kit/*.ts'))) await load();
const builtIn = [];
for (const load of Object.values(
  import.meta.glob([
    '../../src/scenarios/*/index.ts',
    '../../src/scenarios/*.ts',
    '!../../src/scenarios/index.ts',
  ]),
)) {
  const before = new Set(allRules());
  const scenario = Object.values(await load()).find((each) => each.howToWin);
  if (scenario) builtIn.push([scenario.id, scenario, allRules().filter((r) => !before.has(r))]);
}

const kit = await import('../../src/kit/index.ts');
const { boxAt } = await import('../../src/kit/table.ts');
const { sheetOf } = await import('../../src/companion/sheet.ts');
const { playGame } = await import('../../src/lab/play.ts');
const { catalogue } = await import('../../src/session/catalogue.ts');
const { findScenario, resolveSetup } = await import('../../src/session/setup.ts');
const { ScenarioSheet } = await import('../../src/web/print/ScenarioSheet.tsx');

function printed(scenario) {
  return renderToStaticMarkup(createElement(ScenarioSheet, { scenario }))
    .replace(/<[^>]*>/g, ' ')
    .replaceAll('&quot;', '"')
    .replaceAll('&#x27;', "'")
    .replace(/\s+/g, ' ');
}

function missingFrom(text, rules) {
  const isHeld = ({ explanation, ruling = '', table }) =>
    [explanation, ruling, ...(table?.rows.map((row) => row.join(' ')) ?? [])].every((words) =>
      text.includes(words),
    );
  return [...new Set(rules.filter((rule) => !isHeld(rule)).map(({ id }) => id))];
}

function lengthsOn({ measures }) {
  return measures.map(({ from, to }) => Math.round(Math.hypot(to.x - from.x, to.y - from.y)));
}

test('every scenario in the catalogue is looked at', () => {
  expect(builtIn.map(([id]) => id).sort()).toEqual(catalogue.scenarios.map(({ id }) => id).sort());
});

describe.each(builtIn)('the sheet for %s', (id, scenario, own) => {
  const text = printed(scenario);

  test('holds every rule of its own that it can log', () => {
    // A part with nothing to say in the log is a tooltip, such as that of an unexplored edge.
    const logged = own.filter((rule) => rule.says || rule.outcomes || !rule.id.includes('.'));
    expect(logged.length).toBeGreaterThan(0);
    expect(missingFrom(text, logged)).toEqual([]);
  });

  test('holds the rules that it shares with other scenarios, as a game logs them', () => {
    const seats = scenario.defaultForces.map((force) => ({ force, player: 'quick' }));
    const logged = [];
    playGame(resolveSetup({ scenario: id, seed: 1, seats }, catalogue), catalogue, ({ rule }) => {
      if (/^(ALL|SKIRM|FB-VP)-/.test(rule.id) && !rule.screenOnly) logged.push(rule);
    });
    // Betrayal words the terrain rule afresh.
    expect(missingFrom(text, logged)).toEqual(id === 'betrayal' ? ['SKIRM-1'] : []);
  });

  test('has a measured map with somewhere to deploy, and describes every step', () => {
    const { map, steps } = sheetOf(scenario, catalogue);
    expect(map.zones.length).toBeGreaterThan(0);
    expect(lengthsOn(map).length).toBeGreaterThan(0);
    expect(steps.map(({ title }) => title)).toEqual(
      expect.arrayContaining(scenario.setUp.slice(1, -1).map(({ title }) => title)),
    );
  });

  test('has no text that is meant for a screen', () => {
    expect(text).not.toMatch(/\b(tap|click|screen|option|seat|generated|for you|for them)\b/i);
  });
});

test.each([
  ['betrayal', 'equal ones roll off'],
  ['gauntlet', 'standing up and lying stunned take no test'],
  ['gauntlet', '2 Spiked ball 3-4 Spiked pit 5-6 Cage 7 Arrow trap'],
  ['gauntlet', 'Zombie 4 2 0 3 3 1 1 1 5'],
  ['horrors', 'caverns, which are dead ends'],
  ['horrors', 'One warrior carries it at half speed'],
  ['horrors', 'In combat it is a club at -1 to hit'],
  ['horrors', 'Giant Spider 7 3 0 3 3 1 4 1 4 Giant Rat 6 2 0 3 3 1 4 1 4'],
  ['horrors', 'Wyrm 6 4 0 6 5 1 5 3 9'],
  ['into-the-depths', 'Unit escaped, % of its cost 100 Enemy General 100'],
])('the sheet for %s says "%s"', (id, words) => {
  expect(printed(findScenario(id, catalogue))).toContain(words);
});

test.each([
  ['skirmish', []],
  ['betrayal', ['Movement']],
  ['eerie-downs', ['Recovery', 'Movement', 'Shooting']],
  ['into-the-depths', ['Movement', 'Combat']],
])('the sheet for %s lists only the phases in which it calls for something', (id, phases) => {
  const sheet = sheetOf(findScenario(id, catalogue), catalogue);
  expect(sheet.phases.map(({ phase }) => phase)).toEqual(phases);
});

test('a map is drawn for the sides and options of its game', () => {
  const gauntlet = findScenario('gauntlet', catalogue);
  const { map } = sheetOf(gauntlet, catalogue, gauntlet.forces.slice(0, 4), { trapZone: '20' });
  expect(map.zones.filter(({ purpose }) => purpose === 'home')).toHaveLength(4);
  expect(lengthsOn(map)).toEqual([20, 4, 8, 16]);
});

describe('a module of your own', () => {
  const about = { id: 'well', title: 'Well', credit: 'By us', briefing: '', howToWin: 'Drink.' };
  const guarding = kit.defineRule({ id: 'W-1', name: 'Guards', explanation: 'They start close.' });
  const drinking = kit.defineSpecialRule({
    id: 'W-2',
    name: 'Drinking',
    explanation: 'A warrior at the well drinks.',
    roundEnds() {},
  });

  function digWell(battle) {
    const area = { x: 24, y: 24, radius: 3 };
    battle.regions = [{ id: 'well', name: 'The well', purpose: 'home', side: null, area }];
    return true;
  }

  function deployGuards(battle, ctx) {
    const waiting = kit.reservesOf(battle, 0);
    const asking = { side: 0, rule: guarding, prompt: 'Place them.', overflow: guarding };
    const zone = { areas: [boxAt({ x: 24, y: 24 }, 10, 10)], clearOfEnemies: 0 };
    if (waiting.length > 0) kit.deployOrOverflow(battle, ctx, asking, waiting, 'one', zone);
    return waiting.length === 0;
  }

  test('has its bare functions described by what they do, and its phases by its hooks', () => {
    const setUp = [digWell, () => true, deployGuards, kit.rollForFirstTurn];
    const well = kit.defineScenario({ ...about, rules: [], inForce: [drinking], setUp });
    const { map, steps, phases } = sheetOf(well, catalogue);
    expect(steps.map(({ title }) => title)).toEqual([
      'Mark out the table as on the map',
      'Guards',
      'Roll for the first turn',
    ]);
    expect(map.labels.map(({ text }) => text)).toEqual(['North', 'The well', 'Deploy']);
    expect(lengthsOn(map)).toEqual([48, 48, 3, 14, 20]);
    expect(phases).toEqual([{ phase: 'Combat', texts: ['Drinking.'] }]);
    expect(missingFrom(printed(well), [guarding, drinking])).toEqual([]);
  });

  test('is told of a step that never ends', () => {
    const well = kit.defineScenario({ ...about, rules: [], setUp: [() => false] });
    expect(() => sheetOf(well, catalogue)).toThrow('Set-up step 1 of Well never ends.');
  });

  test('is told of a rule that is due in a phase that the game lacks', () => {
    const rules = [{ ...guarding, due: [{ phase: 'Magic', text: 'Cast.' }] }];
    expect(() => kit.defineScenario({ ...about, rules, setUp: [] })).toThrow(
      'The rule "W-1" is due in "Magic". The phases are Recovery, Movement, Shooting, Combat.',
    );
  });
});
