import type { Warband } from '../../mordheim/battle/warband.ts';
import type { ForceKind } from '../home/forces.ts';
import { Emblem, Roster } from '../home/Roster.tsx';

export const warbandKind: ForceKind<Warband> = {
  noun: 'Warband',
  fits: (force) => 'cards' in force,
  own: () => Promise.resolve([]),
  glance: ({ cards }) => cards.map(({ kind }, i) => <Emblem key={i} kind={kind} />),
  roster: (warband) => <Roster warband={warband} />,
};
