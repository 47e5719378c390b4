import type { Scenario } from '../engine/scenario.ts';
import { betrayal } from './betrayal/index.ts';
import { skirmish } from './skirmish/index.ts';

export const scenarios: readonly Scenario[] = [betrayal, skirmish];
