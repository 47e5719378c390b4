/** The quick bot's judgement, in victory points unless said otherwise. Tuned by self-play. */
export const WEIGHTS = {
  // Fights
  /** The share of their cost that is counted for models slain in a big block, which may never score. */
  dent: 0.65,
  /** The share of its worth that breaking costs a unit, with the panic that it spreads. */
  broken: 1.7,
  /** How far a round's result strays from the likely one. */
  luck: 1.7,
  /** For joining a friend's fight. */
  rescue: 30,

  // Charges
  /** For any charge by the unbreakable. */
  eager: 25,
  /** The share of its worth that it is worth to hold up an enemy who is making for the exit. */
  pin: 0.33,
  /** The share of its worth that a unit making for the exit would give not to be held up. */
  haste: 0.08,
  /** The weight of a counter-charge that can come at once, and of one that is a little farther off. */
  counter: 1.8,
  lateCounter: 0.1,
  /** The weight of the charges that it would suffer by staying. */
  forestall: 0.22,
  /** The share of its worth that a unit gives up by fleeing, even if it rallies. */
  flight: 0.5,
  /** The share of his worth that a General's charge must promise, since the army leans on him. */
  command: 0.3,

  // Places
  /** The weight of its own next charge, on an enemy who can still move and on one in a fight. */
  hope: 0.8,
  sureHope: 0.67,
  /** The weight of the enemy's next charge, for a unit that is staying and for one that is leaving. */
  fear: 0.7,
  runFear: 1.15,
  /** The weight of a lone model's charge, which can come from any side. */
  loner: 1.7,
  /** The weight of his charge in the turn after: in open battle, and for a column that he must stop. */
  dread: 0.12,
  columnDread: 0.15,
  /** The share of its worth that a unit which is leaving loses by being charged, however the fight goes. */
  delay: 0.12,
  /** The share of its worth that it costs to turn away from the nearest enemy. */
  back: 0.11,
  shot: 1.3,
  reload: 20,
  /** The weight of a table quarter, in the last two turns. */
  quarter: 1,

  // Points for an inch of progress, for each hundred that the unit is worth
  advance: 1.3,
  /** For one that is too late for its exit, unless the way opens. */
  stranded: 0.35,
  boldAdvance: 3,
  escape: 3,

  // Ways
  /** Moves that it can expect to make in a turn, since the enemy will stop some of its marches. */
  pace: 1.4,
  /** The weight of the models that terrain is likely to take. */
  hazard: 3,
  /** Inches lost to an enemy in the way, and to a friend, who will move on but makes a column fan out. */
  barred: 18,
  queuing: 13,
  /** Extra for each inch of rough ground. */
  rough: 1,
  /** The weight of the inches that a wheel takes. */
  wheel: 0.5,
  /** Inches out of its way that it goes for each point that a charge would gain. */
  appetite: 0.08,
} as const;
