import type { Profile } from '../../../warhammer/profile.ts';
import { modelWithin } from '../../battle/bases.ts';
import { addTo, type Battle, type Model } from '../../battle/battle.ts';
import { is, special } from '../../battle/special.ts';
import { markOf } from '../../battle/targets.ts';
import { profileOf } from '../../battle/units.ts';
import { awardOf } from '../../battle/victory.ts';
import { addReroll } from '../../battle/wounds.ts';

const relentless = special({
  id: 'FB-DWARF-1',
  name: 'Relentless',
  explanation: 'Dwarfs may march however near the enemy is.',
  traits: ['relentless'],
});

const resolute = special({
  id: 'FB-DWARF-2',
  name: 'Resolute',
  explanation: 'Dwarfs flee and pursue 1" less than they roll.',
  running: -1,
});

const hatred = special({
  id: 'FB-DWARF-3',
  name: 'Hatred of greenskins',
  explanation:
    'In the first round against Gnoblars or a Scraplauncher, Dwarfs re-roll misses. They must pursue them.',
  hates: 'greenskin',
  strikes(attack, target, by): void {
    if (by.unit.rounds === 0 && is(target.unit, 'greenskin'))
      addReroll(attack, 'hit', { rerollFailures: hatred });
  },
});

const unbreakable = special({
  id: 'FB-SLAY-1',
  name: 'Unbreakable',
  explanation: 'Slayers never break, panic or flee, and know neither fear nor terror.',
  traits: ['unbreakable'],
});

const MIGHTY = 5;

/** Counts a Slayer's death in combat, if his killer makes it glorious. */
export function fallsTo(battle: Battle, side: number, killer: Profile): void {
  if (Math.max(killer.S, killer.T) >= MIGHTY) addTo(battle, `glorious-${side}`, 1);
}

export const gloriousDeath = special({
  id: 'FB-SLAY-3',
  name: 'A Glorious Death',
  explanation:
    'The Slayers score 10 for each of them slain in combat by an enemy whose own Strength or Toughness is 5 or more.',
  slain: ({ unit }, { dealer }, { battle }) => fallsTo(battle, unit.side, dealer),
  awards(side, { counters, scoring }): ReturnType<typeof awardOf> {
    const deaths = counters[`glorious-${side}`] ?? 0;
    return awardOf(
      gloriousDeath,
      `Glorious deaths (${deaths})`,
      deaths * (scoring['glorious'] ?? 0),
    );
  },
});

export const stubbornMinds = special({
  id: 'FB-SLAY-4',
  name: 'Slayers and magic',
  explanation: 'The army has 4 dispel dice, and 1 more for each 1,000 points of the game.',
  dispelDice: ({ points }) => 4 + Math.floor(points / 1000),
});

export const slayer = special({
  id: 'FB-SLAY-6',
  name: 'Slayer',
  explanation: 'His Strength, after weapons, rises to match his enemy’s Toughness, up to 6.',
  strikes(attack, target) {
    const { T } = profileOf(target.unit, markOf(target)!);
    attack.strength = Math.max(attack.strength, Math.min(6, T));
  },
});

export const giantSlayer = special({
  id: 'FB-SLAY-8',
  name: 'Giant Slayers',
  explanation:
    'A unit may have any number, all champions. Wounds pass from one to the next, but not down to the Troll Slayers.',
  traits: ['sharesWounds'],
});

function isWarded({ card }: Model): boolean {
  return card.rules.includes(wardsOfGrimnir.id);
}

export const wardsOfGrimnir = special({
  id: 'FB-SOPT-7',
  name: 'Wards of Grimnir',
  explanation:
    'One free dispel die against any spell cast from, or aimed at, within 6" of the model.',
  resistance: (bearer, target, caster) =>
    +[target.at, caster].some((at) => modelWithin(bearer, isWarded, at, 6)),
});

/** What every model of the army has. */
export const SLAYER_RULES = [relentless, resolute, hatred, unbreakable, gloriousDeath];
