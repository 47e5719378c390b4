import { definePart, defineRule, type Rule } from '../../../engine/rule.ts';
import { bar } from '../../battle/actions.ts';
import { plainAttack, withSpecialRules } from '../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../battle/battle.ts';
import { inflict, takeHits } from '../../battle/harm.ts';
import type { Happening } from '../../battle/hooks.ts';
import { passesLeadership, passesTest } from '../../battle/leadership.ts';
import { spaceOf } from '../../battle/space.ts';
import { has, traitOf } from '../../battle/special.ts';
import { rollInjury } from '../../battle/stages.ts';
import { friendsOf, isStanding, isSteady } from '../../battle/warriors.ts';
import { remember } from '../belongings.ts';
import { special } from '../define.ts';
import { getDown, isNovice, isRiding, partWith, type Mount } from './saddle.ts';

export const whoaBoy = defineRule({
  id: 'whoa-boy',
  name: 'Whoa, boy!',
  explanation:
    'A rider who is knocked down keeps his seat, but cannot move or shoot in his next turn. One who is stunned is thrown, and takes a Strength 2 hit with no armour save; on 1-3 his mount bolts. One who is put out of action is crushed on 1-2, and rolls twice for serious injury.',
  ruling:
    'This is his injury roll, and whatever changes that changes this. A mount that bolts is back after the battle.',
  outcomes: {
    rears: '{who} clings on as {the mount} rears',
    thrown: '{who} is thrown from {the mount}',
  },
});

const bolting = defineRule({
  ...whoaBoy,
  id: 'whoa-boy.bolts',
  says: 'The mount of {who} takes fright',
  outcomes: { passed: 'it stands', failed: 'it bolts' },
});

const crushing = defineRule({
  ...whoaBoy,
  id: 'whoa-boy.crash',
  says: '{who} and {the mount} crash to the ground',
  outcomes: { passed: 'he falls clear', failed: 'it lands on him' },
});

const crushed = special(
  'whoa-boy.crushed',
  'Crushed by his mount',
  'He rolls twice for serious injury.',
  { between: { injuryRoll: 'twice' } },
);

export const controlling = defineRule({
  id: 'riding.control',
  name: 'Controlling a mount',
  explanation:
    'A rider without the skill to Ride his mount tests Leadership when a missile hits him, and before each round against a standing enemy. If he fails he rolls for injury.',
  says: '{who} tries to control his mount',
  outcomes: { failed: 'loses control' },
});

const losingControl = definePart(whoaBoy, 'roll', '{who} is carried away by his mount');

export function loseControl(battle: Battle, ctx: Referee, who: Warrior): void {
  const mishap = withSpecialRules(battle, plainAttack('hazard', losingControl, undefined, who, 0));
  inflict(battle, ctx, who, rollInjury(ctx.dice, mishap, 1), undefined, whoaBoy);
}

export function testControl(battle: Battle, ctx: Referee, who: Warrior, mount: Mount): void {
  if (!isStanding(who) || !isNovice(who, mount)) return;
  if (!passesLeadership(battle, ctx, who, controlling)) loseControl(battle, ctx, who);
}

const HANDLED_WITHIN = 6;

/** By a friend whose skill it is. */
function isCaught(battle: Battle, ctx: Referee, rider: Warrior): boolean {
  const handler = friendsOf(battle, rider).find(
    (each) =>
      has(each, 'riding:handler') &&
      isSteady(each) &&
      spaceOf(ctx).isWithin(HANDLED_WITHIN, each, rider),
  );
  return !!handler && passesLeadership(battle, ctx, handler, traitOf(handler, 'riding:handler')!);
}

function throwRider(battle: Battle, ctx: Referee, who: Warrior, mount: Mount, by?: Warrior): void {
  getDown(battle, who, mount);
  ctx.note({ rule: whoaBoy, who, outcome: 'thrown', facts: { mount: mount.id } });
  const fall = plainAttack('hazard', whoaBoy, by, who, 2);
  fall.ignoresArmour = true;
  takeHits(battle, ctx, fall, 1);
  if (who.place !== 'table' || has(who, 'riding:docile')) return;
  if (!ctx.dice.atLeast(4, { rule: bolting, who }) && !isCaught(battle, ctx, who))
    partWith(battle, who, mount);
}

/** What befalls a warrior in the saddle. */
export function unsettle(
  mount: Mount,
  happening: Happening,
  who: Warrior,
  battle: Battle,
  ctx: Referee,
): void {
  if (!isRiding(who, mount)) return;
  if (happening.kind === 'shot') testControl(battle, ctx, who, mount);
  if (happening.kind === 'recovered' && who.turn.stoodUp)
    bar(who, 'calming his mount', 'move', 'shoot');
  if (happening.kind !== 'downed') return;
  if (who.posture === 'stunned') throwRider(battle, ctx, who, mount, happening.by);
  else ctx.note({ rule: whoaBoy, who, outcome: 'rears', facts: { mount: mount.id } });
}

export function crash(ctx: Referee, who: Warrior, mount: Mount): void {
  if (!ctx.dice.atLeast(3, { rule: crushing, who, facts: { mount: mount.id } }))
    remember(who, crushed);
}

/** Takes the Initiative test of some feat of horsemanship. */
export function keepsSeat(battle: Battle, ctx: Referee, who: Warrior, rule: Rule): boolean {
  const keeps = passesTest(ctx, who, { rule, on: 'I' });
  if (!keeps) loseControl(battle, ctx, who);
  return keeps;
}
