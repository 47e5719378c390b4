import '../rulebook.ts';
import { specialRule } from '../../battle/special.ts';
import type { SpellList } from '../types.ts';

const L: Record<string, string> = {
  'prayers-of-sigmar':
    'hammer-of-sigmar hearts-of-steel soulfire shield-of-faith healing-hand armour-of-righteousness',
  necromancy:
    'lifestealer re-animation death-vision spell-of-doom call-of-vanhel spell-of-awakening',
  'chaos-rituals':
    'vision-of-torment eye-of-god dark-blood lure-of-chaos wings-of-darkness word-of-pain',
  'lesser-magic':
    'fires-of-uzhul flight-of-zimmeran dread-of-aramar silver-arrows-of-arha luck-of-shemtek sword-of-rezhebel',
  'magic-of-the-horned-rat':
    'warpfire children-of-the-horned-rat gnawdoom black-fury eye-of-the-warp sorcerers-curse',
  'waaagh-magic': 'ledz-go oi-gerroff zzap fooled-ya clubba fire-of-gork',
  'nurgle-rituals':
    'daemonic-vigour buboes stench-of-nurgle pestilence scabrous-hide nurgles-rot-ritual',
  'prayers-of-taal': 'stags-leap blessed-ale bears-paw earthshudder tanglefoot summon-squirrels',
};

export const SPELL_LISTS: Readonly<Record<string, SpellList>> = Object.fromEntries(
  Object.entries(L).map(([id, spells]) => [
    id,
    {
      id,
      name: specialRule(id).name,
      prayers: id.startsWith('prayers'),
      spells: spells.split(' '),
    },
  ]),
);
