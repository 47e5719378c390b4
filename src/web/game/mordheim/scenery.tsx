import { memo, type ReactNode } from 'react';
import { pieceFor, type Scenery } from '../../../mordheim/battle/scenery.ts';
import { compass } from '../../../table/geometry.ts';
import { buildPiece, PIECE_KINDS, VARIANTS } from '../../../table/scenery/index.ts';
import { PieceArt } from '../../map/index.ts';
import type { WarriorDraft } from './draft.ts';
import type { Bench, Tool } from './tool.ts';

const HEADINGS = compass(2);
const ORIGIN = { x: 0, y: 0 };

const Thumbnail = memo(function Thumbnail({ kind }: { kind: string }): ReactNode {
  const piece = buildPiece({ id: 'p0', kind, variant: 0, at: ORIGIN, heading: HEADINGS[0]! });
  const { radius } = piece;
  return (
    <svg
      className="thumbnail"
      viewBox={`${-radius} ${-radius} ${2 * radius} ${2 * radius}`}
      aria-hidden
    >
      <PieceArt piece={piece} />
    </svg>
  );
});

export function sceneryTool({ battle, draft, edit, give, whyNot }: Bench<Scenery>): Tool {
  const { kind, variant, turn } = draft.piece;
  const { width, depth } = battle.table;
  const hold = (changes: Partial<WarriorDraft['piece']>): void =>
    edit({ piece: { ...draft.piece, ...changes } });
  const heading = HEADINGS[turn]!;
  const { id, name } = PIECE_KINDS[kind]!;
  const inHand = pieceFor(battle, { type: 'place', kind: id, variant, at: ORIGIN, heading });
  return {
    hint: `Pick a spot for the ${name.toLowerCase()}, or another piece.`,
    actions: [
      { label: 'Turn', key: 'r', run: () => hold({ turn: (turn + 1) % HEADINGS.length }) },
      { label: 'Vary', key: 'v', run: () => hold({ variant: (variant + 1) % VARIANTS }) },
      { label: 'Any piece', key: 'a', run: () => give({ type: 'any' }) },
      { label: 'Fill the table', run: () => give({ type: 'fill' }) },
      { label: 'Finished', key: 'e', run: () => give({ type: 'done' }) },
    ],
    palette: PIECE_KINDS.map((each, i) => (
      <button
        key={each.id}
        className="btn swatch"
        aria-label={each.name}
        title={each.name}
        aria-pressed={i === kind}
        onClick={() => hold({ kind: i })}
      >
        <Thumbnail kind={each.id} />
      </button>
    )),
    view: [ORIGIN, { x: width, y: depth }],
    cursor: { x: width / 2, y: depth / 2, z: 0 },
    preview({ at: { x, y } }) {
      const order = { type: 'place', kind: id, variant, at: { x, y }, heading } as const;
      const refusal = whyNot(order);
      return {
        title: name,
        // Drawn once and slid about, since a ruin is hundreds of strokes.
        marks: (
          <g className={refusal ? 'ghost refused' : 'ghost'} transform={`translate(${x} ${y})`}>
            <PieceArt piece={inHand} />
          </g>
        ),
        refusal,
        commit: { label: 'Place', run: () => give(order) },
      };
    },
  };
}
