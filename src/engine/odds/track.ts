/** The paths that some rules have been seen to take, for real dice to follow. A number is where one ends. */
export type Track = number | Points;

/** The way on is chosen by a throw, or by where another track ends. */
export interface Points {
  readonly roll: (() => number) | undefined;
  readonly inner: Points | undefined;
  readonly next: Track[];
}

export function pointsOf(by: Points | (() => number)): Points {
  return typeof by === 'function'
    ? { roll: by, inner: undefined, next: [] }
    : { roll: undefined, inner: by, next: [] };
}

/** A track that only ends where another does is that other. */
export function shortened(track: Track): Track {
  if (typeof track === 'number' || !track.inner) return track;
  return track.next.every((end, place) => end === place) ? track.inner : track;
}

export function follow(start: Track): number {
  let track = start;
  while (typeof track !== 'number')
    track = track.next[track.inner ? follow(track.inner) : track.roll!()]!;
  return track;
}
