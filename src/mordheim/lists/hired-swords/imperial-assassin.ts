import { choose } from '../../../engine/context.ts';
import { bar } from '../../battle/actions.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../battle/battle.ts';
import { itemOf } from '../../battle/equipment.ts';
import { isScreened } from '../../battle/hiding.ts';
import { passesTest } from '../../battle/leadership.ts';
import { spaceOf } from '../../battle/space.ts';
import { has, type SpecialRule } from '../../battle/special.ts';
import { changeHit, changeInjury } from '../attacks.ts';
import { skillList, special } from '../define.ts';
import { ANNUAL, defineHiredSword } from '../pack.ts';
import { commonSkills, row, skillLists } from '../rows.ts';

const poisoner: SpecialRule = special(
  'assassin-poisoner',
  'Poisoner',
  'Before each battle he coats all his weapons, for nothing, with dark venom (+1 Strength) or with black lotus (a 6 to hit wounds with no roll).',
  {
    beforeSetUp(who, battle, ctx) {
      if (!battle.warriors.includes(who)) return;
      const prompt = `Which poison does ${who.card.name} use?`;
      const { id } = choose(ctx, { side: who.side, rule: poisoner, prompt }, [
        { id: 'venom', label: 'Dark venom: +1 Strength', worth: 1 },
        { id: 'lotus', label: 'Black lotus: a 6 to hit wounds', worth: 0 },
      ]);
      if (id === 'lotus') setCounter(who, poisoner.id, 1);
    },
    attacking(attack, { counters }) {
      if (has(attack.victim, 'immuneToPoison')) return;
      if (counters[poisoner.id]) attack.poisoned = true;
      else attack.strength += 1;
    },
  },
);

const weaponsMaster = special(
  'assassin-weapons-master',
  'Weapons master',
  'He may be given any weapon but a firearm, and never gives it back.',
  {
    ruling: 'The limits of two close combat and two missile weapons count only those.',
    between: {
      accepts: ({ id, category }) =>
        category === 'melee' ||
        (category === 'missile' && itemOf(id).missile?.family !== 'blackpowder'),
    },
  },
);

const backstabber: SpecialRule = special(
  'backstabber',
  'Backstabber',
  'He may charge any enemy in reach whom he cannot see, with no test. In that round he has +1 to hit and +1 on injury rolls.',
  {
    senses: 99,
    traits: ['findsTheUnseen'],
    befalls({ kind }, who, battle) {
      if (kind === 'surprises') setCounter(who, backstabber.id, battle.turn);
    },
    attacking(attack, who, battle) {
      if (attack.kind !== 'blow' || who.counters[backstabber.id] !== battle.turn) return;
      changeHit(attack, 'backstabber', 1);
      changeInjury(attack, 'backstabber', 1);
    },
  },
);

function isLostTo(battle: Battle, ctx: Referee, who: Warrior, whom: Warrior): boolean {
  const prompt = `Is ${whom.card.name} within 1" of a wall or the like?`;
  return (
    spaceOf(ctx).whether({ rule: shadows, prompt }, () => isScreened(battle, whom)) &&
    !passesTest(ctx, who, { rule: shadows, on: 'I', whom })
  );
}

const shadows: SpecialRule = special(
  'assassin-shadows',
  'Assassin’s Hide in Shadows',
  'Within 1" of a wall or the like, he is charged or shot at only by those who pass an Initiative test.',
  {
    aka: ['Hide in Shadows'],
    ruling: 'Whoever fails has lost his shot. A charger stays where he is.',
    says: '{who} tests Initiative to pick out {whom}',
    avoids(threat, who, ctx) {
      if (threat.kind !== 'charge' && threat.kind !== 'shot') return false;
      const enemy = threat.kind === 'charge' ? threat.charger : threat.shot.shooter;
      if (!isLostTo(threat.battle, ctx, enemy, who)) return false;
      bar(enemy, 'lost his mark in the shadows', 'move', 'shoot', 'hide');
      if (threat.kind === 'shot') bar(enemy, 'shot this turn', 'cast');
      return true;
    },
  },
);

export const imperialAssassin = defineHiredSword({
  ...ANNUAL,
  warrior: row('imperial-assassin', 'Imperial Assassin', 40, '4 4 4 3 3 1 5 2 8', {
    emblem: 'cloak-dagger',
    skillLists: skillLists('C Sh Sp imperial-assassin'),
    rules: [poisoner, weaponsMaster],
  }),
  serves: { not: ['tag:sigmarite', 'tag:orc', 'tag:skaven', 'tag:high-elf'] },
  upkeep: 20,
  rating: 22,
  kits: ['sword dagger throwing-knives crossbow-pistol'],
  skills: [
    skillList('imperial-assassin', 'Assassin', [
      backstabber,
      shadows,
      ...commonSkills('unstoppable-charge'),
    ]),
  ],
});
