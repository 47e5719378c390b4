export { MAX_PIECES, whyNotFit } from './fit.ts';
export { PIECE_KINDS } from './kinds.ts';
export { buildPiece, VARIANTS } from './piece.ts';
export type { Placement } from './piece.ts';
export { layStreet, openEdgesOf } from './street.ts';
export { fillStreets } from './streets.ts';
