import { defineRule } from '../../../engine/rule.ts';
import { isEnclosed } from '../../../table/terrain.ts';
import { CHARACTERISTICS, type Profile } from '../../../warhammer/profile.ts';
import type { Attack } from '../../battle/attack.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../battle/battle.ts';
import { defineItem, itemOf, type Item, type Weapon } from '../../battle/equipment.ts';
import { sizeOf } from '../../battle/muster.ts';
import { has, type SpecialRule, type Trait } from '../../battle/special.ts';
import { isStanding, opponentsOf } from '../../battle/warriors.ts';
import { comradesOf, remember } from '../belongings.ts';
import { blowsOf, special } from '../define.ts';
import { large } from '../natures.ts';
import { profileFrom } from '../races.ts';
import { changeSave } from '../weapons.ts';
import { controlling, crash, testControl, unsettle, whoaBoy } from './control.ts';
import { underHoof } from './ground.ts';
import { riderLook } from './look.ts';
import { mountingFeats, mountingReports } from './mounting.ts';
import * as saddle from './saddle.ts';
import { isRiding, mountOf, type Beast, type Mount } from './saddle.ts';

export interface MountSpec {
  readonly id: string;
  readonly name: string;
  readonly aka?: readonly string[];
  readonly cost: number;
  /** Its profile, as printed. */
  readonly line: string;
  /** Its own rules. Those of all mounts are added. */
  readonly about?: string;
  readonly ruling?: string;
  /** Its colour on the map. */
  readonly coat: string;
  /** What it adds to the warband's rating, and to its rider's save if not 1. */
  readonly rating?: number;
  readonly save?: number;
  /** Its rider re-rolls a failed test to control it. */
  readonly schooled?: boolean;
  /** It goes wherever a man can. */
  readonly climbs?: boolean;
  readonly adjust?: (attack: Attack, rider: Warrior) => void;
  /** Whatever else holds while it is ridden. */
  readonly ridden?: Partial<SpecialRule>;
}

/** Armour for a mount. */
export interface Barding extends Item {
  /** The ids of the mounts that can wear it. */
  readonly fits: readonly string[];
  readonly slows: number;
}

export function bardingAmong(
  items: readonly Item[],
  { id }: Pick<Mount, 'id'>,
): Barding | undefined {
  return items.find(
    (each): each is Barding => (each as Partial<Barding>).fits?.includes(id) ?? false,
  );
}

export function defineBarding(spec: Omit<Barding, 'defending'>): Barding {
  const made: Barding = defineItem<Barding>({
    ...spec,
    defending(attack, who) {
      const mount = mountOf(who);
      if (mount && isRiding(who, mount) && bardingAmong(who.equipment.map(itemOf), mount) === made)
        changeSave(attack, 'barding', 1);
    },
  });
  return made;
}

/** Tells the campaign that his mount is in no danger. */
export const fellOnFoot = defineRule({
  id: 'riding.on-foot',
  name: 'On foot',
  explanation: 'A mount comes to no harm if its rider is put out of action on foot.',
});

const MOST_IN_THE_RUINS = 2;

function mayRideHere(battle: Battle, who: Warrior): boolean {
  if (isEnclosed(battle.table)) return false;
  const counts = (each: Warrior): boolean =>
    has(each, 'mounted') &&
    each.card.rank !== 'hiredSword' &&
    !has(each, 'riding:anywhere') &&
    !has(each, 'riding:wheels');
  const riders = comradesOf(battle, who).filter(counts);
  return battle.table.setting !== 'streets' || riders.indexOf(who) < MOST_IN_THE_RUINS;
}

/** What a mount and a wagon both do as items. Of several, only the one that he rides does anything. */
export function conveyance(
  self: () => Mount,
  isFit: (who: Warrior) => boolean = () => true,
): Partial<Item> {
  const isHis = (who: Warrior): boolean => mountOf(who) === self();
  const gets = (who: Warrior): boolean => isHis(who) && isFit(who) && !has(who, 'riding:bonded');
  return {
    musters(who, battle) {
      if (isHis(who)) saddle.mountUp(battle, who, self());
    },
    afterSetUp(who, battle, ctx) {
      if (isHis(who) && !mayRideHere(battle, who))
        saddle.leaveMount(battle, ctx, who, saddle.noPlaceToRide);
    },
    feats: (stage, who, battle) => (gets(who) ? mountingFeats(self(), stage, who, battle) : []),
    reports: (who, battle) => (gets(who) ? mountingReports(self(), who, battle) : []),
  };
}

/** He leaves the table in the saddle. Whoever comes back does so on foot. */
function leaveMounted(battle: Battle, who: Warrior, mount: Mount): void {
  saddle.getDown(battle, who, mount);
  if (who.place === 'outOfAction') setCounter(who, saddle.riding.id, 1);
}

function hasFallenOnFoot(who: Warrior): boolean {
  return who.place === 'outOfAction' && !who.counters[saddle.riding.id];
}

function rideSkill(id: string, name: string, explanation: string): SpecialRule {
  return special(`ride-${id}`, name, explanation, {
    only: [`has:${id}`, `has:ride-${id}`],
    traits: ['riding:skilled'],
    between: { skillList: 'cavalry' },
  });
}

/** Its attacks, among its rider's. */
export function strikesOf(
  { id, name }: Pick<Item, 'id' | 'name'>,
  beast: Profile,
  adjust?: MountSpec['adjust'],
): Weapon {
  const explanation = `A mount strikes at its own Initiative, ${beast.I}, with Weapon Skill ${beast.WS} and Strength ${beast.S}. Its rider’s skills and weapons play no part.`;
  const melee = { struckBy: beast, ownStrength: true, ...(adjust && { adjust }) };
  return defineRule(blowsOf({ id: `${id}.strikes`, name, explanation }, melee));
}

function describe({ about, schooled, save = 1 }: MountSpec, beast: Profile): string {
  const shown = CHARACTERISTICS.filter((key) => ['M', 'WS', 'S', 'I', 'A'].includes(key));
  const line = beast.A > 0 ? shown.map((key) => key + beast[key]).join(' ') : `M${beast.M}`;
  const schooling = schooled && 'Its rider re-rolls failed tests to control it.';
  return [`A mount: ${line}, and +${save} to its rider’s save.`, about, schooling]
    .filter(Boolean)
    .join(' ');
}

function riddenOf(spec: MountSpec, beast: Profile, self: () => Beast): SpecialRule {
  const { id, name, save = 1, ridden: own = {} } = spec;
  const weapon = strikesOf(spec, beast, spec.adjust);
  const fights: Trait[] = beast.A > 0 ? ['warMounted'] : [];
  const explanation = `${describe(spec, beast)} ${saddle.riding.explanation}`;
  return special(`${id}.ridden`, name, explanation, {
    ruling: saddle.riding.ruling!,
    badge: riderLook(spec.coat),
    ...(!spec.climbs && { footing: underHoof }),
    runRate: 2,
    profile(profile, who) {
      const slowed = bardingAmong(who.equipment.map(itemOf), spec)?.slows ?? 0;
      return { ...profile, M: beast.M - slowed };
    },
    defending: (attack) => changeSave(attack, name.toLowerCase(), save),
    rerolls: (test) => spec.schooled === true && test === controlling,
    swings(swings) {
      for (let i = 0; i < beast.A; i++) swings.push({ weapon });
    },
    befalls: (happening, who, battle, ctx) => unsettle(self(), happening, who, battle, ctx),
    lapses(who: Warrior, battle: Battle, ctx: Referee) {
      leaveMounted(battle, who, self());
      if (who.place === 'outOfAction') crash(ctx, who, self());
    },
    ...own,
    traits: ['mounted', 'large', ...fights, ...(own.traits ?? [])],
    turnEnds: (who, battle) => saddle.mindLance(battle, who),
    combatStarts(who, battle, ctx) {
      if (opponentsOf(battle, who).some(isStanding)) testControl(battle, ctx, who, self());
      if (isRiding(who, self())) own.combatStarts?.(who, battle, ctx);
    },
  });
}

export function defineMount(spec: MountSpec): Beast {
  const { id, name, cost, aka, ruling, rating = 0 } = spec;
  const beast = profileFrom(spec.line);
  const mount: Beast = defineItem<Beast>({
    id,
    name,
    cost,
    explanation: describe(spec, beast),
    ...(aka && { aka }),
    ...(ruling && { ruling }),
    needs: [saddle.riding, controlling, whoaBoy, saddle.noPlaceToRide],
    between: { rating, skillList: 'cavalry' },
    beast,
    size: sizeOf({ rules: [large.id] }),
    ridden: riddenOf(spec, beast, () => mount),
    ride: rideSkill(
      id,
      `Ride ${name}`,
      'He takes no tests to control such a mount, and may learn the other Cavalry skills.',
    ),
    ...conveyance(() => mount),
    afterBattle(who) {
      if (hasFallenOnFoot(who)) remember(who, fellOnFoot);
    },
  });
  return mount;
}
