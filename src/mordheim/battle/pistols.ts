import { best } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import type { Option } from '../../engine/decision.ts';
import { definePart, defineRule } from '../../engine/rule.ts';
import { whyNot } from './actions.ts';
import { copyOf, setCounter, type Battle, type Referee, type Warrior } from './battle.ts';
import { woundsExpected } from './blows.ts';
import { itemOf, type MissileWeapon, type Weapon } from './equipment.ts';
import { bareHandsOf, heldBy, mainWeaponOf } from './hands.ts';
import { parryOf } from './parrying.ts';
import { discharge, loadsOf } from './reloading.ts';
import { rulesOf } from './special.ts';
import { swingsOf } from './swings.ts';
import { isStanding } from './warriors.ts';

const pistolsInCombat = defineRule({
  id: 'CC-11',
  name: 'Pistols in combat',
  explanation:
    'In the first round of a combat a warrior may hold a pistol as his second weapon, for one more attack, or a brace, for two attacks in all. They hit on Weapon Skill and can be parried. Afterwards he takes up his usual weapons.',
  ruling:
    'Only a loaded pistol can be used, and it must then be reloaded as after any shot. Whatever he puts away for it neither parries nor saves in that round.',
  says: '{who} draws {pistols}',
});

const unloaded = definePart(pistolsInCombat, 'unloaded', '{who} has had no time to reload');

/** Roughly the share of one blow's harm that a parry stops. */
const PARRIED = 0.25;

/** A way to fight a first round. */
interface Draw extends Option {
  readonly worth: number;
  readonly pistol: MissileWeapon | undefined;
  /** A stand-in for him, with those in his hands. */
  readonly armed: Warrior;
}

function holding(warrior: Warrior, pointBlank: Weapon, count: number): Warrior {
  const armed = copyOf(warrior);
  armed.turn = { ...warrior.turn, shotWith: pointBlank.id, shots: count };
  return armed;
}

/** The wounds that he can expect to deal, less those that he can expect to take. */
function worthOf(battle: Battle, who: Warrior, opponent: Warrior): number {
  const dealt = woundsExpected(battle, who, opponent, swingsOf(battle, who, [opponent]));
  if (!isStanding(opponent)) return dealt;
  const blows = swingsOf(battle, opponent, [who]);
  const parried = woundsExpected(battle, opponent, who, blows.slice(0, parryOf(who).count));
  return dealt - woundsExpected(battle, opponent, who, blows) + PARRIED * parried;
}

function labelOf(armed: Warrior): string {
  const held = heldBy(armed).map((id) => itemOf(itemOf(id).melee?.firedFrom ?? id).name);
  const [first = bareHandsOf(armed).name, ...others] = held;
  return [first, ...others.map((name) => name.toLowerCase())].join(' + ');
}

/** Those of his pistols that take a hand, if this is a round in which he could draw them. */
function pistolsOf(battle: Battle, who: Warrior): MissileWeapon[] {
  const { pistols } = rulesOf(who);
  if (pistols.length === 0 || who.locked || who.profile.A === 0) return [];
  const hasChosen =
    who.counters[pistolsInCombat.id] === battle.turn || heldBy(who).join() !== who.hands.join();
  if (hasChosen || mainWeaponOf(who).melee.strappedOn || whyNot(battle, who, 'attack')) return [];
  return pistols.filter(({ pointBlank }) => !pointBlank![0]!.melee.isShot);
}

/** The last keeps his usual weapons. */
function drawsOf(
  battle: Battle,
  who: Warrior,
  opponent: Warrior,
  pistols: MissileWeapon[],
): Draw[] {
  const drawOf = (id: string, armed: Warrior, pistol?: MissileWeapon): Draw => ({
    id,
    who: who.id,
    label: labelOf(armed),
    worth: worthOf(battle, armed, opponent),
    pistol,
    armed,
  });
  const draws = pistols.flatMap((pistol) =>
    loadsOf(battle, who, pistol)
      .slice(0, rulesOf(who).arms)
      .map((barrels, i) => {
        const armed = holding(who, pistol.pointBlank![barrels - 1]!, i + 1);
        return drawOf(i === 0 ? pistol.id : `${pistol.id}.brace`, armed, pistol);
      }),
  );
  return [...draws, drawOf('none', who)];
}

/** As his combat begins, his player says whether he fires his pistols in it. */
export function drawPistols(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  opponents: readonly Warrior[],
): void {
  const pistols = pistolsOf(battle, who);
  if (pistols.length === 0) return;
  // The stunned are finished off with anything.
  const opponent =
    opponents.find(isStanding) ?? opponents.find(({ posture }) => posture === 'knockedDown');
  if (!opponent) return;
  setCounter(who, pistolsInCombat.id, battle.turn);
  const draws = drawsOf(battle, who, opponent, pistols).sort((a, b) => b.worth - a.worth);
  if (draws.length === 1) return ctx.note({ rule: unloaded, who, ruled: true });
  const prompt = `What does ${who.card.name} hold for the first round against ${opponent.card.name}?`;
  const { pistol, armed } = choose(ctx, { side: who.side, rule: pistolsInCombat, prompt }, draws);
  if (!pistol) return;
  const { shotWith, shots } = armed.turn;
  who.turn.shotWith = shotWith;
  who.turn.shots = shots;
  for (let i = 0; i < shots; i++) discharge(battle, who, pistol);
  const name = pistol.name.toLowerCase();
  const facts = { pistols: shots > 1 ? `a brace of ${name}s` : `a ${name}` };
  ctx.note({ rule: pistolsInCombat, who, facts });
}

/** Him, or a stand-in who has drawn the pistols that he would be advised to. */
export function armedAsAdvised(battle: Battle, who: Warrior, opponent: Warrior): Warrior {
  const pistols = pistolsOf(battle, who);
  if (pistols.length === 0) return who;
  return best(drawsOf(battle, who, opponent, pistols), ({ worth }) => worth)!.armed;
}
