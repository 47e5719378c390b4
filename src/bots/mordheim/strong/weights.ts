/** What things are worth, where 1 is a plain warrior put out of action. Fitted over many games. */
export const WEIGHTS = {
  /** An enemy left stunned or knocked down beside someone who can finish him. */
  stunned: 0.6,
  knockedDown: 0.15,
  secondRound: 0.7,
  /** A casualty that brings on the Rout tests, one after they have begun, and a warrior's prowess. */
  nearRouting: 1.1,
  pastRouting: 0.4,
  prowess: 0.35,
  /** The leader, over and above his prowess, while Rout tests hang on him. */
  leader: 1.5,
  /** A creature that belongs to nobody. */
  creature: 0.3,
  /** Whoever carries the prize. */
  bearer: 4,
  /** Standing where he could intercept a charge at someone who matters more. */
  guarding: 0.1,

  /** The least that a charge must gain. */
  worthCharging: 0,
  exposure: 0.03,
  nearestFirst: 0.005,
  /** Tying down an enemy who could have charged, and one who has somewhere to be. */
  pinning: 0.2,
  stopping: 0.5,
  /** Each free enemy who could join the fight, less each friend who could. */
  outnumbered: 0.025,
  /** What a marksman gives up by charging, and one who has somewhere to be. */
  lostShot: 0.08,
  delay: 0.3,

  /** An inch towards the enemy, towards an objective, and towards an urgent one. */
  closing: 0.02,
  errand: 0.12,
  hurrying: 0.1,
  arriving: 0.8,
  /** How much less a marksman cares to close in. */
  standingOff: 0.1,
  /** The harm that an enemy's charge would do, and the share of it that counts if he has other targets or is screened off. */
  charged: 0.5,
  shared: 0.35,
  screened: 0.4,
  /** Being able to charge next turn, and to join a friend's fight. */
  threat: 0.08,
  support: 0.12,
  /** Each inch of straying from his friends, and being out of the leader's hearing. */
  straying: 0.005,
  unled: 0.03,
  /** Each hurrying enemy whom he keeps from running. */
  harrying: 0.15,
  /** The chance of hurting someone with this turn's shot and the next, and of being shot. */
  shot: 0.6,
  nextShot: 0.3,
  shotAt: 0.4,
  height: 0.03,
  /** Coming to harm on the way. */
  bunching: 0.1,
  defending: 0.5,
  together: 0.5,
  qs: 0, xr: 0, xs: 1.5, xd: 0.04,
  xn: 1,
  sharedFire: 0.3,
  mishap: 0.2,
};
