import { Refusal } from '../../engine/decision.ts';
import { CAMPAIGN_LIMITS, findBand, withBands, type Band, type Campaign } from './campaign.ts';
import { editsBetween } from './changes.ts';
import { ONE_AT_A_TIME } from './post-battle.ts';

/** What reverting the latest game would lose besides its results, for each warband that has been edited. */
export function editsSinceLastGame(campaign: Campaign): { band: Band; edits: string[] }[] {
  return (campaign.checkpoints.at(-1)?.left ?? []).flatMap((left) => {
    const band = findBand(campaign, left.id);
    const edits = band ? editsBetween(left, band) : [];
    return band && edits.length > 0 ? { band, edits } : [];
  });
}

/**
 * Puts the warbands of the latest game back as they were before it.
 * Its outcome is in the last checkpoint, for beginning the sequence again.
 */
export function revertLastGame(campaign: Campaign): Campaign | Refusal {
  const { checkpoints, games, underWay } = campaign;
  const last = checkpoints.at(-1);
  if (underWay) return new Refusal(ONE_AT_A_TIME);
  if (!last)
    return new Refusal(
      `There is no game to revert: only the latest ${CAMPAIGN_LIMITS.undo} can be.`,
    );
  return {
    ...withBands(campaign, last.bands),
    artefacts: last.artefacts,
    games: games.filter(({ id }) => id !== last.outcome.game),
    checkpoints: checkpoints.slice(0, -1),
  };
}
