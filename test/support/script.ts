/** Short names for the commonest rolls. Any other roll goes by its rule's id. */
const ROLLS = {
  hit: ['CC-8', 'SHOOT-8'],
  parry: ['PAR-2'],
  wound: ['WND-3'],
  critical: ['CRIT-4'],
  save: ['ARM-1'],
  injury: ['INJ-2'],
  cast: ['MAGIC-1'],
};

/**
 * Dice as text: rolls between commas, each the name of whoever rolls (optional), what the roll is
 * for and its faces, as in 'Hans hit 4 2, wound 5, ROUT-1 3 4'. A re-roll is a roll of its own.
 * A roll that is missing, left over, out of order or of the wrong number of dice is an error.
 */
export function scriptedDice(script: string, nameOf: (id: string) => string) {
  const rolls = script
    .split(',')
    .map((roll) => roll.trim())
    .filter(Boolean);
  return {
    faces(count, sides, { rule, who }) {
      const roller = who && nameOf(who.id);
      const wanted = `${count}D${sides} for ${rule.id}${roller ? ` by ${roller}` : ''}`;
      const roll = rolls.shift();
      if (!roll) throw new Error(`The script has no ${wanted}.`);
      const words = roll.split(/\s+/);
      const faces = words.filter((word) => /^\d+$/.test(word)).map(Number);
      const [what, name = roller] = words.slice(0, -faces.length).reverse();
      const fits =
        (ROLLS[what] ?? [what]).includes(rule.id) &&
        name === roller &&
        faces.length === count &&
        faces.every((face) => face >= 1 && face <= sides);
      if (!fits) throw new Error(`The rules want ${wanted}, but the script has "${roll}".`);
      return faces;
    },
    finish() {
      if (rolls.length > 0) throw new Error(`Never rolled: ${rolls.join(', ')}.`);
    },
  };
}
