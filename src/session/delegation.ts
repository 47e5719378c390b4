import type { Session } from './session.ts';

type Asking = Pick<Session, 'decision' | 'scene'>;

/** Whether the decision is part of getting a force on to the table: placing it, or what leads up to that. */
export function isDeploying({ decision, scene }: Asking): boolean {
  if (decision?.kind === 'deployment') return true;
  const models = [...Object.values(scene.figures), ...Object.values(scene.regiments)];
  return (
    scene.game.clock.round === 0 &&
    !models.some(({ side, place }) => side === decision?.side && place === 'table')
  );
}

/** Names what a player leaves to the computer by doing so now: his deployment, or else the whole stage. */
export function delegationOf(session: Asking, stage: string): string {
  return isDeploying(session) ? `${stage} deploying` : stage;
}

export function isDelegated(session: Asking, stage: string, delegation?: string): boolean {
  return delegation === stage || delegation === delegationOf(session, stage);
}
