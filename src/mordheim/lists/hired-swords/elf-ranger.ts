import type { SpecialRule } from '../../battle/special.ts';
import { skillList, special } from '../define.ts';
import { excellentSight } from '../elves.ts';
import { ONE_REROLL } from '../luck.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { ELF } from '../races.ts';
import { row, skillLists } from '../rows.ts';

const seeker = special(
  'seeker',
  'Seeker',
  'If he searches after a battle, one exploration die may be moved up or down by 1.',
  { between: { exploration: 'nudge' } },
);

const fey: SpecialRule = special('fey', 'Fey', 'A spell fails against him on 4+.', {
  says: '{who} tries to resist the spell',
  outcomes: { passed: 'it has no effect on him', failed: 'it takes effect' },
  avoids: (threat, who, ctx) =>
    threat.kind === 'spell' && !threat.spell.prayer && ctx.dice.atLeast(4, { rule: fey, who }),
});

const luck = special('luck', 'Luck', 'Once a battle he re-rolls one of his own rolls.', ONE_REROLL);

export const elfRanger = defineHiredSword({
  ...RULEBOOK,
  place: 6,
  warrior: row('elf-ranger', 'Elf Ranger', 40, '5 4 5 3 3 1 6 1 8', {
    emblem: 'elf-ear',
    aka: ['Elven Ranger'],
    skillLists: skillLists('Sh Sp elf'),
    race: ELF,
    rules: [excellentSight, seeker],
  }),
  serves: { only: ['tag:mercenary', 'tag:witch-hunter'] },
  upkeep: 20,
  rating: 12,
  kits: ['sword elf-bow elven-cloak'],
  grudge: { race: 'dwarf', upkeep: 40 },
  skills: [skillList('elf', 'Elf', [fey, luck])],
});
