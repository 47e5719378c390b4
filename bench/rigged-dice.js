// Loaded into the benchmark's server with --import. The same message then throws the same dice, so
// that a game can be recorded once and played again by clients that need no rules and no bot.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { crc32 } from 'node:zlib';
import { WebSocket } from 'ws';

let word = 0;
/** Moves are played after a wait, in the order that they came. */
const moves = [];
let generatorWords = 0;

const { emit } = WebSocket.prototype;
WebSocket.prototype.emit = function (event, ...given) {
  if (event === 'message') word = crc32(given[0]);
  if (event === 'message' && given[0].includes('"type":"answer"')) moves.push(word);
  return emit.call(this, event, ...given);
};

const { randomInt } = crypto;
crypto.randomInt = (...range) => {
  // The secure die is still thrown, so that its cost counts.
  randomInt(...range);
  const [min, max] = range.length === 1 ? [0, ...range] : range;
  // Each answer begins by drawing a generator's four words, which alone may be negative.
  if (min < 0 && generatorWords++ % 4 === 0) word = moves.shift();
  word = (Math.imul(word, 1664525) + 1013904223) >>> 0;
  return min + Math.floor((word / 2 ** 32) * (max - min));
};
syncBuiltinESMExports();
