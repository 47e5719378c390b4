import { listed } from '../../engine/words.ts';
import type { Battle, Referee, Warrior } from '../../mordheim/battle/battle.ts';
import { addEffect, hasEffect, refresh, removeEffect } from '../../mordheim/battle/effects.ts';
import { itemOf } from '../../mordheim/battle/equipment.ts';
import { waysToWield } from '../../mordheim/battle/hands.ts';
import { setPosture, takeOffTable } from '../../mordheim/battle/harm.ts';
import { specialRule, type SpecialRule } from '../../mordheim/battle/special.ts';
import { findWarrior } from '../../mordheim/battle/warriors.ts';
import { ITEMS } from '../../mordheim/lists/index.ts';
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '../../warhammer/profile.ts';
import { askNumber, correcting, correction } from '../asking.ts';
import type { Deed } from '../guide.ts';
import { askOne, askWhich } from '../questions.ts';
import { askCulprit } from './casualties.ts';

const STATES = [
  { id: 'standing', label: 'Standing', place: 'table' },
  { id: 'knockedDown', label: 'Knocked down', place: 'table' },
  { id: 'stunned', label: 'Stunned', place: 'table' },
  { id: 'fleeing', label: 'Fleeing', place: 'table' },
  { id: 'reserve', label: 'In reserve', place: 'reserve' },
  { id: 'outOfAction', label: 'Out of action', place: 'outOfAction' },
  { id: 'fled', label: 'Fled', place: 'fled' },
  { id: 'escaped', label: 'Escaped', place: 'escaped' },
] as const;

const HIGHEST = 10;

/** Moves the credit for putting him out of action. */
function blame(battle: Battle, who: Warrior, by: Warrior | undefined): void {
  const earlier = findWarrior(battle, who.felledBy ?? '');
  if (earlier && earlier.owner !== who.owner) earlier.kills = Math.max(0, earlier.kills - 1);
  who.felledBy = by?.id ?? null;
  if (by) by.kills++;
}

function setState(battle: Battle, ctx: Referee, who: Warrior): string {
  const { id, label, place } = askOne(ctx, `How is ${who.card.name}?`, STATES);
  const enemies = battle.warriors.filter(({ owner }) => owner !== who.owner);
  const by = place === 'outOfAction' ? askCulprit(ctx, who, enemies) : undefined;
  blame(battle, who, by);
  if (place === 'table') who.place = place;
  else takeOffTable(battle, ctx, who, place);
  who.fleeing = id === 'fleeing';
  who.fellOnTurn = place === 'outOfAction' ? (who.fellOnTurn ?? battle.turn) : null;
  setPosture(who, id === 'knockedDown' || id === 'stunned' ? id : 'standing');
  return `is ${label.toLowerCase()}${by ? `, by ${by.card.name}` : ''}`;
}

function setConditions(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  conditions: readonly SpecialRule[],
): string {
  const options = conditions.map((rule) => ({
    id: rule.id,
    label: rule.name,
    ticked: hasEffect(who, rule),
  }));
  const query = { rule: correcting, prompt: `Which of these apply to ${who.card.name}?` };
  const chosen = askWhich(ctx, query, options);
  for (const rule of conditions) {
    const isOn = chosen.some(({ id }) => id === rule.id);
    if (isOn === hasEffect(who, rule)) continue;
    (isOn ? addEffect : removeEffect)(battle, who, rule);
    rule.corrected?.(who, battle, ctx);
  }
  return `has ${listed(chosen.map(({ label }) => label.toLowerCase())) || 'no condition'}`;
}

function setExperience(ctx: Referee, who: Warrior): string {
  const reasons = new Set([...who.awards.map(({ reason }) => reason), 'Awarded by the players']);
  const options = [...reasons].map((id) => ({ id, label: id }));
  const { id: reason } = askOne(ctx, 'Which experience?', options);
  const points = askNumber(ctx, `${reason}: how many points?`, 0, HIGHEST);
  const others = who.awards.filter((award) => award.reason !== reason);
  who.awards = points > 0 ? [...others, { reason, points }] : others;
  return `has ${points} experience: ${reason.toLowerCase()}`;
}

function setCharacteristic(battle: Battle, ctx: Referee, who: Warrior): string {
  const options = CHARACTERISTICS.map((id) => ({
    id,
    label: `${CHARACTERISTIC_NAMES[id]} ${who.card.profile[id]}`,
  }));
  const { id } = askOne(ctx, 'Which one?', options);
  const value = askNumber(ctx, `His ${CHARACTERISTIC_NAMES[id]} on the roster?`, 1, HIGHEST);
  Object.assign(who, { card: { ...who.card, profile: { ...who.card.profile, [id]: value } } });
  refresh(battle, who);
  return `has ${CHARACTERISTIC_NAMES[id]} ${value}`;
}

function setKit(battle: Battle, ctx: Referee, who: Warrior): string {
  const arms = Object.keys(ITEMS).filter((id) => {
    const { melee, missile, guard, armour } = itemOf(id);
    return melee ?? missile ?? guard ?? armour;
  });
  const options = [...new Set([...who.equipment, ...arms.sort()])].map((id) => ({
    id,
    label: specialRule(id).name,
    ticked: who.equipment.includes(id),
  }));
  const chosen = askWhich(ctx, { rule: correcting, prompt: 'What does he carry?' }, options);
  const added = chosen.filter(({ ticked }) => !ticked).map(({ id }) => id);
  const dropped = who.equipment.filter((held) => !chosen.some(({ id }) => id === held));
  // He fights with the first things listed, and will want the new ones.
  const changed = (kit: readonly string[]): string[] => [
    ...added,
    ...kit.filter((id) => !dropped.includes(id)),
  ];
  who.equipment = changed(who.equipment);
  Object.assign(who, { card: { ...who.card, equipment: changed(who.card.equipment) } });
  refresh(battle, who);
  who.hands = waysToWield(who)[0]!;
  return `carries ${listed(chosen.map(({ label }) => label.toLowerCase())) || 'nothing'}`;
}

export function correctionsOf(
  battle: Battle,
  who: Warrior,
  tracked: readonly SpecialRule[],
): Deed<Battle>[] {
  const right = (id: string, label: string, change: (ctx: Referee) => string): Deed<Battle> =>
    correction(id, label, (ctx) => `${who.card.name} ${change(ctx)}`);
  const roster = [
    right('profile', 'A characteristic', (ctx) => setCharacteristic(battle, ctx, who)),
    right('kit', 'Weapons and armour', (ctx) => setKit(battle, ctx, who)),
  ];
  if (battle.round === 0) return roster;
  // What he carries is put down by a deed of its own.
  const others = who.effects
    .map(({ rule }) => specialRule(rule))
    .filter((rule) => !('look' in rule) && !tracked.includes(rule));
  const conditions = [...tracked, ...others];
  return [
    right('state', 'How he is', (ctx) => setState(battle, ctx, who)),
    right('wounds', 'Wounds left', (ctx) => {
      who.wounds = askNumber(ctx, 'How many Wounds has he left?', 0, who.profile.W);
      return `has ${who.wounds} of ${who.profile.W} Wounds left`;
    }),
    ...(conditions.length > 0 && who.place === 'table'
      ? [right('conditions', 'Conditions', (ctx) => setConditions(battle, ctx, who, conditions))]
      : []),
    right('experience', 'Experience', (ctx) => setExperience(ctx, who)),
    ...roster,
  ];
}
