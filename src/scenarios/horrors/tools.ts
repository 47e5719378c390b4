import {
  addEffect,
  canCarry,
  choose,
  definePart,
  defineRule,
  defineSpecialRule,
  defineStep,
  friendsOf,
  has,
  hasEffect,
  isSteady,
  namesOf,
  removeEffect,
  spaceOf,
  warriorsOf,
  type Battle,
  type Referee,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import { inContact } from '../../kit/table.ts';
import {
  bar,
  CONCUSSION,
  defineItem,
  missileWeaponsOf,
  plainAttack,
  refresh,
  takeHits,
  waysToWield,
  weaponOf,
  type Item,
  type MissileWeapon,
  type Weapon,
} from '../../kit/warriors.ts';
import { ON_FIRE } from './looks.ts';

export const tools = defineRule({
  id: 'HORROR-4',
  name: 'Miners’ tools',
  explanation:
    'Everyone who can use equipment may take a torch, and those with bows get fire arrows, for this battle only.',
  ruling:
    'Everyone takes one, since it is no burden. It frightens animals only while it is in a hand, and his player says who holds one: before the battle, and later as for any weapon.',
  says: 'The warbands take up the miners’ torches and fire arrows',
});

export const torch: Weapon = defineItem({
  id: 'torch',
  name: 'Torch',
  explanation:
    'Animals fear whoever has it in hand. He finds the hidden 4" farther off. In combat it is a club at -1 to hit. It can light a powder keg.',
  cost: 2,
  fiery: true,
  spotBonus: 4,
  frightens: (enemy, bearer) => has(enemy, 'animal') && bearer.hands.includes(torch.id),
  melee: {
    grip: 'oneHand',
    adjust(attack) {
      attack.injuries = CONCUSSION;
      attack.hitModifiers.push({ name: 'torch', value: -1 });
    },
  },
});

const CATCHES_ON = 4;

export const fireArrows: Item = defineItem({
  id: 'fire-arrows',
  name: 'Fire arrows',
  explanation: 'A hit from a bow sets the victim on fire on 4+. They can light a powder keg.',
  says: 'The burning arrow lodges in {whom}',
  outcomes: { passed: 'the fire takes hold', failed: 'it goes out' },
  cost: 30,
  attacking(attack) {
    attack.alight ||= weaponOf(attack).missile?.family === 'bow';
  },
  fired({ shooter: who, weapon }, whom, _, battle, ctx) {
    if (weapon.missile.family !== 'bow' || whom?.place !== 'table' || hasEffect(whom, burning))
      return;
    if (ctx.dice.atLeast(CATCHES_ON, { rule: fireArrows, who, whom }))
      addEffect(battle, whom, burning);
  },
});

export const burning: SpecialRule = defineSpecialRule({
  id: 'burning',
  name: 'On fire',
  badge: ON_FIRE,
  explanation:
    'In his recovery phase he puts it out on 4+, and each friend touching him may try too. Otherwise he takes a Strength 4 hit, and can do nothing but move that turn.',
  due: [{ phase: 'Recovery', text: 'Those on fire try to put it out.', isPlayed: true }],
  says: '{who} beats at the flames',
  outcomes: { passed: 'they go out', failed: 'they burn on' },
  fiery: true,
  warning: () => 'On fire.',
  recoveryStarts(whom, battle, ctx) {
    if (whom.side !== battle.side) return;
    const helpers = spaceOf(ctx).which(
      { rule: burning, prompt: `${whom.card.name} is on fire. Which friends touch him?` },
      friendsOf(battle, whom).filter((friend) => isSteady(friend) && canCarry(friend)),
      (friend) => inContact(battle.table, whom, friend),
    );
    if (
      [whom, ...helpers].some((who) => ctx.dice.atLeast(CATCHES_ON, { rule: burning, who, whom }))
    ) {
      return removeEffect(battle, whom, burning);
    }
    bar(whom, 'on fire', 'charge', 'hide', 'shoot', 'cast', 'attack');
    takeHits(battle, ctx, plainAttack('hazard', burning, undefined, whom, 4), 1);
  },
});

export function canLightKegs(shooter: Warrior, { missile }: MissileWeapon): boolean {
  if (missile.family === 'bow') return shooter.equipment.includes(fireArrows.id);
  return missile.family === 'blackpowder' && !missile.sweeps;
}

export function lendTools(battle: Battle, ctx: Referee): void {
  for (const warrior of battle.warriors) {
    if (has(warrior, 'naturalWeapons')) continue;
    const hasBow = missileWeaponsOf(warrior).some(({ missile }) => missile.family === 'bow');
    warrior.equipment = [...warrior.equipment, torch.id, ...(hasBow ? [fireArrows.id] : [])];
    refresh(battle, warrior);
  }
  ctx.note({ rule: tools });
}

const takingUp = definePart(tools, 'held', 'With a torch in hand: {names}');

/** What he would hold if he kept his main weapon and took up his torch, and whether he then puts nothing away. */
function gripWithTorch(who: Warrior): { who: Warrior; hands: string[]; isSpare: boolean }[] {
  const [hands] = waysToWield(who)
    .filter((way) => way.includes(torch.id) && way[0] === (who.hands[0] ?? torch.id))
    .sort((a, b) => b.length - a.length);
  return hands ? [{ who, hands, isSpare: hands.length > who.hands.length }] : [];
}

function askWhoHoldsTorches(battle: Battle, ctx: Referee, side: number): void {
  const all = warriorsOf(battle, side).flatMap(gripWithTorch);
  const spare = all.filter(({ isSpare }) => isSpare);
  const options = [
    { id: 'spare', label: `Those with a hand to spare (${spare.length})`, worth: 2, grips: spare },
    { id: 'none', label: 'Nobody', worth: 1, grips: [] },
    { id: 'all', label: 'All who can, in place of a second weapon or shield', grips: all },
  ].filter(({ id }) =>
    id === 'spare' ? spare.length > 0 : id === 'none' || all.length > spare.length,
  );
  const prompt =
    'Who holds a torch? Animals fear one that is in a hand. Each warrior may change later, as for any weapon.';
  const { grips } = choose(ctx, { side, rule: tools, prompt }, options);
  for (const { who, hands } of grips) who.hands = hands;
  const names = namesOf(grips.map(({ who }) => who));
  if (grips.length > 0) ctx.note({ rule: takingUp, side, facts: { names } });
}

export const takeUpTorches = defineStep({
  title: 'Say who holds a torch',
  hint: 'Animals fear a torch only while it is in a hand.',
  rules: [],
  play(battle, ctx) {
    for (const side of battle.sides.keys()) askWhoHoldsTorches(battle, ctx, side);
    return true;
  },
});
