import type { SpecialRule } from '../../../battle/special.ts';
import { special } from '../../define.ts';
import { defineTrap, SETTING_TRAPS, settingTraps } from '../../traps.ts';

const trap = defineTrap('set-traps.trap', 'Bergjaeger’s trap');

export const setTraps: SpecialRule = special(
  'set-traps',
  'Set traps',
  SETTING_TRAPS,
  settingTraps(
    () => setTraps,
    () => trap,
  ),
);
