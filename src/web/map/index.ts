import './field.css';
import './map.css';
import './markers.css';
import './scenery.css';
import './settings.css';
import './token.css';

export { BattleMap } from './BattleMap.tsx';
export type { BattleMapProps, MapHandle } from './BattleMap.tsx';
export type { Inset } from './camera.ts';
export { gripUnder, type Grab } from './drag.ts';
export type { Journey } from './Figures.tsx';
export { TileArt } from './Tunnels.tsx';
export { PieceArt } from './PieceArt.tsx';
export { RegimentPortrait } from './Ranks.tsx';
export { colourOf } from './sides.ts';
export { Portrait, SideMark, Token } from './Token.tsx';
export { blockOf, discOf } from './whereabouts.ts';
