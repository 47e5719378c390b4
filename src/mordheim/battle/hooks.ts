import type { Pool } from '../../engine/dice.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Spot } from '../../table/geometry.ts';
import type { Leg } from '../../table/legs.ts';
import type { Meter } from '../../table/scene.ts';
import type { Piece } from '../../table/terrain.ts';
import type { Characteristic, Profile } from '../../warhammer/profile.ts';
import type { Shot } from './aiming.ts';
import type { Attack, Injury } from './attack.ts';
import type { Action, Battle, Referee, Stage, Warrior } from './battle.ts';
import type { Item, Missile, MissileWeapon, Priority, Swing } from './equipment.ts';
import type { Feat } from './feats.ts';
import type { Trial } from './leadership.ts';
import type { Objective } from './objective.ts';
import type { Parry } from './parrying.ts';
import type { Space } from './space.ts';
import type { Casting, Spell } from './spell.ts';
import type { Hits, Wounds } from './stages.ts';
import type { Ambush, Forecast } from './travel.ts';

/** Qualities that rules ask about. A list's or a scenario's own has a prefix: `norse:berserk`. */
export type Trait =
  | `${string}:${string}`
  | 'ambusher'
  | 'animal'
  | 'beneathNotice'
  | 'carried'
  | 'causesFear'
  | 'climber'
  | 'frenzied'
  | 'held'
  | 'immuneToPoison'
  | 'immuneToPsychology'
  | 'large'
  | 'mob'
  | 'mounted'
  | 'warMounted'
  | 'naturalWeapons'
  | 'noExperience'
  | 'possessed'
  | 'rerollsTests'
  | 'small'
  | 'elf'
  | 'stupid'
  | 'unbreakable'
  | 'undead'
  | 'wizard'
  | 'greenskin'
  | 'orc'
  | 'allSeeing'
  | 'castsInArmour'
  | 'chargesFearlessly'
  | 'daemon'
  | 'dwarf'
  | 'immuneToFear'
  | 'keenEyed'
  | 'neverAlone'
  | 'neverIntercepted'
  | 'neverRallies'
  | 'strongman'
  | 'thickSkulled'
  | 'lost'
  | 'undeclaredCharges'
  | 'uncontrolled'
  | 'unholy'
  | 'armsMaster'
  | 'coldBlooded'
  | 'neverConcedes'
  | 'neverTestsForRout'
  | 'rerollsFirstTurn'
  | 'rerollsSetUp'
  | 'shrouded'
  | 'sniper'
  | 'findsTheUnseen';

/** What is about to be done to a warrior. */
export type Threat =
  /** One hit, before it is rolled to wound. */
  | { readonly kind: 'hit'; readonly attack: Attack }
  /** A shot that is about to be loosed at him. If he avoids it, the shooter shoots no more this turn. */
  | { readonly kind: 'aim'; readonly shot: Shot; readonly battle: Battle }
  | { readonly kind: 'injury'; readonly injury: Injury; readonly battle: Battle }
  /** If he avoids it, he is knocked down. Armour is no help against one that is in the mind. */
  | { readonly kind: 'stun'; readonly isBodily: boolean; readonly battle: Battle }
  /** An enemy is about to find him where he hides. */
  | { readonly kind: 'discovery'; readonly battle: Battle }
  /** The harm of a fall that was not a jump of his own. */
  | { readonly kind: 'fall'; readonly inches: number }
  /** A spell or prayer that would affect him. If he avoids its `casting`, it affects nobody. */
  | { readonly kind: 'spell'; readonly spell: Spell }
  | {
      readonly kind: 'casting';
      readonly spell: Spell;
      readonly by: Casting;
      readonly caught: readonly Warrior[];
    }
  /** If he avoids it, the charger's nerve has failed. */
  | { readonly kind: 'charge'; readonly charger: Warrior; readonly battle: Battle }
  /** A charge that would reach him. If he avoids it, it is a failed charge. */
  | {
      readonly kind: 'contact';
      readonly charger: Warrior;
      readonly battle: Battle;
      /** The inches that the charger has to spare. */
      readonly spare: number;
    }
  /** A shot that has been aimed at him. If he avoids it, the rule sees to what becomes of the shooter's turn. */
  | { readonly kind: 'shot'; readonly shot: Shot; readonly battle: Battle }
  /** If he avoids it, it is an ordinary wound. */
  | { readonly kind: 'critical' }
  /** The usual run of one who flees. The rule moves him itself. */
  | { readonly kind: 'flight'; readonly battle: Battle };

/** What has just happened to a warrior. */
export type Happening =
  /** He has yet to roll for injury. */
  | { readonly kind: 'wounded'; readonly attack: Attack; readonly wounds: number }
  /** A missile has hit him, and has done what harm it will. */
  | { readonly kind: 'shot' }
  /** He has been knocked down, stunned or put out of action. */
  | { readonly kind: 'downed'; readonly injury: Injury; readonly by: Warrior | undefined }
  /** His own hits have been rolled to wound. */
  | {
      readonly kind: 'wounds';
      readonly attack: Attack;
      readonly hits: Hits;
      readonly wounds: Wounds;
    }
  /** He has knocked someone down, stunned him or put him out of action. */
  | { readonly kind: 'downs'; readonly injury: Injury; readonly victim: Warrior }
  /** He is about to roll for a spell or a prayer, or has tried it and seen what came of that. */
  | { readonly kind: 'casts' | 'hasCast'; readonly spell: Spell; readonly target: Warrior }
  /** He has parried one hit. */
  | { readonly kind: 'parries'; readonly attack: Attack }
  /** He has charged into contact with one whom he could not see. */
  | { readonly kind: 'surprises'; readonly target: Warrior }
  /** His warband is about to roll for a Rout test. */
  | { readonly kind: 'wavers' }
  /** His recovery phase is over. */
  | { readonly kind: 'recovered' };

export type Moment = (warrior: Warrior, battle: Battle, ctx: Referee) => void;

/** Where a special rule can step in. `warrior` is always the one who has the rule. */
export class Hooks {
  /** Added to his side of a test: a plus always helps. `on` is the characteristic of his that is tested. */
  modifies!: (test: Rule, warrior: Warrior, on: Characteristic | undefined) => number;
  /** True if he re-rolls this test, shot or spell when he fails it. `on` is the characteristic of his own that is tested. */
  rerolls!: (test: Rule, warrior: Warrior, on?: Characteristic) => boolean;
  /** True if he passes this Leadership test with no roll. */
  spares!: (test: Rule, warrior: Warrior, battle: Battle, space: Space) => boolean;
  /** True if this does not come to pass. */
  avoids!: (threat: Threat, warrior: Warrior, ctx: Referee) => boolean;
  befalls!: (happening: Happening, warrior: Warrior, battle: Battle, ctx: Referee) => void;

  /** He joins a battle, or a duel whose odds are wanted. */
  musters!: (warrior: Warrior, battle: Battle) => void;
  profile!: (profile: Profile, warrior: Warrior) => Profile;
  /** Why he may not do something. */
  forbids!: (action: Action, warrior: Warrior, battle: Battle) => string | undefined;
  /** Changes the list of his attacks in a round of combat. */
  swings!: (swings: Swing[], warrior: Warrior, battle: Battle) => void;
  /** Changes his opponent's list. */
  opposingSwings!: (swings: Swing[], warrior: Warrior, opponent: Warrior, battle: Battle) => void;
  attacking!: (attack: Attack, warrior: Warrior, battle: Battle) => void;
  defending!: (attack: Attack, warrior: Warrior, battle: Battle) => void;
  /** Added to his Weapon Skill, both to hit and to be hit. */
  weaponSkill!: (warrior: Warrior, battle: Battle) => number;
  /** When in the round his attacks on an opponent come. */
  priority!: (priority: Priority, warrior: Warrior, battle: Battle, opponent: Warrior) => Priority;
  parries!: (parry: Parry, warrior: Warrior) => void;
  /** True if a limb other than his hands can hold this in combat. It holds one thing. */
  holds!: (item: Item) => boolean;
  /** How a weapon, of which he has `count`, shoots in his hands. It is worked out once for all who have the same rules. */
  handles!: (missile: Missile, weapon: MissileWeapon, count: number) => Missile;
  /** True if something other than wounds comes of these hits of his in combat. */
  landsBlows!: (
    attack: Attack,
    hits: number,
    warrior: Warrior,
    battle: Battle,
    ctx: Referee,
  ) => boolean;
  /** The Initiative that counts for an enemy who might find him hidden. */
  eludes!: (initiative: number, warrior: Warrior, battle: Battle) => number;
  /** Why this enemy may not charge him. */
  wardsOff!: (charger: Warrior) => string | undefined;
  /** The Leadership that he tests on, in place of his leader's. */
  leadership!: (warrior: Warrior, battle: Battle, space: Space) => number;
  /** His shot has been resolved. `victim` is whoever it hit, unless he avoided it. */
  fired!: (
    shot: Shot,
    victim: Warrior | undefined,
    hits: Pool,
    battle: Battle,
    ctx: Referee,
  ) => void;
  /** True if he causes fear in this enemy, though not in all. */
  frightens!: (enemy: Warrior, warrior: Warrior) => boolean;
  /** This effect has just ended because he, or its caster, left the table. */
  lapses!: Moment;

  /** A piece of scenery as it is to his feet. */
  footing!: (piece: Piece) => Piece;
  /** The tests that a climb or a jump asks of him. */
  trials!: (trials: Trial[], leg: Leg, warrior: Warrior) => Trial[];
  /** He is about to move or charge by order. True if that is the end of the order. */
  strays!: (warrior: Warrior, battle: Battle, ctx: Referee) => boolean;
  /** He is about to take a route. Something may be waiting along it. */
  waylays!: (
    legs: readonly Leg[],
    warrior: Warrior,
    battle: Battle,
    ctx: Referee,
  ) => Ambush | undefined;
  /** What `strays`, `waylays` and `moved` might do on a route, for players and bots to weigh. */
  forecast!: (legs: readonly Leg[], warrior: Warrior, battle: Battle) => Forecast[];
  /** He has come to rest after a move of any kind. */
  moved!: (from: Spot, warrior: Warrior, battle: Battle, ctx: Referee) => void;
  feats!: (stage: Stage, warrior: Warrior, battle: Battle, space: Space) => Feat[];
  objective!: (warrior: Warrior, battle: Battle) => Objective | undefined;
  warning!: (warrior: Warrior, battle: Battle) => string | undefined;

  /** These come in every player's turn, for every warrior on the table. */
  turnStarts!: Moment;
  recoveryStarts!: Moment;
  compulsoryMoves!: Moment;
  shootingStarts!: Moment;
  turnEnds!: Moment;
  /** His combat is about to be fought. */
  combatStarts!: Moment;

  /** These come once for every warrior, on the table or not. */
  beforeSetUp!: Moment;
  afterSetUp!: Moment;
  afterBattle!: Moment;

  /** These are asked of rules that cover the whole table. */
  movementStarts!: (battle: Battle, ctx: Referee) => void;
  sideTurnStarts!: (battle: Battle, ctx: Referee) => void;
  combatsAreOver!: (battle: Battle, ctx: Referee) => void;
  roundEnds!: (battle: Battle, ctx: Referee) => void;
  /** After every step: the place to end the battle. */
  judges!: (battle: Battle, ctx: Referee) => void;
  /** The result is in: the place for spoils and experience. */
  battleEnds!: (winners: readonly number[], battle: Battle, ctx: Referee) => void;
  meter!: (side: number, battle: Battle) => Meter | undefined;
  /** How much likelier a side is to win by the scenario’s own terms than its enemies, in warriors: 1 is as good as an enemy put out of action. Bots that look ahead read it. */
  prospects!: (side: number, battle: Battle) => number;
}
