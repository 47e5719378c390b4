import { specialRule } from '../battle/special.ts';
import { BETWEEN_BATTLES } from './between.ts';
import type { Restricted, Skill, SkillListId } from './types.ts';
import './rulebook.ts';

const LEADER: Restricted = { only: ['rank:leader'] };

const RESTRICTIONS: Readonly<Record<string, Restricted>> = {
  'battle-tongue': { ...LEADER, not: ['list:undead'] },
  sorcery: { only: ['trait:wizard'] },
  'warrior-wizard': { only: ['trait:wizard'] },
  'arcane-lore': { not: ['tag:sigmarite'] },
  'utter-determination': { only: ['kind:matriarch'] },
  'da-cunnin-plan': LEADER,
  'bellowing-roar': LEADER,
  'blood-oath': LEADER,
};

function skills(list: SkillListId, ids: string): Skill[] {
  return ids.split(' ').map((id) => {
    const between = BETWEEN_BATTLES[id];
    return {
      id,
      name: specialRule(id).name,
      list,
      ...RESTRICTIONS[id],
      ...(between && { between }),
    };
  });
}

export const SKILLS: Readonly<Record<SkillListId, readonly Skill[]>> = {
  combat: skills(
    'combat',
    'strike-to-injure combat-master weapons-training web-of-steel expert-swordsman step-aside',
  ),
  shooting: skills(
    'shooting',
    'quick-shot pistolier eagle-eyes weapons-expert nimble trick-shooter hunter knife-fighter',
  ),
  academic: skills(
    'academic',
    'battle-tongue sorcery streetwise haggle arcane-lore wyrdstone-hunter warrior-wizard',
  ),
  strength: skills(
    'strength',
    'mighty-blow pit-fighter resilient fearsome strongman unstoppable-charge',
  ),
  speed: skills(
    'speed',
    'leap sprint acrobat lightning-reflexes jump-up dodge scale-sheer-surfaces',
  ),
  sisters: skills(
    'sisters',
    'sign-of-sigmar protection-of-sigmar utter-determination righteous-fury absolute-faith',
  ),
  skaven: skills(
    'skaven',
    'black-hunger tail-fighting wall-runner infiltration art-of-silent-death',
  ),
  dwarfs: skills('dwarfs', 'master-of-blades extra-tough resource-hunter true-grit thick-skull'),
  slayer: skills('slayer', 'ferocious-charge monster-slayer berserker'),
  orcs: skills('orcs', 'ard-ead waaagh ere-we-go da-cunnin-plan well-ard eadbasher'),
  beastmen: skills('beastmen', 'shaggy-hide mutant fearless horned-one bellowing-roar manhater'),
  ostlanders: skills('ostlanders', 'bull-rush foul-odour taunt animal-friendship blood-oath'),
  elf: skills('elf', 'fey luck'),
};
