import { choose } from '../../../../engine/context.ts';
import { NOBODY } from '../../../../table/scene.ts';
import { bar } from '../../../battle/actions.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { chargeTargetsOf } from '../../../battle/charge-plan.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import { passesLeadership, usualLeadershipOf } from '../../../battle/leadership.ts';
import { allowanceOf, runOf, walking } from '../../../battle/movement.ts';
import { spaceOf } from '../../../battle/space.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { travel } from '../../../battle/travel.ts';
import {
  enemiesOf,
  friendsOf,
  isStanding,
  isSteady,
  nearest,
  opponentsOf,
  within,
} from '../../../battle/warriors.ts';
import { changeHit } from '../../attacks.ts';
import { keptBy } from '../../beasts.ts';
import { chargeAt, isAtLiberty, routeToFriend, setUpon } from '../../compulsions.ts';
import { skillList, special } from '../../define.ts';
import { waysOf } from '../../extra-move.ts';
import { REROLLS_ROUTS } from '../../resolve.ts';
import { bullRush } from '../ostlanders/skills.ts';

const masterOfArms = special(
  'ogre-master-of-arms',
  'Master of Arms',
  'He may hold a second weapon beside one that is difficult to use, such as a morning star.',
  { traits: ['armsMaster'] },
);

const gagging: SpecialRule = special(
  'crude-belch.gagging',
  'Gagging',
  '-1 to hit in this round of combat.',
  {
    attacking: (attack) => changeHit(attack, 'gagging', -1),
    turnEnds: (who, battle) => removeEffect(battle, who, gagging),
  },
);

const crudeBelch: SpecialRule = special(
  'crude-belch',
  'Crude Belch',
  'In a round in which a new enemy has engaged him, all his opponents test Leadership or are -1 to hit.',
  {
    ruling: 'He does it at the first chance.',
    says: '{who} tests Leadership against the belch of {whom}',
    needs: [gagging],
    combatStarts(ogre, battle, ctx) {
      const opponents = opponentsOf(battle, ogre).filter(isStanding);
      if (!isStanding(ogre) || (ogre.locked && !opponents.some(({ turn }) => turn.charged))) return;
      for (const who of opponents)
        if (!passesLeadership(battle, ctx, who, crudeBelch, ogre)) addEffect(battle, who, gagging);
    },
  },
);

const maneater = special(
  'maneater',
  'Maneater',
  'He at once learns one Shooting or Academic skill. A Mountain Guide cannot.',
  { not: ['kind:mountain-guide'], between: { bonusSkill: ['shooting', 'academic'] } },
);

const dogOfWar = special(
  'dog-of-war',
  'Dog of War',
  'While he leads, the warband may hire whoever serves Mercenaries. They leave if he dies.',
  { only: ['rank:leader'], between: { hiresLike: ['human', 'mercenary'] } },
);

const bellowingRoar = special(
  'ogre-bellowing-roar',
  'Bellowing Roar',
  'Once a battle, while he is on the table, a failed Rout test is re-rolled.',
  { only: ['rank:leader'], ...REROLLS_ROUTS, once: true },
);

export const ogreSkills = skillList('maneaters', 'Ogre', [
  masterOfArms,
  crudeBelch,
  maneater,
  bullRush,
  dogOfWar,
  bellowingRoar,
]);

export const GUIDE = 'mountain-guide';

export const trained = keptBy('sabretusk-trained', 'Trained', GUIDE, 'Mountain Guide', {
  explanation:
    'It may test on the Leadership of the Mountain Guide within 6", and misses any battle that he misses. Its loss does not count towards Rout tests.',
  routWeight: 0,
  leadership(beast, battle, space) {
    const guides = friendsOf(battle, beast).filter(
      (each) => each.card.kind === GUIDE && isSteady(each) && space.isWithin(6, beast, each),
    );
    return Math.max(
      usualLeadershipOf(battle, beast, space),
      ...guides.map(({ profile }) => profile.Ld),
    );
  },
});

/** The enemy's player picks what it does. */
function runAmok(battle: Battle, ctx: Referee, who: Warrior): void {
  const side = nearest(
    who,
    enemiesOf(battle, who).filter((enemy) => enemy.side !== NOBODY),
  )?.side;
  if (side === undefined) return;
  const prey = friendsOf(battle, who).filter(
    (friend) => within(runOf(who), who, friend) && routeToFriend(battle, who, friend),
  );
  const options = [
    { id: 'stay', label: 'Stay', worth: 0, go: () => undefined },
    ...prey.map((friend) => ({
      id: friend.id,
      who: friend.id,
      label: `Turn on ${friend.card.name}`,
      worth: 1 / (1 + friend.wounds),
      go: () => setUpon(battle, ctx, who, friend),
    })),
    ...chargeTargetsOf(battle, who).map((enemy) => ({
      id: enemy.id,
      who: enemy.id,
      label: `Charge ${enemy.card.name}`,
      worth: -1,
      go: () => chargeAt(battle, ctx, who, enemy),
    })),
    ...waysOf(battle, who, allowanceOf(battle, who), -0.01).map((way) => ({
      ...way,
      go: () => travel(battle, ctx, who, way.legs, walking),
    })),
  ];
  choose(
    ctx,
    { side, rule: feralInstinct, prompt: `${who.card.name} is out of control. What does it do?` },
    options,
  ).go();
}

export const feralInstinct: SpecialRule = special(
  'feral-instinct',
  'Feral instinct',
  'At the start of each of its turns it tests Leadership. If it fails the enemy moves it, and may set it on its own warband.',
  {
    ruling:
      'It takes no test in combat. It fights a friend for one round. Among several enemies, the nearest one’s player moves it.',
    says: '{who} tests Leadership to obey',
    turnStarts(who, battle, ctx) {
      if (!isAtLiberty(battle, who) || passesLeadership(battle, ctx, who, feralInstinct)) return;
      spaceOf(ctx).move(`The enemy moves ${who.card.name}.`, () => runAmok(battle, ctx, who), who);
      bar(who, 'out of control', 'move', 'hide');
    },
  },
);
