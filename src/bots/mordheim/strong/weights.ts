/** What things are worth, where 1 is about a plain warrior put out of action. Fitted over many games. */
export const WEIGHTS = {
  // What a warrior is worth.
  /** A body whose loss would bring on the Rout tests, one lost after they have begun, and any other. */
  nearRouting: 1.1,
  pastRouting: 0.35,
  body: 0.75,
  /** Added for each point of prowess, and for a leader on whom Rout tests hang. */
  prowess: 0.3,
  leader: 1.5,
  /** Whoever carries the prize, and a creature that belongs to nobody. */
  bearer: 4,
  creature: 0.3,
  /** How much of him is lost if he is left stunned or knocked down. */
  stunned: 0.6,
  knockedDown: 0.15,

  // Charges.
  /** How much a combat's second round counts, since others may join it by then. */
  secondRound: 0.7,
  /** Tying down an enemy who could have charged; more if he is hurrying somewhere, or could reach our bearer. */
  pinning: 0.2,
  stopping: 0.5,
  defending: 0.5,
  /** The share of himself that a charger risks, and more for each enemy over his friends who could join in. */
  exposure: 0.03,
  outnumbered: 0.025,
  /** What a marksman gives up by charging, and one who has somewhere to be. */
  lostShot: 0.08,
  delay: 0.3,
  /** For each inch, in choosing which charge to make first. */
  nearestFirst: 0.005,

  // Moves.
  /** An inch towards the enemy or an objective, and getting to the objective. */
  closing: 0.02,
  errand: 0.12,
  arriving: 0.8,
  /** How much less a marksman cares to close in. */
  standingOff: 0.1,
  /** In choosing an enemy, an inch from the warband's middle beside an inch from himself. */
  together: 0.5,
  /** The harm that an enemy's charge would do, and the share of it that counts if he has other targets or is screened off. */
  charged: 0.5,
  shared: 0.35,
  screened: 0.4,
  /** Being able to charge next turn, to join a friend's fight, and to intercept for someone who matters more. */
  threat: 0.08,
  support: 0.12,
  guarding: 0.1,
  /** Each inch of straying from his friends, and being out of the leader's hearing. */
  straying: 0.005,
  unled: 0.03,
  /** Each hurrying enemy whom he keeps from running. */
  harrying: 0.15,
  /** The chance of hurting someone with this turn's shot and the next, and of being shot. */
  shot: 0.8,
  nextShot: 0.3,
  shotAt: 0.4,
  /** Shooting from high enough to pick his target. */
  height: 0.03,
  /** Coming to harm on the way, and each friend near enough to share it. */
  mishap: 0.2,
  bunching: 0.1,
};
