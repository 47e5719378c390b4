import type { Choice } from '../../engine/decision.ts';
import type { Allocation } from './combat.ts';
import type { Deployment, Selection } from './deployment.ts';
import type { Orders } from './orders.ts';
import type { Scenery } from './scenery.ts';
import type { Site } from './siting.ts';

/** Everything that a Mordheim battle can ask a player. */
export type BattleDecision = Choice | Scenery | Selection | Deployment | Site | Orders | Allocation;
