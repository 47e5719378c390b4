import type { Backup } from '../src/mordheim/campaign/core/index.ts';

/** The same warbands, with their history told several times over. */
export function lengthened({ campaign, archive, chronicle }: Backup, times: number): Backup {
  const copies = Array.from({ length: times }, (_, copy) => copy);
  const renamed = (id: string, copy: number): string => (copy === times - 1 ? id : `${copy}-${id}`);
  return {
    campaign: { ...campaign, games: times * campaign.games, entries: times * campaign.entries },
    archive: copies.flatMap((copy) =>
      archive.map((battle) => ({
        ...battle,
        id: renamed(battle.id, copy),
        number: battle.number! + copy * campaign.games,
      })),
    ),
    chronicle: copies.flatMap((copy) =>
      chronicle.map((entry) => ({
        ...entry,
        battle: entry.battle && renamed(entry.battle, copy),
        number: entry.number + copy * campaign.entries,
      })),
    ),
  };
}
