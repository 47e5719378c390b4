import { Refusal } from '../engine/decision.ts';
import type { Change, Override } from '../engine/override.ts';
import type { Rect } from '../table/geometry.ts';
import { freshTurn, type Battle, type Unit } from './battle/battle.ts';
import { nextToFall, takeOff } from './battle/casualties.ts';
import { closeUp, disengage } from './battle/engagement.ts';
import { faced, facingAfter, shifted } from './battle/footprint.ts';
import { dress } from './battle/formation.ts';
import { hasRoom } from './battle/terrain.ts';
import { findUnit, gatherRules, holderOf, isEngaged, ownModels } from './battle/units.ts';

const TURNS = [
  ['Turned left', -Math.PI / 12],
  ['Turned right', Math.PI / 12],
  ['Turned about', Math.PI],
] as const;

/** A regiment that is moved leaves its fight. Only a charge starts another. */
function placing(battle: Battle, who: Unit, label: string, at: Rect): Change<Battle> | Refusal {
  if (!hasRoom(battle, who, at)) return new Refusal('There is no room for it there.');
  const make = (): void => {
    disengage(battle, who);
    who.at = at;
  };
  return { id: label, label, make };
}

function changesFor(battle: Battle, who: Unit): Change<Battle>[] {
  const changes = TURNS.flatMap(([label, by]) => {
    const turn = placing(battle, who, label, faced(who.at, facingAfter(who.at, by)));
    return turn instanceof Refusal ? [] : turn;
  });
  const offer = (label: string, make: () => void): void =>
    void changes.push({ id: label, label, make });
  const next = who.models.length === 1 ? who.models[0] : nextToFall(who);
  if (next && next.wounds > 1) offer('Loses a wound', () => next.wounds--);
  if (next && next.wounds < next.card.profile.W) offer('Regains a wound', () => next.wounds++);
  if (next?.card.role === 'trooper' && next.home === who.id && ownModels(battle, who).length > 1) {
    offer('Loses a model', () => {
      who.models = who.models.filter((model) => model !== next);
      gatherRules(who);
      dress(who);
      closeUp(battle, who);
    });
  }
  if (!isEngaged(who))
    offer(who.fleeing ? 'Rallied' : 'Fleeing', () => (who.fleeing = !who.fleeing));
  if (who.side === battle.side) offer('May act again', () => (who.turn = freshTurn()));
  offer('Destroyed', () => takeOff(battle, who, 'destroyed'));
  return changes;
}

export function override(battle: Battle, id: string): Override<Battle> | Refusal {
  const named = findUnit(battle, id);
  const who = named && holderOf(battle, named);
  if (who?.place !== 'table') return new Refusal('It is not on the table.');
  if (battle.charges.length > 0) return new Refusal('Finish the charges that are declared first.');
  const { at } = who;
  return {
    who,
    changes: changesFor(battle, who),
    moveTo: ({ x, y }) => placing(battle, who, 'Moved', shifted(at, x - at.x, y - at.y)),
  };
}
