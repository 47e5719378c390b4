import type { ReactNode } from 'react';
import { listed } from '../../../engine/words.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { hatedBy } from '../../../mordheim/battle/psychology.ts';
import type { TableScene } from '../../../table/scene.ts';

interface Props {
  readonly scene: TableScene;
  readonly battle: Battle;
  readonly warrior: Warrior;
}

/** Those in this battle whom he hates: by name, or by warband where it is all of them. */
export function Hatreds({ scene, battle, warrior }: Props): ReactNode {
  const hated = hatedBy(battle, warrior);
  if (!hated) return null;
  const names = hated.map(({ id, owner, card }) => {
    const isAll = battle.warriors.every((other) => other.owner !== owner || hated.includes(other));
    const warband = isAll && battle.sides[owner];
    return warband ? `all of ${warband.name}` : (scene.figures[id]?.name ?? card.name);
  });
  return (
    <small className="muted">Hates {listed([...new Set(names)]) || 'nobody in this battle'}.</small>
  );
}
