import { findRule } from '../../engine/rule.ts';
import { defineItem } from '../battle/equipment.ts';
import { defineSpell } from '../battle/spell.ts';
import './ready-made.ts';

// Rules that are named by the lists and do not have their hooks yet.
const about = (id: string): { id: string; name: string; explanation: string } => ({
  id,
  name: id[0]!.toUpperCase() + id.slice(1).replaceAll('-', ' '),
  explanation: 'Not yet played.',
});
const ITEMS =
  'dwarf-axe:15 squig-prodder:15 ball-and-chain:15 spiked-gauntlet double-barrelled-pistol:30 double-barrelled-rifle:300 black-lotus:10 dark-venom:30 crimson-shade:35 mad-cap-mushrooms:30 mandrake-root:25 blessed-water:10 bugmans-ale:50 cathayan-silk-clothes:50 elven-cloak:100 garlic:1 halfling-cookbook:30 healing-herbs:20 holy-relic:15 holy-tome:100 hunting-arrows:25 lantern:10 net:5 rope-and-hook:5 lucky-charm:10 mordheim-map:20 superior-blackpowder:30 tears-of-shallaya:10 tome-of-magic:200 wardog:25 familiar:20 bear-claw-necklace:75 vodka:35 stream-of-corruption:25 nurgles-rot:50 cloud-of-flies:25 bloated-foulness:40 mark-of-nurgle:35 hideous-blessing:40 horse:40 warhorse:80 barding:80 plague-cart:120 boots-and-rope-of-pieter misericordia attlas-plate-mail bow-of-seeking executioners-hood all-seeing-eye-of-numas';
const RULES =
  'strike-to-injure combat-master weapons-training web-of-steel step-aside quick-shot pistolier eagle-eyes weapons-expert nimble trick-shooter hunter knife-fighter battle-tongue sorcery streetwise haggle arcane-lore wyrdstone-hunter warrior-wizard mighty-blow pit-fighter resilient fearsome strongman unstoppable-charge leap sprint acrobat lightning-reflexes jump-up dodge scale-sheer-surfaces sign-of-sigmar protection-of-sigmar utter-determination righteous-fury absolute-faith black-hunger tail-fighting wall-runner infiltration art-of-silent-death master-of-blades extra-tough resource-hunter true-grit thick-skull ferocious-charge monster-slayer berserker ard-ead waaagh ere-we-go da-cunnin-plan well-ard eadbasher shaggy-hide mutant fearless horned-one bellowing-roar manhater bull-rush foul-odour taunt animal-friendship blood-oath fey luck set-traps inheritance disinherited bear-handler hates-chaos gun-rest trained bear-hug trample drunken bloodgreed dwarf hates-greenskins expert-weaponsmith orc not-orcs bounding regeneration vomit cook second-spell excellent-sight seeker bitter-enmity lost-arm hardened horrible-scars rotting addicted blessed-weapon catacombs prayers-of-taal';
const SPELLS =
  'spell-of-awakening fires-of-uzhul flight-of-zimmeran dread-of-aramar silver-arrows-of-arha luck-of-shemtek sword-of-rezhebel ledz-go oi-gerroff zzap fooled-ya clubba fire-of-gork daemonic-vigour buboes stench-of-nurgle pestilence scabrous-hide nurgles-rot-ritual stags-leap blessed-ale bears-paw earthshudder tanglefoot summon-squirrels';
for (const [id, cost] of `${ITEMS} ${RULES}`.split(' ').map((each) => each.split(':')))
  if (!findRule(id!)) defineItem({ ...about(id!), cost: Number(cost ?? 0) });
for (const id of ['lesser-magic', 'waaagh-magic', 'nurgle-rituals'])
  defineItem({ ...about(id), cost: 0, traits: ['wizard'] });
defineItem({ ...about('daemon'), cost: 0, traits: ['noExperience', 'naturalWeapons'] });
for (const id of SPELLS.split(' '))
  defineSpell({
    ...about(id),
    difficulty: 7,
    aim: 'self',
    range: 0,
    whyNot: () => 'not yet played',
    cast: () => undefined,
    worth: () => 0,
  });
