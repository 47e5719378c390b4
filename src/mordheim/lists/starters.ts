import { addPack } from './known.ts';
import { PRICE_LIST } from './price-list.ts';
import { COMMON_SKILLS } from './skills/index.ts';
import { lesserMagic } from './spells/lesser.ts';
import type { WarbandList } from './types.ts';

import './injuries.ts';
import './scars.ts';
import { marienburg, middenheim, reikland } from './warbands/mercenaries.ts';
import { possessed } from './warbands/possessed.ts';

// All that the title screen's games need. `index.ts` adds the other packs, which a page fetches only when it must.

addPack({
  id: 'rulebook',
  rules: [lesserMagic],
  wares: PRICE_LIST,
  skillLists: Object.values(COMMON_SKILLS),
});

[reikland, middenheim, marienburg, possessed].forEach(addPack);

/** For a warrior or a warband that has no list of its own. */
export const DEFAULT_LIST: WarbandList = reikland.list;

/** Who fight if nobody is picked. */
export const DEFAULT_FORCES: readonly string[] = [reikland.id, possessed.id];
