import { sum } from '../../engine/collections.ts';
import type { Battle, Referee, Unit } from '../../fantasy/battle/battle.ts';
import { destroy, loseWounds, nextOfAll, takeOff } from '../../fantasy/battle/casualties.ts';
import { join, stepOut, whyNotHost } from '../../fantasy/battle/characters.ts';
import { isImmune } from '../../fantasy/battle/leadership.ts';
import { guestsOf, holderOf, ownModels, unitsOf } from '../../fantasy/battle/units.ts';
import { fallsTo, gloriousDeath } from '../../fantasy/lists/slayers/natures.ts';
import { definePart } from '../../engine/rule.ts';
import { askNumber, correction } from '../asking.ts';
import type { Deed } from '../guide.ts';
import { askOne, realTable, tell } from '../questions.ts';

const runDown = definePart(realTable, 'destroyed', '{who} is destroyed');

function askKiller(battle: Battle, ctx: Referee, { side }: Unit, slain: number): void {
  const cards = unitsOf(battle, 1 - side).flatMap(({ models }) => models.map(({ card }) => card));
  const byName = new Map(
    cards.map(({ name, profile }) => [name, { id: name, label: name, profile }]),
  );
  const otherwise = { id: 'otherwise', label: 'Not in close combat', profile: undefined };
  const options = [...byName.values(), otherwise];
  const { profile } = askOne(ctx, 'Who slew them in close combat?', options, gloriousDeath);
  for (let i = 0; profile && i < slain; i++) fallsTo(battle, side, profile);
}

function takeWounds(battle: Battle, ctx: Referee, unit: Unit): void {
  const holder = holderOf(battle, unit);
  const own = ownModels(battle, unit);
  const next = nextOfAll({ ...holder, models: own });
  const victims = [next, ...own.filter((model) => model !== next && model.card.role !== 'trooper')];
  const options = victims.map((model) => ({ id: model.id, label: model.card.name, model }));
  const { model } = askOne(ctx, 'Who takes them?', options);
  const most = sum(own, ({ card, wounds }) => (card.role === model.card.role ? wounds : 0));
  const wounds = askNumber(ctx, 'How many unsaved wounds?', 1, most);
  const { slain } = loseWounds(battle, ctx, holder, model, wounds, 'blow');
  if (slain.length > 0 && battle.sides[unit.side]!.rules.includes(gloriousDeath.id))
    askKiller(battle, ctx, unit, slain.length);
}

export function joiningDeeds(battle: Battle, unit: Unit): Deed<Battle>[] {
  const group = 'Characters';
  if (unit.place === 'joined' && unit.card.role === 'character') {
    const label = `Leaves ${holderOf(battle, unit).name}`;
    return [{ id: 'step-out', label, group, perform: (ctx) => stepOut(battle, ctx, unit) }];
  }
  // Room on the table is the players' business.
  const friends = unit.place === 'table' ? unitsOf(battle, unit.side) : [];
  const hosts = friends.filter((host) => !whyNotHost(unit, host));
  const options = hosts.map((host) => ({ id: host.id, who: host.id, label: host.name, host }));
  const perform = (ctx: Referee): void =>
    join(battle, ctx, unit, askOne(ctx, 'Which unit?', options).host);
  return hosts.length > 0 ? [{ id: 'join', label: 'Joins a unit', group, perform }] : [];
}

/** What the players have settled with their own dice, as far as it bears on victory points. */
export function lossDeeds(battle: Battle, unit: Unit): Deed<Battle>[] {
  const deed = (id: string, label: string, perform: Deed<Battle>['perform']): Deed<Battle> => ({
    id,
    label,
    group: 'Losses',
    perform,
  });
  const wounded = deed('wounds', 'Takes wounds', (ctx) => takeWounds(battle, ctx, unit));
  if (unit.place === 'joined') return [wounded];
  return [
    wounded,
    deed('destroyed', 'Is run down', (ctx) => destroy(battle, ctx, unit, runDown)),
    !isImmune(unit) &&
      deed('flee', unit.fleeing ? 'Rallies' : 'Flees', (ctx) => {
        unit.fleeing = !unit.fleeing;
        tell(ctx, `${unit.name}: ${unit.fleeing ? 'fleeing' : 'rallied'}`);
      }),
    unit.fleeing &&
      deed('fled', 'Flees off the table', (ctx) => {
        takeOff(battle, unit, 'fled');
        tell(ctx, `${unit.name}: fled from the table`);
      }),
    deed('trophy', 'Captures a standard', (ctx) => {
      unit.trophies++;
      tell(ctx, `${unit.name}: a standard is taken`);
    }),
  ].filter((each) => each !== false);
}

const MOST_TROPHIES = 5;

/** `mustered` gives the armies as they were before the battle. */
export function unitCorrections(
  battle: Battle,
  unit: Unit,
  mustered: () => Battle,
): Deed<Battle>[] {
  return [
    correction('restore', 'Back to full strength', (ctx) => {
      for (const each of [unit, ...guestsOf(battle, unit)]) stepOut(battle, ctx, each);
      const fresh = mustered();
      const root = holderOf(fresh, fresh.units[battle.units.indexOf(unit)]!);
      for (const whole of [root, ...guestsOf(fresh, root)]) {
        const place = whole === root ? 'table' : whole.place;
        Object.assign(battle.units[fresh.units.indexOf(whole)]!, whole, { place });
      }
      return `${root.name} is on the table at full strength`;
    }),
    correction('trophies', 'Standards captured', (ctx) => {
      unit.trophies = askNumber(ctx, 'How many standards has it taken?', 0, MOST_TROPHIES);
      return `standards taken by ${unit.name}: ${unit.trophies}`;
    }),
  ];
}
