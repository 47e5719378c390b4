import { rival } from '../../bots/campaign/index.ts';
import { Refusal } from '../../engine/decision.ts';
import { Random } from '../../engine/random.ts';
import {
  applyPostBattle,
  beginPostBattle,
  giveInput,
  playOn,
  progressOf,
  type Campaign,
  type Outcome,
} from '../../mordheim/campaign/index.ts';

// The campaign's moves, with the rivals' bot taking its turns in between.

type Attempt = Campaign | Refusal;

/** On to the next thing that a person must give. */
export function playedOn(attempt: Attempt, rollAll = false): Attempt {
  return attempt instanceof Refusal ? attempt : playOn(attempt, rival, rollAll);
}

export function begun(campaign: Campaign, outcome: Outcome): Attempt {
  return playedOn(beginPostBattle(campaign, outcome));
}

/** All of the inputs, or the refusal of the first that will not do. */
export function given(campaign: Campaign, values: readonly unknown[]): Attempt {
  return values.reduce<Attempt>(
    (attempt, value) => (attempt instanceof Refusal ? attempt : giveInput(attempt, value)),
    campaign,
  );
}

/** The bot makes every choice that is left. Each counts as a person's, so can be taken back. */
export function finished(campaign: Campaign): Attempt {
  const rolled = playOn(campaign, rival, true);
  const { need, state, inputs } = progressOf(rolled)!;
  if (need?.kind !== 'decision') return rolled;
  const camp = state.camps.find(({ side }) => side === need.side)!;
  const random = Random.seeded(campaign.seed, inputs.length, 'bots');
  const answered = giveInput(rolled, rival(camp, need.decision, random));
  return answered instanceof Refusal ? answered : finished(answered);
}

export function applied(attempt: Attempt): Attempt {
  return attempt instanceof Refusal ? attempt : applyPostBattle(attempt);
}
