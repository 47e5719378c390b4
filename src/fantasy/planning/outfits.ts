import type { Battle, Model, Unit } from '../battle/battle.ts';
import { ownModels } from '../battle/units.ts';

/** Models of a unit who stand out alike from the rest. */
export interface Outfit {
  readonly title: string;
  count: number;
  /** The ids of the rules that they have beyond the unit's card. */
  readonly rules: readonly string[];
}

function titleOf({ card, standard, musician }: Model): string {
  if (card.role === 'character') return card.name;
  const post = standard ? 'Standard bearer' : musician ? 'Musician' : undefined;
  return post && card.role === 'champion'
    ? `${card.name}, ${post.toLowerCase()}`
    : (post ?? card.name);
}

/** What a unit has that its card does not show: its command group, banners and each model's own weapons. */
export function outfitsOf(battle: Battle, unit: Unit): Outfit[] {
  const outfits = new Map<string, Outfit>();
  for (const model of ownModels(battle, unit)) {
    const title = titleOf(model);
    const rules = model.card.rules.filter((id) => !unit.card.rules.includes(id));
    if (title === unit.card.name && rules.length === 0) continue;
    const key = [title, ...rules].join();
    if (!outfits.has(key)) outfits.set(key, { title, count: 0, rules });
    outfits.get(key)!.count++;
  }
  return [...outfits.values()];
}
