import { fighterOf } from '../../src/lab/odds/index.ts';

export const HUMAN = { M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };
const VETERAN = { ...HUMAN, WS: 4, S: 4, T: 4, W: 2, I: 4, A: 2 };

/** A human with these things, by name, unless the profile says otherwise. */
export function man(things = '', profile = {}) {
  return fighterOf({ profile: { ...HUMAN, ...profile }, equipment: things });
}

export function veteran(things, profile = {}) {
  return man(things, { ...VETERAN, ...profile });
}
