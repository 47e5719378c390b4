import { choose } from '../../engine/context.ts';
import { Refusal } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Battle, Model, Post, Referee, Unit } from './battle.ts';
import { fightOf } from './engagement.ts';
import { fightersOf, type Fighter } from './fight.ts';
import { placesOf, type Place } from './formation.ts';
import { reforming } from './manoeuvres.ts';
import { whyNotMove } from './movement.ts';
import { hooks, refuse } from './special.ts';
import { holderOf, isCharacter, isEngaged, unitsOf } from './units.ts';

const takingPost = defineRule({
  id: 'FB-CHAR-1.place',
  name: 'A character’s place',
  explanation:
    'In his own Movement phase, unless his unit charges, a character may change places along its front rank. If it is fighting and he touches no enemy, he may take the place of a trooper who does.',
  outcomes: {
    shifts: '{model} changes his place in the front rank of {who}',
    fights: '{model} pushes through the ranks of {who} to reach {whom}',
  },
});

function postOf(places: readonly Place[], { model, rank }: Place): Post {
  const file = places
    .filter((place) => place.rank === rank)
    .findIndex((place) => place.model.id === model.id);
  return { rank, file };
}

/** A character's file in the front rank of his unit, from 0 at the left, or -1 if he is not in it. */
export function fileOf(battle: Battle, character: Unit): number {
  return placesOf(holderOf(battle, character), 1).findIndex(
    ({ model }) => model.home === character.id,
  );
}

/** Whoever is a character of the two keeps his new place. */
function changePlaces(places: readonly Place[], one: Place, other: Place): void {
  one.model.post = postOf(places, other);
  if (other.model.card.role === 'character') other.model.post = postOf(places, one);
}

/** A change of places along the front rank, outside a fight. */
export function planShift(
  battle: Battle,
  character: Unit,
  file: number,
): ((ctx: Referee) => void) | Refusal {
  const host = holderOf(battle, character);
  if (!isCharacter(character) || host.models.length < 2 || host.loose)
    return refuse(takingPost, 'Only a character in a ranked unit has a place to change.');
  const barred = host.turn.noMove !== reforming.id && whyNotMove(host);
  if (barred) return barred;
  const rank = placesOf(host, 1);
  const [from, to] = [rank[fileOf(battle, character)], rank[file]];
  if (!from) return refuse(takingPost, 'The front rank has no room for him.');
  if (!to || to === from) return refuse(takingPost, 'There is no other place there.');
  return (ctx) => {
    changePlaces(rank, from, to);
    const facts = { model: from.model.card.name };
    ctx.note({ rule: takingPost, who: host, outcome: 'shifts', facts });
  };
}

function isPlainTrooper({ card, standard, musician }: Model): boolean {
  return card.role === 'trooper' && !standard && !musician;
}

/** Whom a place would have him fight: the unit, and any in it who stand out. */
function opponentsAt({ foes }: Fighter): string {
  const names = foes.map(({ unit, model: { card } }) =>
    card.role === 'trooper' ? unit.name : card.name,
  );
  return [...new Set(names)].join(' and ');
}

function offerPlaces(battle: Battle, ctx: Referee, unit: Unit, model: Model): void {
  const ours = fightersOf(fightOf(battle, unit)).filter((each) => each.unit.id === unit.id);
  const idler = ours.find((each) => each.model.id === model.id)!;
  if (idler.foes.length > 0) return;
  // Lapping models are drawn in their ranks, where he would touch nobody.
  const lapping = unit.lapping > 0;
  const places = ours
    .filter((each) => each.foes.length > 0 && isPlainTrooper(each.model))
    .filter(({ rank, foes }) => !lapping || (rank === 0 && foes.some((foe) => foe.frontal)))
    .map((place) => {
      const label = `Fight ${opponentsAt(place)}${place.rank > 0 ? ', from a rear rank' : ''}`;
      return { id: place.model.id, label, who: unit.id, worth: place.rank > 0 ? 1 : 2, place };
    })
    .filter(({ label }, i, all) => all.findIndex((other) => other.label === label) === i);
  // A wizard is worth more out of harm's way.
  const worth = hooks(model.card.rules, 'wizardry').length > 0 ? 3 : 0;
  const stay = { id: 'stay', label: 'Stay where he is', who: unit.id, worth, place: undefined };
  const prompt = `${model.card.name} touches no enemy. Does he take a trooper’s place?`;
  const options = [...places, stay].sort((a, b) => b.worth - a.worth);
  const { place } = choose(ctx, { side: unit.side, rule: takingPost, prompt }, options);
  if (!place) return;
  changePlaces(ours, idler, place);
  const facts = { model: model.card.name };
  ctx.note({ rule: takingPost, who: unit, whom: place.foes[0]!.unit, outcome: 'fights', facts });
}

/** Asks about each character of the active side who is idle in a fight that his unit did not just charge into. */
export function makeWay(battle: Battle, ctx: Referee): void {
  for (const unit of unitsOf(battle, battle.side)) {
    if (!isEngaged(unit) || unit.turn.moved || unit.models.length < 2) continue;
    for (const model of unit.models) {
      if (model.card.role === 'character' && !model.rival) offerPlaces(battle, ctx, unit, model);
    }
  }
}
