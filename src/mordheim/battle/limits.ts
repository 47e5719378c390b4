import type { Warband } from './warband.ts';

// Past these, a warband would not fit the scenarios' zones, or its battle could not end.

/** The largest list has 20, and a few hired swords. */
export const MOST_WARRIORS = 40;
const MOST_DOGS = 10;
/** In millimetres. */
const WIDEST_BASE = 60;

/** Why a warband can fight no battle at all. Its cards have yet to be checked, and may lack parts. */
export function whyUnfit({ name, cards }: Warband): string | undefined {
  if (cards.length > MOST_WARRIORS)
    return `${name} has ${cards.length} warriors, and a battle takes at most ${MOST_WARRIORS} a side.`;
  const dogs = cards.flatMap(({ equipment = [] }) =>
    equipment.filter((id) => id === 'wardog'),
  ).length;
  if (dogs > MOST_DOGS)
    return `${name} has ${dogs} wardogs, and a battle takes at most ${MOST_DOGS} a side.`;
  const giant = cards.find(({ base = 0 }) => base > WIDEST_BASE);
  if (giant) return `${giant.name} is too wide to deploy: a base is at most ${WIDEST_BASE} mm.`;
  const isRooted = cards.length > 0 && cards.every(({ profile }) => profile?.M === 0);
  return isRooted ? `${name} has nobody who can move.` : undefined;
}
