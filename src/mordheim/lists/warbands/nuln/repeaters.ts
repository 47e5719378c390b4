import type { Rule } from '../../../../engine/rule.ts';
import { missileWeaponsOf } from '../../../battle/aiming.ts';
import { setCounter, type Battle, type Turn, type Warrior } from '../../../battle/battle.ts';
import type { Missile, MissileWeapon } from '../../../battle/equipment.ts';
import { heldBy } from '../../../battle/hands.ts';
import { isSteady, within } from '../../../battle/warriors.ts';
import { changeHit } from '../../attacks.ts';
import { pierce, pointBlank } from '../../firearms.ts';
import { throwsOf } from '../../items/thrown.ts';
import { hasJustFailed, misfire, misfiring, whySilent } from '../../misfires.ts';
import { missileWeapon } from '../../missiles.ts';

const VOLLEY =
  'It fires three shots at -1 to hit, each within 3" of the last, or one with no penalty. A further -1 to the save. A 1 to hit is a misfire, and empties it.';

/** The counters of the turn in which a gun was emptied, and of its last target. */
const emptiedAt = ({ id }: Rule): string => `${id}/emptied`;
const aimedAt = ({ id }: Rule): string => `${id}/target`;

function isEmpty(gun: Rule, { counters }: Warrior, { turn }: Battle): boolean {
  const emptied = counters[emptiedAt(gun)];
  return emptied !== undefined && emptied > 0 && emptied < turn;
}

interface Mechanism {
  /** With every barrel fired, it has no shot at all. */
  readonly runsDry: boolean;
  readonly reloads: (turn: Turn) => boolean;
}

function repeating(
  gun: () => MissileWeapon,
  { runsDry, reloads }: Mechanism,
): { missile: Partial<Missile>; hooks: Partial<MissileWeapon> } {
  const missile: Partial<Missile> = {
    family: 'blackpowder',
    strength: 4,
    shots: (who, battle) => (isEmpty(gun(), who, battle) ? 1 : 3),
    adjust(attack, who, battle) {
      pierce(attack);
      if (!isEmpty(gun(), who, battle)) changeHit(attack, 'three shots', -1);
    },
    whyNotAt(who, target, battle) {
      if (runsDry && isEmpty(gun(), who, battle)) return 'the gun must be reloaded';
      const last = who.turn.shots > 0 && battle.warriors[who.counters[aimedAt(gun())] ?? -1];
      return last && !within(3, last, target)
        ? 'over 3" from the last target'
        : whySilent(gun(), who, battle);
    },
    mishap(attack, who, battle, ctx) {
      const hits = misfire(gun(), attack, who, battle, ctx);
      if (hits || hasJustFailed(gun(), who, battle)) setCounter(who, emptiedAt(gun()), battle.turn);
      return hits;
    },
  };
  const hooks: Partial<MissileWeapon> = {
    needs: [misfiring],
    feats(stage, who, battle) {
      if (stage !== 'shooting' || who.turn.shotWith || isEmpty(gun(), who, battle)) return [];
      const own = missileWeaponsOf(who).find(({ id }) => id === gun().id)!;
      const single = { ...own.missile, thrown: false, shots: () => 1, adjust: pierce };
      // Three shots are nearly always better, so bots leave this alone.
      return throwsOf(battle, who, own, single, () => -1).map((feat) => ({
        ...feat,
        label: `One shot: ${feat.label}`,
      }));
    },
    fired({ shooter: who, target, weapon }, _victim, _hits, battle) {
      if (weapon.id !== gun().id) return;
      setCounter(who, aimedAt(gun()), battle.warriors.indexOf(target));
      if (runsDry || who.turn.shots > 1) setCounter(who, emptiedAt(gun()), battle.turn);
    },
    turnEnds(who, battle) {
      const isIdle =
        who.side === battle.side && isSteady(who) && !who.turn.shotWith && !who.turn.fought;
      if (isIdle && isEmpty(gun(), who, battle) && reloads(who.turn))
        setCounter(who, emptiedAt(gun()), 0);
    },
  };
  return { missile, hooks };
}

const slow = repeating(() => repeaterHandgun, { runsDry: true, reloads: ({ moved }) => !moved });

export const repeaterHandgun: MissileWeapon = missileWeapon(
  'repeater-handgun',
  'Repeater handgun',
  60,
  `${VOLLEY} Move or fire. To reload it he spends a whole turn doing nothing.`,
  { ...slow.missile, sort: 'longGun', range: 24, moveOrFire: true },
  {
    ...slow.hooks,
    ruling:
      'It must be reloaded after any turn in which it fires, and the Hunter skill makes that no quicker.',
  },
);

const quick = repeating(() => repeaterPistol, { runsDry: false, reloads: () => true });

const POINT_BLANK = pointBlank(
  'repeater-pistol',
  'Repeater pistol',
  'It is fired once in a combat, in the first round, and can be parried.',
  {
    adjust: (attack) => pierce(Object.assign(attack, { strength: 4 })),
  },
);

export const repeaterPistol: MissileWeapon = missileWeapon(
  'repeater-pistol',
  'Repeater pistol',
  30,
  `${VOLLEY} Once emptied it has one shot a turn, until he spends a turn neither shooting nor fighting. In the first round of a combat it may be his second weapon, and he then has none for the rest of that combat.`,
  { ...quick.missile, sort: 'pistol', range: 6 },
  {
    ...quick.hooks,
    pointBlank: [POINT_BLANK],
    combatStarts(who) {
      if (!who.locked)
        setCounter(who, POINT_BLANK.id, Number(heldBy(who).includes(POINT_BLANK.id)));
    },
    swings(swings, who) {
      const second = swings.findIndex(({ offHand }) => offHand);
      if (who.locked && who.counters[POINT_BLANK.id] && second >= 0) swings.splice(second, 1);
    },
  },
);
