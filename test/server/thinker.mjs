// A thread for bots that never answers a puzzle which says so.
export default function think({ puzzle }) {
  while (puzzle.stalls);
  return { answer: puzzle.bot };
}
