import { frenzy } from '../battle/psychology.ts';
import { stupidity } from '../battle/stupidity.ts';

/** The rules that serious injuries leave a warrior with, to go among his card's `rules`. */
export const INJURY_RULES = {
  stupidity: stupidity.id,
  frenzy: frenzy.id,
  /** Reads the card's `enmities`. */
  bitterEnmity: 'bitter-enmity',
  cannotRun: 'cannot-run',
  lostArm: 'lost-arm',
  hardened: 'hardened',
  horribleScars: 'horrible-scars',
  oldBattleWound: 'PRE-2',
  rotting: 'rotting',
  addicted: 'addicted',
} as const;

/** The rules that exploration gives: a blessing on his main weapon (LOC-42), and a way in for one battle (LOC-46). */
export const EXPLORATION_RULES = {
  blessedWeapon: 'blessed-weapon',
  catacombs: 'catacombs',
} as const;
