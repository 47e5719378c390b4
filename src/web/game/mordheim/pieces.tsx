import type { ReactNode } from 'react';
import type { Choice } from '../../../engine/decision.ts';
import { distance } from '../../../table/geometry.ts';
import type { Sketch } from '../../../table/scene.ts';
import type { Piece } from '../../../table/terrain.ts';
import { Region } from '../../board/marks.tsx';
import { useKeys } from '../../common/keys.ts';
import { TileArt } from '../../map/index.ts';
import { outline } from '../../map/pen.ts';
import { choiceTool } from '../choice.tsx';
import type { Bench, Tool } from './tool.ts';
import './pieces.css';

/** How much of the table shows round a piece on its button, in inches. */
const MARGIN = 2;

interface Way {
  readonly id: string;
  readonly label: string;
  readonly piece: Piece;
}

interface Props {
  readonly ways: readonly Way[];
  readonly laid: readonly Piece[];
  readonly give: (id: string) => void;
}

/** A button for each way of laying a piece, which shows it joined to its neighbours. */
function Ways({ ways, laid, give }: Props): ReactNode {
  useKeys(Object.fromEntries(ways.map(({ id }, i) => [i + 1, () => give(id)])));
  return ways.map(({ id, label, piece }, i) => {
    const half = piece.footprint.halfLength + MARGIN;
    const neighbours = laid.filter((other) => distance(other, piece) < 2 * half);
    return (
      <button key={id} className="btn way" aria-keyshortcuts={`${i + 1}`} onClick={() => give(id)}>
        <svg
          className="scenery"
          viewBox={`${piece.x - half} ${piece.y - half} ${2 * half} ${2 * half}`}
          aria-hidden
        >
          <g className="laid">
            <TileArt pieces={neighbours} />
          </g>
          <TileArt pieces={[piece]} />
          <path className="passages" d={piece.grounds?.map((area) => outline(area)).join('')} />
        </svg>
        <span>
          <b aria-hidden>{i + 1}</b> {label}
        </span>
      </button>
    );
  });
}

/** A choice, which is drawn where its options are ways of laying a piece of the table. */
export function choiceOrPieceTool({ decision, battle, give }: Bench<Choice>): Tool {
  const tool = choiceTool(decision, battle.warriors, give);
  const ways = decision.options.flatMap(({ id, label, shows }) => {
    const piece = (shows as Sketch | undefined)?.piece;
    return piece ? [{ id, label, piece }] : [];
  });
  if (ways.length < decision.options.length) return tool;
  return {
    ...tool,
    palette: <Ways ways={ways} laid={battle.table.pieces} give={give} />,
    marks: <Region className="zone" d={outline(ways[0]!.piece.footprint)} />,
    preview(aim) {
      const preview = tool.preview?.(aim);
      const way = ways.find(({ label }) => label === preview?.title);
      return (
        way && {
          ...preview!,
          marks: (
            <g className="scenery">
              <TileArt pieces={[way.piece]} />
            </g>
          ),
        }
      );
    },
  };
}
