import { useState, type ReactNode } from 'react';
import { cornersOf } from '../../table/geometry.ts';
import { isOutside, openingsOf, reachedFrom, readLayout, writeLayout } from '../../table/layout.ts';
import {
  beside,
  exitsOf,
  isSameCell,
  middleOf,
  opposite,
  SIDES,
  squareOf,
  TILE,
  TILE_KINDS,
  TILE_SET,
  tilePiece,
} from '../../table/tiles.ts';
import type { Cell, Tile, TileKind } from '../../table/tiles.ts';
import { Actions } from '../common/Actions.tsx';
import { capitalised } from '../common/text.ts';
import { polygon } from '../map/pen.ts';
import './tiles.css';

interface Props {
  readonly value: string;
  readonly usual: string;
  readonly onChange: (value: string) => void;
}

function Square({
  cell,
  label,
  className,
  run,
  children,
}: {
  cell: Cell;
  label: string;
  className: string;
  run: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <g
      className={className}
      role="button"
      tabIndex={0}
      aria-label={label}
      onClick={run}
      onKeyDown={({ key }) => key === 'Enter' && run()}
    >
      <path className="square" d={polygon(cornersOf(squareOf(cell), -0.1))} />
      {children}
    </g>
  );
}

function Rock({ tile }: { readonly tile: Tile }): ReactNode {
  const rock = tilePiece(tile).solids.filter(({ material }) => material === 'rock');
  return <path className="rock" d={rock.map((solid) => polygon(cornersOf(solid))).join('')} />;
}

/** Lays out tiles by pressing: an empty square takes the chosen kind, and a tile is selected to turn or remove. */
export function TileEditor({ value, usual, onChange }: Props): ReactNode {
  const [kind, setKind] = useState<TileKind>('corridor');
  const [chosen, setChosen] = useState<Cell>();
  const read = readLayout(value);
  const tiles = typeof read === 'string' ? [] : read;
  const selected = chosen && tiles.find((tile) => isSameCell(tile, chosen));
  const joined = tiles[0] ? reachedFrom(tiles, tiles[0]) : [];
  const left = (each: TileKind): number =>
    TILE_SET[each].count - tiles.filter((tile) => tile.kind === each).length;
  const change = (changed: readonly Tile[]): void => onChange(writeLayout(changed));

  const vacancies = openingsOf(tiles)
    .map(({ tile, side }) => ({ ...beside(tile, side), entrance: opposite(side) }))
    .filter(
      (cell, i, all) =>
        left(kind) > 0 &&
        !isOutside(tiles, cell) &&
        all.findIndex((other) => isSameCell(other, cell)) === i,
    );
  function add({ column, row, entrance }: (typeof vacancies)[number]): void {
    const turns = SIDES.findIndex((_, each) => exitsOf({ kind, turns: each }).includes(entrance));
    change([...tiles, { kind, column, row, turns }]);
    setChosen({ column, row });
  }

  const middles = [{ column: 0, row: 0 }, ...tiles, ...vacancies].map(middleOf);
  const [xs, ys] = [middles.map(({ x }) => x), middles.map(({ y }) => y)];
  const [west, north] = [Math.min(...xs) - TILE / 2, Math.min(...ys) - TILE / 2];
  const viewBox = [
    west,
    north,
    Math.max(...xs) + TILE / 2 - west,
    Math.max(...ys) + TILE / 2 - north,
  ].join(' ');
  const whyNot = !selected
    ? 'Press a tile first.'
    : selected.kind === 'start'
      ? 'The start tile stays as it is.'
      : undefined;

  return (
    <div className="tile-editor">
      <Actions
        actions={TILE_KINDS.filter((each) => each !== 'start').map((each) => ({
          label: `${capitalised(each)} (${Math.max(0, left(each))})`,
          pressed: each === kind,
          whyNot: left(each) > 0 ? undefined : 'They are all laid.',
          run: () => setKind(each),
        }))}
      />
      <svg viewBox={viewBox} role="group" aria-label="The opening layout">
        {tiles.map((tile, i) => (
          <Square
            key={i}
            cell={tile}
            label={`${capitalised(tile.kind)} at ${tile.column},${tile.row}`}
            className={`tile${tile === selected ? ' selected' : ''}${joined.includes(tile) ? '' : ' cut-off'}`}
            run={() => setChosen(tile)}
          >
            <Rock tile={tile} />
          </Square>
        ))}
        {vacancies.map((cell) => (
          <Square
            key={`${cell.column},${cell.row}`}
            cell={cell}
            label={`Add a ${kind} at ${cell.column},${cell.row}`}
            className="vacancy"
            run={() => add(cell)}
          >
            <text x={middleOf(cell).x} y={middleOf(cell).y}>
              +
            </text>
          </Square>
        ))}
      </svg>
      <Actions
        actions={[
          {
            label: 'Turn it',
            repeats: true,
            whyNot,
            run: () =>
              change(
                tiles.map((tile) =>
                  tile === selected ? { ...tile, turns: (tile.turns + 1) % 4 } : tile,
                ),
              ),
          },
          {
            label: 'Remove it',
            whyNot,
            run: () => change(tiles.filter((tile) => tile !== selected)),
          },
          { label: 'The usual opening', run: () => onChange(usual) },
        ]}
      />
    </div>
  );
}
