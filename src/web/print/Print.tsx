import type { ReactNode } from 'react';
import { catalogue } from '../../session/catalogue.ts';
import { planEditorOf } from '../../table/editor.ts';
import { linkTo, type Route } from '../common/route.ts';
import { ScenarioSheet } from './ScenarioSheet.tsx';
import { Tile } from './Tiles.tsx';
import '../warbands/sheet.css';
import './print.css';

const TILES = 'tiles';

/** For those who want no screen at the table. */
export function Print({ id, part }: Route): ReactNode {
  const { scenarios } = catalogue;
  const scenario = scenarios.find((each) => each.id === id) ?? scenarios[0]!;
  const cutOuts = scenario.options.flatMap((option) => planEditorOf(option)?.cutOuts() ?? []);
  const hasTiles = cutOuts.length > 0;
  const tiles = hasTiles && part === TILES;
  return (
    <main className="sheet-page">
      <div className="buttons">
        <a className="btn" href={linkTo()}>
          ← Wyrdtable
        </a>
        <select
          aria-label="Scenario"
          value={scenario.id}
          onChange={({ target }) => location.replace(linkTo('print', target.value))}
        >
          {scenarios.map((each) => (
            <option key={each.id} value={each.id}>
              {each.title}
            </option>
          ))}
        </select>
        {hasTiles && (
          <a className="btn" href={linkTo('print', scenario.id, tiles ? '' : TILES)}>
            {tiles ? 'The sheet' : 'The tiles, at true size'}
          </a>
        )}
        <button className="btn primary" onClick={() => print()}>
          Print
        </button>
        {tiles && <span>Print at 100%, not “fit to page”. The squares are inches.</span>}
      </div>
      {tiles ? (
        cutOuts.map((each) => <Tile key={each.name} {...each} />)
      ) : (
        <ScenarioSheet scenario={scenario} />
      )}
    </main>
  );
}
