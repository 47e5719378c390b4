import { baseAt } from '../../../table/contact.ts';
import { offset } from '../../../table/geometry.ts';
import type { Shot } from '../../battle/aiming.ts';
import { plainAttack, type Attack } from '../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../battle/battle.ts';
import type { Item, MissileWeapon } from '../../battle/equipment.ts';
import { takeHits } from '../../battle/harm.ts';
import { randomHeading } from '../../battle/scatter.ts';
import { onTable, within } from '../../battle/warriors.ts';
import { item } from '../define.ts';
import { pierce } from '../firearms.ts';
import { hasJustFailed, misfire, misfiring, whySilent } from '../misfires.ts';
import { missileWeapon } from '../missiles.ts';
import { around } from '../spells/workings.ts';
import { rare, ware } from '../wares.ts';

// Weapons that burst among their victims.

const BLAST = 1.5;
const STRENGTH = 4;

function burst(
  battle: Battle,
  ctx: Referee,
  { shooter, weapon }: Shot,
  victims: readonly Warrior[],
  adjust?: (attack: Attack) => void,
): void {
  for (const victim of victims) {
    const attack = plainAttack('shot', weapon, shooter, victim, STRENGTH);
    adjust?.(attack);
    takeHits(battle, ctx, attack, 1);
  }
}

function scatterFrom(battle: Battle, ctx: Referee, { shooter: who, target }: Shot): Warrior[] {
  const heading = randomHeading(ctx);
  const crater = baseAt(offset(target, heading, ctx.dice.total(2, { rule: mortar, who })), 0);
  return onTable(battle).filter((other) => within(BLAST, crater, other));
}

const mortar: MissileWeapon = missileWeapon(
  'hand-held-mortar',
  'Hand-held mortar',
  80,
  'A further -1 to the save. Move or fire, and only every other turn. It also hits everyone within 1½" of its target. A miss lands 2D6" away in a random direction, and bursts there. A 1 to hit is a misfire.',
  {
    family: 'blackpowder',
    range: 24,
    strength: STRENGTH,
    moveOrFire: true,
    reload: 2,
    adjust: pierce,
    whyNotAt: (who, _, battle) => whySilent(mortar, who, battle),
    mishap: (...shot) => misfire(mortar, ...shot),
  },
  {
    aka: ['Hand Mortar', 'Handheld Mortar'],
    ruling:
      'A miss bursts at the height of its target. One that hits a warrior in the way bursts on him.',
    says: 'The shell of {who} goes astray, by inches',
    needs: [misfiring],
    fired(shot, victim, hits, battle, ctx) {
      if (
        shot.weapon.id !== mortar.id ||
        !shot.inRange ||
        hasJustFailed(mortar, shot.shooter, battle)
      )
        return;
      const centre = victim ?? (hits.successes > 0 ? shot.target : undefined);
      burst(
        battle,
        ctx,
        shot,
        centre ? around(battle, centre, BLAST) : scatterFrom(battle, ctx, shot),
        pierce,
      );
    },
  },
);

export const MORTAR = ware(mortar, { ...rare(12, 2), only: ['tag:gunner', 'tag:ogre'] });

/** Farther than any table is wide. */
const ANYWHERE = 200;

const pigeonBombs: Item = item(
  'pigeon-bombs',
  'Pigeon bombs',
  30,
  'Any range, Strength 4. Move or fire. Whatever his skill, it hits on 5+, and also hits everyone within 1½" of its target. On a 1 it does so to him instead.',
  {
    aka: ['Hersten-Wenkler Pigeon Bombs', 'Pigeon Bomb'],
    ruling: 'He picks its target as for any other shot.',
    says: 'The bomb goes off in the hands of {who}',
    missile: {
      family: 'blackpowder',
      range: ANYWHERE,
      strength: STRENGTH,
      moveOrFire: true,
      adjust: (attack) => (attack.hitsOn = 5),
      mishap(_, who, battle, ctx) {
        ctx.note({ rule: pigeonBombs, who });
        for (const victim of [who, ...around(battle, who, BLAST)])
          takeHits(battle, ctx, plainAttack('hazard', pigeonBombs, undefined, victim, STRENGTH), 1);
        return false;
      },
    },
    fired(shot, victim, hits, battle, ctx) {
      if (shot.weapon.id === pigeonBombs.id && hits.successes > 0)
        burst(battle, ctx, shot, around(battle, victim ?? shot.target, BLAST));
    },
  },
);

export const PIGEON_BOMBS = ware(pigeonBombs, { ...rare(8, 2), only: ['tag:gunner'] });
