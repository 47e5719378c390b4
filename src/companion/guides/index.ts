import type { Guide } from '../guide.ts';
import { betrayalGuide } from './betrayal.ts';
import { depthsGuide } from './depths.ts';
import { downsGuide } from './downs.ts';
import { gauntletGuide } from './gauntlet.ts';
import { horrorsGuide } from './horrors.ts';

export const GUIDES: readonly Guide[] = [
  betrayalGuide,
  gauntletGuide,
  horrorsGuide,
  downsGuide,
  depthsGuide,
];
