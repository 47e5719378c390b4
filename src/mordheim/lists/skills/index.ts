import { cavalrySkills } from '../mounts/skills.ts';
import type { SkillList } from '../types.ts';
import { academicSkills } from './academic.ts';
import { combatSkills, strengthSkills } from './fighting.ts';
import { shootingSkills } from './shooting.ts';
import { speedSkills } from './speed.ts';

/** The lists that any warband's Heroes may have, by the letters that stand for them in a row. */
export const COMMON_SKILLS: Readonly<Record<string, SkillList>> = {
  C: combatSkills,
  Sh: shootingSkills,
  A: academicSkills,
  St: strengthSkills,
  Sp: speedSkills,
  Cav: cavalrySkills,
};
