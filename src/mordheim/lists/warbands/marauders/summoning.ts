import { definePart, defineRule } from '../../../../engine/rule.ts';
import { roomNear } from '../../../../table/spots.ts';
import { plainAttack } from '../../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { setDown } from '../../../battle/deployment.ts';
import { addEffect } from '../../../battle/effects.ts';
import { isHero } from '../../../battle/experience.ts';
import { takeHits, takeOffTable } from '../../../battle/harm.ts';
import { enlist } from '../../../battle/muster.ts';
import { fear, immuneToPsychology } from '../../../battle/psychology.ts';
import { rulesOf, type SpecialRule } from '../../../battle/special.ts';
import { enemiesNear, isSteady, moverOf, spotOf } from '../../../battle/warriors.ts';
import { remember, sourceOf } from '../../belongings.ts';
import { special } from '../../define.ts';
import { cardOf, entry, type Entry } from '../../list.ts';
import { profileFrom } from '../../races.ts';
import { cloudOfFlies } from '../carnival/blessings.ts';
import { daemon } from '../carnival/daemons.ts';

// Daemons that a Seer makes of those he kills.

const fireOfTchar: SpecialRule = special(
  'fire-of-tzeentch',
  'Fire of Tzeentch',
  'In its shooting phase, on 6+ on 2D6, the nearest enemy within 12" takes a Strength 1 hit.',
  {
    says: '{who} spits pink fire at {whom}',
    fiery: true,
    shootingStarts(who, battle, ctx) {
      const whom = enemiesNear(battle, who, 12).find(({ hidden }) => !hidden);
      if (who.side !== battle.side || !isSteady(who) || !whom) return;
      if (ctx.dice.atLeast(6, { rule: fireOfTchar, who, whom }, 2))
        takeHits(battle, ctx, plainAttack('spell', fireOfTchar, who, whom, 1), 1);
    },
  },
);

const DAEMON = [daemon, fear, immuneToPsychology];
export const HORROR = entry(
  'Horror',
  'henchman',
  0,
  profileFrom('4 2 0 3 3 1 3 1 8'),
  ...DAEMON,
  fireOfTchar,
);
export const PLAGUE_BEARER = entry(
  'Plague Bearer',
  'henchman',
  0,
  profileFrom('4 4 3 4 4 1 4 2 10'),
  ...DAEMON,
  cloudOfFlies,
);

export const CLAIMED =
  'He rolls at once to see whether he dies: a Hero on 11-15 on D66, a Henchman on 1-2. The Daemon vanishes if the Seer is stunned or leaves the table.';

const claiming = defineRule({
  id: 'claimed',
  name: 'Claimed by Chaos',
  explanation: CLAIMED,
  ruling: 'A Hero who lives rolls for his injury after the battle, re-rolling Dead.',
  says: '{who} fights for his life',
  outcomes: { passed: 'and may live', failed: 'and is losing' },
});

const units = definePart(claiming, 'units', '{who} rolls the units');
const appearing = definePart(claiming, 'daemon', '{who} rises from the body');

const consumed = defineRule({ ...claiming, id: 'claimed.dead', between: { destroyed: true } });
const heroLives = defineRule({ ...claiming, id: 'claimed.hero', between: { injuryRoll: 'lives' } });
const henchmanLives = defineRule({
  ...claiming,
  id: 'claimed.henchman',
  between: { injuryRoll: 'none' },
});

function vanish(who: Warrior, battle: Battle, ctx: Referee): void {
  if (who.place !== 'table') return;
  ctx.note({ rule: conjured, who });
  takeOffTable(battle, ctx, who, 'fled');
}

export const conjured: SpecialRule = special(
  'claimed.bound',
  'Bound to the Seer',
  'It vanishes if he is stunned or leaves the table.',
  {
    says: '{who} vanishes',
    lapses: vanish,
    turnEnds(who, battle, ctx) {
      if (sourceOf(battle, who, conjured)?.posture === 'stunned') vanish(who, battle, ctx);
    },
  },
);

function dies({ dice }: Referee, who: Warrior): boolean {
  if (!isHero(who)) return !dice.atLeast(3, { rule: claiming, who });
  return !dice.atLeast(2, { rule: claiming, who }) && !dice.atLeast(6, { rule: units, who });
}

/** The victim is out of action. If he dies, a Daemon takes his place. */
export function claim(
  battle: Battle,
  ctx: Referee,
  seer: Warrior,
  victim: Warrior,
  kind: Entry,
): void {
  if (rulesOf(victim).all.some(({ between }) => between?.injuryRoll === 'none')) return;
  if (!dies(ctx, victim)) return remember(victim, isHero(victim) ? heroLives : henchmanLives);
  remember(victim, consumed);
  if (seer.place !== 'table') return;
  const spawned = enlist(
    battle,
    seer.owner,
    cardOf(kind, `${kind.title} (${victim.card.name})`),
    true,
  );
  setDown(
    battle,
    ctx,
    spawned,
    roomNear(moverOf(battle, spawned), spotOf(victim), () => true),
    appearing,
  );
  addEffect(battle, spawned, conjured, seer);
}
