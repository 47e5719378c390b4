import { defineRule } from '../../engine/rule.ts';

// The rules that a roster is held to.

export const raising = defineRule({
  id: 'BAND-1',
  name: 'Raising a warband',
  explanation:
    'A new warband has 500 gold crowns (Marienburg 600) and at least three warriors, one of them its leader. Its list limits its size and the number of each kind of warrior.',
});

export const sixHeroes = defineRule({
  id: 'BAND-2',
  name: 'Six Heroes',
  explanation: 'A warband has at most six Heroes, its leader among them.',
});

export const groups = defineRule({
  id: 'BAND-3',
  name: 'Groups of Henchmen',
  explanation:
    'Henchmen come in groups of one to five (Giant Rats and Nurglings in any number), who share their equipment, experience and advances. A group is never split.',
});

export const weaponLimits = defineRule({
  id: 'BAND-4',
  name: 'Weapons carried',
  explanation:
    'A warrior carries at most two close combat weapons besides his free dagger, and two missile weapons. A brace of pistols counts as one. The free dagger cannot be sold or handed on.',
});

export const armourLimits = defineRule({
  id: 'BAND-4.armour',
  name: 'Armour worn',
  explanation: 'A warrior may have any of the armour on his list.',
  ruling:
    'He has at most one suit, one helmet, one shield and one buckler. With more, only the best of each goes into battle.',
});

export const equipmentLists = defineRule({
  id: 'BAND-5',
  name: 'Equipment lists',
  explanation:
    'A warrior uses only the weapons and armour of his list, unless a skill allows more, even a weapon taken from another race. Other equipment is for Heroes, unless it says otherwise.',
});

export const firstPurchases = defineRule({
  id: 'BAND-6',
  name: 'First purchases',
  explanation:
    'Before its first battle a warband buys rare items from its own lists without a roll, and nothing that is not on them.',
});

export const learningSkills = defineRule({
  id: 'ADV-2',
  name: 'New skills',
  explanation:
    'A Hero picks a skill from any of his lists, and never the same one twice. A caster may roll for a new spell instead.',
  says: '{who} learns {skill}',
});

export const henchmanLimits = defineRule({
  id: 'ADV-5',
  name: 'Limits of Henchmen',
  explanation:
    'Henchmen raise each characteristic once at most. A result that they cannot take is rolled again.',
  says: '{who} cannot take that advance, so it is rolled again',
});

export const racialMaxima = defineRule({
  id: 'ADV-7',
  name: 'Racial maxima',
  explanation:
    'Advances cannot take a characteristic past the maximum for his race. Weapons and mutations add on top.',
});

export const hiring = defineRule({
  id: 'HIRE-1',
  name: 'Hired swords',
  explanation:
    'A warband may hire one of each kind that will serve it, when it is raised or after a battle. They count neither as warriors nor as Heroes for its limits.',
});

export const hiredKit = defineRule({
  id: 'HIRE-4',
  name: 'A hired sword’s kit',
  explanation: 'His equipment is his own: nothing is added to it, and none of it is sold.',
});

export const oneOffBattles = defineRule({
  id: 'ONE-1',
  name: 'One-off battles',
  explanation:
    'The players agree a sum to spend, a fifth more for Marienburg. Rare items need no roll.',
  ruling: 'An item whose price has a roll in it costs the fixed part.',
});
