import type { Pack } from '../types.ts';
import { inEveryMetal, rare, ware } from '../wares.ts';
import { brazierIron, fireBomb, horsemansHammer, pavise, swordBreaker } from './arms.ts';
import * as curios from './curios.ts';
import { burning, fireArrows, torch } from './fire.ts';

export const HORSEMANS_HAMMERS = inEveryMetal(horsemansHammer, rare(10));
export const TORCH = ware(torch, { category: 'miscellaneous', usedUp: 'always' });

/** What the Mordheim Annual 2002 and Empire in Flames add to the price list. The first screen does without it. */
export const annual: Pack = {
  id: 'annual',
  rules: [burning],
  skillLists: [],
  wares: [
    ...inEveryMetal(swordBreaker, rare(8)),
    ...HORSEMANS_HAMMERS,
    ware(brazierIron, { ...rare(7), only: ['tag:witch-hunter'], countsAs: 'double-handed-weapon' }),
    ware(pavise, { ...rare(8), worn: 'shield', countsAs: 'shield' }),
    ware(curios.banner, rare(5)),
    ware(curios.caltrops, { ...rare(6, 2), usedUp: 'whenUsed' }),
    ware(fireArrows, { ...rare(9, 1), usedUp: 'always' }),
    ware(fireBomb, { ...rare(9, 2), usedUp: 'whenUsed' }),
    ware(curios.flashPowder, { ...rare(8, 2), usedUp: 'whenUsed' }),
    ware(curios.hammerOfWitches, { ...rare(10), only: ['tag:witch-hunter'] }),
    ware(curios.lockPicks, rare(8)),
    ware(curios.opulentCoach, { ...rare(10), only: ['rank:leader'] }),
    ware(curios.rabbitsFoot, rare(5)),
    ware(curios.tarotCards, { ...rare(7), not: ['tag:sigmarite'] }),
    ware(curios.telescope, rare(10, 3)),
    TORCH,
    ware(curios.warHorn, rare(8, 2)),
    ware(curios.pendulum, rare(9, 3)),
  ],
};
