import { InputError } from '../../engine/errors.ts';
import { CHARACTERISTICS, type Profile } from '../../warhammer/profile.ts';

/** ADV-7 and ADV-8. The maximum limits the profile only: bonuses from equipment come on top. */
export interface Race {
  readonly id: string;
  readonly maximum: Profile;
}

/** From nine numbers, as a book prints them. */
export function profileFrom(line: string): Profile {
  if (!/^\d+( \d+){8}$/.test(line))
    throw new InputError(`"${line}" is not a profile: give ${CHARACTERISTICS.join(' ')}.`);
  const values = line.split(' ').map(Number);
  return Object.fromEntries(CHARACTERISTICS.map((key, i) => [key, values[i]])) as Profile;
}

export function race(id: string, maximum: string): Race {
  return { id, maximum: profileFrom(maximum) };
}

export const HUMAN = race('human', '4 6 6 4 4 3 6 4 9');
export const ELF = race('elf', '5 7 7 4 4 3 9 4 10');
export const DWARF = race('dwarf', '3 7 6 4 5 3 5 4 10');
export const OGRE = race('ogre', '6 6 5 5 5 5 6 5 9');
export const HALFLING = race('halfling', '4 5 7 3 3 3 9 4 10');
export const ORC = race('orc', '4 6 6 4 5 3 5 4 9');
export const GOBLIN = race('goblin', '4 5 6 4 4 3 6 4 7');
export const SKAVEN = race('skaven', '6 6 6 4 4 3 7 4 7');
