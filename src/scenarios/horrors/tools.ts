import {
  choose,
  definePart,
  defineRule,
  defineStep,
  has,
  namesOf,
  warriorsOf,
  type Battle,
  type Referee,
  type Warrior,
} from '../../kit/index.ts';
import {
  fireArrows,
  missileWeaponsOf,
  refresh,
  torch,
  waysToWield,
  type MissileWeapon,
} from '../../kit/warriors.ts';

export const tools = defineRule({
  id: 'HORROR-4',
  name: 'Miners’ tools',
  explanation:
    'Everyone who can use equipment may take a torch, and those with bows get fire arrows, for this battle only.',
  ruling:
    'Everyone takes one, since it is no burden. It frightens animals only while it is in a hand, and his player says who holds one: before the battle, and later as for any weapon.',
  says: 'The warbands take up the miners’ torches and fire arrows',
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
