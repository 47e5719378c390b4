import { whyUnfit } from '../../mordheim/battle/limits.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import { warbandToBring } from '../../online/forces.ts';
import type { ForceKind, Offer } from '../home/forces.ts';
import { Emblem, Roster } from '../home/Roster.tsx';
import { warbands } from './stored.ts';

/** The id of the force that a stored warband plays as, by which a finished game finds it again. */
export function forceIdOf(id: string): string {
  return `own-${id}`;
}

async function own(): Promise<Offer[]> {
  const offers = (await warbands.list()).flatMap(({ id, value }) => {
    if (!value) return [];
    const force = warbandToBring(value, forceIdOf(id), value.terms);
    return { key: force.id, force, problems: force.problems ?? [] };
  });
  return offers.filter(({ force }) => force.cards.length > 0);
}

export const warbandKind: ForceKind<Warband> = {
  noun: 'Warband',
  fits: (force) => 'cards' in force,
  whyUnfit,
  own,
  glance: ({ cards }) => cards.map(({ kind }, i) => <Emblem key={i} kind={kind} />),
  roster: (warband) => <Roster warband={warband} />,
};
