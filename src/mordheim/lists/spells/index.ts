import type { SpellList } from '../types.ts';
import { chaosRituals } from './chaos.ts';
import { magicOfTheHornedRat } from './horned-rat.ts';
import { lesserMagic } from './lesser.ts';
import { necromancy } from './necromancy.ts';
import { nurgleRituals } from './nurgle.ts';
import { prayersOfSigmar } from './sigmar.ts';
import { prayersOfTaal } from './taal.ts';
import { waaaghMagic } from './waaagh.ts';

const LORES = [
  prayersOfSigmar,
  necromancy,
  chaosRituals,
  lesserMagic,
  magicOfTheHornedRat,
  waaaghMagic,
  nurgleRituals,
  prayersOfTaal,
];

/** By the id of the rule that makes a warrior a caster of the list. */
export const SPELL_LISTS: Readonly<Record<string, SpellList>> = Object.fromEntries(
  LORES.map(({ id, name, spells }) => [
    id,
    {
      id,
      name,
      prayers: spells.some(({ prayer }) => prayer),
      spells: spells.map((each) => each.id),
    },
  ]),
);
