import { listed } from '../../engine/words.ts';
import { missileWeaponsOf } from '../../mordheim/battle/aiming.ts';
import { whyNot } from '../../mordheim/battle/actions.ts';
import type { Battle, Referee, Warrior } from '../../mordheim/battle/battle.ts';
import { strike, striking } from '../../mordheim/battle/blows.ts';
import { itemOf } from '../../mordheim/battle/equipment.ts';
import { waysToWield } from '../../mordheim/battle/hands.ts';
import { drawPistols } from '../../mordheim/battle/pistols.ts';
import { shoot, shooting } from '../../mordheim/battle/shooting.ts';
import type { Query } from '../../mordheim/battle/space.ts';
import { swingsOf } from '../../mordheim/battle/swings.ts';
import { enemiesOf, isSteady, spotOf } from '../../mordheim/battle/warriors.ts';
import { shotFrom } from '../../mordheim/planning/ring.ts';
import type { Deed } from '../guide.ts';
import { askOne, askWhich, tell } from '../questions.ts';

const ASIDE = { x: -500, y: -500, z: 0 };

function heldText(hands: readonly string[]): string {
  return listed(hands.map((id) => itemOf(id).name.toLowerCase()));
}

function askWho(ctx: Referee, { rule, prompt }: Query, among: readonly Warrior[]): Warrior {
  const options = among.map((each) => ({ id: each.id, who: each.id, label: each.card.name, each }));
  return askOne(ctx, prompt, options, rule).each;
}

/** Plays out what one does to the other across a gap, away from all else. */
function faceToFace(who: Warrior, whom: Warrior, inches: number, play: () => void): void {
  const spots = [who, whom].map(spotOf);
  Object.assign(whom, ASIDE);
  Object.assign(who, { ...ASIDE, x: ASIDE.x + whom.radius + inches + who.radius });
  play();
  [who, whom].forEach((warrior, i) => Object.assign(warrior, spots[i]));
}

function attack(battle: Battle, ctx: Referee, who: Warrior): void {
  const query = { rule: striking, prompt: `Whom does ${who.card.name} attack?` };
  const whom = askWho(ctx, query, enemiesOf(battle, who));
  const { id: round } = askOne(ctx, 'Which round of their fight is it?', [
    { id: 'charged', label: `The first: ${who.card.name} charged` },
    { id: 'first', label: 'The first, but he did not charge' },
    { id: 'later', label: 'A later one' },
  ]);
  who.turn.charged = round === 'charged';
  who.turn.fought = true;
  who.locked = whom.locked = round === 'later';
  // The whole battle, and not a ring, so that a victim drops what he carries.
  const { stage } = battle;
  battle.stage = 'combat';
  faceToFace(who, whom, 0, () => {
    drawPistols(battle, ctx, who, [whom]);
    // What he holds decides whether he parries, so he too must say now.
    drawPistols(battle, ctx, whom, [who]);
    const weapons = swingsOf(battle, who, [whom]).map(({ weapon }) => weapon);
    if (weapons.length > 0) strike(battle, ctx, who, whom, weapons);
    else tell(ctx, `${who.card.name} has no attacks`);
  });
  battle.stage = stage;
}

function takeShot(battle: Battle, ctx: Referee, who: Warrior): void {
  const weapons = missileWeaponsOf(who).map((each) => ({ id: each.id, label: each.name, each }));
  const weapon = askOne(ctx, 'With what?', weapons, shooting).each;
  const query = { rule: shooting, prompt: `Whom does ${who.card.name} shoot at?` };
  const target = askWho(ctx, query, enemiesOf(battle, who));
  const { range, whyNotTwice } = weapon.missile;
  const near = range / 2;
  const facts = askWhich(ctx, { rule: shooting, prompt: 'Tap any that are true of the shot.' }, [
    { id: 'far', label: `It is over ${near}", and up to ${range}"` },
    { id: 'cover', label: `${target.card.name} is in cover` },
    { id: 'moved', label: `${who.card.name} has moved`, ticked: who.turn.moved },
    ...(whyNotTwice && !whyNotTwice(who, near, range)
      ? [{ id: 'twice', label: 'It is one of two shots' }]
      : []),
  ]).map(({ id }) => id);
  who.turn.moved = facts.includes('moved');
  const inches = facts.includes('far') ? range : near;
  const aim = { inches, cover: facts.includes('cover'), twice: facts.includes('twice') };
  faceToFace(who, target, inches, () =>
    shoot(battle, ctx, shotFrom(battle, who, target, weapon, aim)),
  );
}

/** One warrior's attacks on another, or one shot, from the first die to the injury. */
export function helperDeeds(battle: Battle, who: Warrior): Deed<Battle>[] {
  if (!isSteady(who) || enemiesOf(battle, who).length === 0) return [];
  const group = 'Quick helper';
  const deeds: Deed<Battle>[] = [
    {
      id: 'attack',
      label: 'Attacks…',
      title: 'Attacks',
      hint: heldText(who.hands),
      group,
      perform: (ctx) => attack(battle, ctx, who),
    },
  ];
  if (missileWeaponsOf(who).length > 0) {
    const barred = whyNot(battle, who, 'shoot');
    deeds.push({
      id: 'shoot',
      label: 'Shoots…',
      title: 'Shoots',
      hint: barred ? `may not: ${barred}` : heldText(missileWeaponsOf(who).map(({ id }) => id)),
      group,
      perform: (ctx) => takeShot(battle, ctx, who),
    });
  }
  const ways = waysToWield(who).map((hands) => ({
    id: hands.join(),
    label: heldText(hands),
    hands,
  }));
  if (ways.length > 1) {
    deeds.push({
      id: 'wield',
      label: 'Changes weapons',
      group,
      perform(ctx) {
        who.hands = askOne(ctx, 'What does he hold?', ways).hands;
        tell(ctx, `${who.card.name} now holds: ${heldText(who.hands)}`);
      },
    });
  }
  return deeds;
}
