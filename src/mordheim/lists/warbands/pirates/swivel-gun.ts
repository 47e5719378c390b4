import { adjusted } from '../../../../warhammer/profile.ts';
import { COVER, shotAt, type Shot } from '../../../battle/aiming.ts';
import { plainAttack } from '../../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import type { Item, Missile, MissileWeapon } from '../../../battle/equipment.ts';
import { suffer, takeHits } from '../../../battle/harm.ts';
import { loadsOf } from '../../../battle/reloading.ts';
import { byNearness, isEnemy, isStanding, levelGapBetween } from '../../../battle/warriors.ts';
import { useUp } from '../../belongings.ts';
import { item } from '../../define.ts';
import { misfire, misfiring, whySilent } from '../../misfires.ts';
import { missileWeapon } from '../../missiles.ts';
import { around } from '../../spells/workings.ts';
import { CONCUSSION } from '../../weapons.ts';

export const swivelGun: Item = item(
  'swivel-gun',
  'Swivel gun',
  65,
  'Its bearer has -1 Movement and -1 Initiative. It needs shot, and fires every other turn if he has not moved, whatever his skills. A 1 to hit is a misfire. A warband may have one.',
  { needs: [misfiring], profile: (profile) => adjusted(profile, { M: -1, I: -1 }) },
);

const mishap: Missile['mishap'] = (...shot) => misfire(swivelGun, ...shot);

function whyNotAt(who: Warrior, _: Warrior, battle: Battle): string | undefined {
  if (!who.equipment.includes(swivelGun.id)) return 'that shot needs a swivel gun';
  if (who.turn.moved) return 'a swivel gun is never fired after moving';
  const isEmpty = SHOT.some((shot) => loadsOf(battle, who, shot).length === 0);
  return whySilent(swivelGun, who, battle) ?? (isEmpty ? 'the gun is being reloaded' : undefined);
}

function shotOf(
  id: string,
  name: string,
  cost: number,
  notes: string,
  missile: Missile,
  more?: Partial<MissileWeapon>,
): MissileWeapon {
  const shot: MissileWeapon = missileWeapon(
    id,
    name,
    cost,
    `${notes} It is for a swivel gun, and lasts for the one battle in which it is fired.`,
    { ...missile, family: 'blackpowder', moveOrFire: true, reload: 2, whyNotAt, mishap },
    {
      afterBattle(who) {
        if (id in who.counters) useUp(who, shot);
      },
      ...more,
    },
  );
  return shot;
}

const ballShot = shotOf('ball-shot', 'Ball shot', 5, 'Stuns on an injury roll of 2-4.', {
  range: 36,
  strength: 5,
  adjust: (attack) => (attack.injuries = CONCUSSION),
});

const chainShot: MissileWeapon = shotOf(
  'chain-shot',
  'Chain shot',
  2,
  'Anyone at all whom it hits but does not wound is knocked down on 4+.',
  { range: 24, strength: 4 },
  {
    says: 'The chain wraps round {whom}',
    outcomes: { passed: 'it trips him', failed: 'he keeps his feet' },
    befalls(happening, who, battle, ctx) {
      if (happening.kind !== 'wounds' || happening.attack.source.id !== chainShot.id) return;
      const { ordinary, masterful } = happening.wounds;
      const whom = happening.attack.victim;
      if (ordinary + masterful > 0 || !isStanding(whom)) return;
      if (ctx.dice.atLeast(4, { rule: chainShot, whom }))
        suffer(battle, ctx, whom, 'knockedDown', who, 'shot');
    },
  },
);

function isCovered({ attack }: Shot): boolean {
  return attack.hitModifiers.includes(COVER);
}

function spray(shot: Shot, battle: Battle, ctx: Referee): void {
  const { shooter: who, target, weapon } = shot;
  const near = around(battle, target, 4).filter((other) => isEnemy(who, other));
  const open = byNearness(near, (other) => levelGapBetween(target, other))
    .map((other) => shotAt(battle, who, other, weapon))
    .filter((each) => each.sight.seen && (isCovered(shot) || !each.sight.scenery));
  if (open.length === 0) return;
  for (const each of open.slice(0, ctx.dice.total(1, { rule: grapeShot, who })))
    takeHits(
      battle,
      ctx,
      plainAttack('shot', weapon, who, each.target, weapon.missile.strength!),
      1,
    );
}

const grapeShot: MissileWeapon = shotOf(
  'grape-shot',
  'Grape shot',
  2,
  'If it hits, it also hits the D6 enemies in sight who are closest to the target and within 4" of him, hidden or not. It reaches those in cover only if he was.',
  { range: 24, strength: 3 },
  {
    says: '{who} rolls for how many more the grape shot hits',
    fired(shot, _, hits, battle, ctx) {
      if (shot.weapon.id === grapeShot.id && hits.successes > 0) spray(shot, battle, ctx);
    },
  },
);

export const SHOT: readonly MissileWeapon[] = [ballShot, chainShot, grapeShot];
