import { solidBeside } from '../../../table/footing.ts';
import { distance } from '../../../table/geometry.ts';
import type { Patch } from '../../../table/terrain.ts';
import type { Battle, Warrior } from '../../battle/battle.ts';
import { itemOf, type Item } from '../../battle/equipment.ts';
import { isEnemy, within } from '../../battle/warriors.ts';
import { changeHit } from '../attacks.ts';
import { defineWarband } from '../pack.ts';
import { item, special } from '../define.ts';
import { ITEMS } from '../known.ts';
import { heroes, leader, prices, row } from '../rows.ts';
import { prayersOfSigmar } from '../spells/sigmar.ts';
import { rare, ware } from '../wares.ts';

function isBow(id: string): boolean {
  return id in ITEMS && itemOf(id).missile?.family === 'bow';
}

const bowsOnly = special(
  'bows-only',
  'Bows only',
  'Its warriors use no missile weapon but a bow, whatever their skills.',
  { between: { refuses: ({ id, category }) => category === 'missile' && !isBow(id) } },
);

const bowman = special('outlaw-bowman', 'Bowman', 'He must carry a bow, and only the one.', {
  ruling:
    'It is asked of a new warband. Later he may be without one, having been robbed or while he changes it for another.',
  between: {
    fault({ equipment }, _, isNew) {
      const bows = equipment.filter(isBow).length;
      return bows > 1
        ? 'may carry only one bow'
        : isNew && bows === 0
          ? 'must carry a bow'
          : undefined;
    },
  },
});

const LIEUTENANTS = ['outlaw-champion', 'petty-thief'];

const inAnothersPlace = special(
  'outlaw-cleric',
  'In another’s place',
  'He is taken instead of a Champion or a Petty Thief.',
  {
    between: {
      fault: (_, { members }) =>
        members.filter(({ kind }) => LIEUTENANTS.includes(kind)).length > 3
          ? 'must take the place of a Champion or a Petty Thief'
          : undefined,
    },
  },
);

const BESIDE = 1;

function isCamouflaged({ table }: Battle, who: Warrior, from: Warrior): boolean {
  if (who.z !== 0 || within(from.profile.I, from, who)) return false;
  const isBush = (patch: Patch): boolean =>
    patch.material === 'bushes' && distance(patch, who) <= patch.radius + who.radius + BESIDE;
  return (
    table.pieces.some(({ patches }) => patches.some(isBush)) ||
    solidBeside(table, who, BESIDE, ({ material }) => material === 'hedge') !== undefined
  );
}

const forestCloak: Item = item(
  'forest-cloak',
  'Forest cloak',
  50,
  'Beside a bush or a hedge, missiles are -1 to hit him, and a spell aimed at him works only on a further 4+. It does not deceive an enemy who is within his own Initiative in inches.',
  {
    ruling: 'Beside is within 1". The 4+ is rolled once the spell is cast.',
    says: '{who} tries to pick out {whom} from the leaves',
    outcomes: { passed: 'finds him', failed: 'the spell goes astray' },
    defending(attack, who, battle) {
      if (attack.kind === 'shot' && attack.attacker && isCamouflaged(battle, who, attack.attacker))
        changeHit(attack, 'forest cloak', -1);
    },
    avoids(threat, whom, { dice }) {
      if (threat.kind !== 'casting') return false;
      const { battle, caster: who, target } = threat.by;
      return (
        target === whom &&
        isEnemy(who, whom) &&
        isCamouflaged(battle, whom, who) &&
        !dice.atLeast(4, { rule: forestCloak, who, whom })
      );
    },
  },
);

const ARMS = 'dagger club staff axe sword spear 2H short-bow bow shield helmet';
const ARROWS = { 'hunting-arrows': 30 };
const HERO = { equipment: prices(`${ARMS} long-bow light forest-cloak`, ARROWS), rules: [bowman] };

export const outlaws = defineWarband({
  id: 'stirwood-outlaws',
  name: 'Outlaws of Stirwood Forest',
  source: 'Town Cryer 29',
  grade: '1b',
  aka: ['Outlaws', 'Stirwood Outlaws', 'Outlaws of Stirwood'],
  peoples: ['Outlaw'],
  tags: ['human', 'mercenary', 'bandit'],
  rules: [bowsOnly],
  items: [ware(forestCloak, { ...rare(10), only: ['list:stirwood-outlaws'] })],
  entries: [
    row('outlaw-leader', 'Bandit Leader', 60, '4 4 4 3 3 1 4 1 8', {
      emblem: 'bandit',
      ...leader('C Sh A St Sp'),
      ...HERO,
    }),
    row('outlaw-champion', 'Champion', 35, '4 3 4 3 3 1 3 1 7', {
      emblem: 'crossed-swords',
      ...heroes(2, 8, 'C Sh St'),
      ...HERO,
    }),
    row('cleric', 'Cleric', 35, '4 3 3 3 3 1 3 1 7', {
      emblem: 'prayer',
      ...heroes(1, 8, 'A'),
      ...HERO,
      rules: [prayersOfSigmar, inAnothersPlace],
    }),
    row('petty-thief', 'Petty Thief', 20, '4 2 3 3 3 1 3 1 6', {
      emblem: 'robber-mask',
      aka: ['Petty Thieves'],
      ...heroes(2, 0, 'C Sh Sp'),
      ...HERO,
    }),
    row('outlaw-marksman', 'Marksman', 25, '4 3 4 3 3 1 3 1 7', {
      emblem: 'bow-arrow',
      aka: ['Marksmen'],
      max: 7,
      equipment: prices(`${ARMS} long-bow light`, ARROWS),
      rules: [bowman],
    }),
    row('outlaw', 'Outlaw', 25, '4 3 3 3 3 1 3 1 7', {
      emblem: 'hood',
      equipment: prices(ARMS),
      rules: [bowman],
    }),
  ],
  readyMade: {
    name: 'Greenwood Band',
    about: 'Archers from the forest, with a friar to bless them.',
    units: [
      ['outlaw-leader', 'Rudi Greencoat', 'club dagger bow'],
      ['outlaw-champion', 'Long Jochen', 'staff dagger bow'],
      ['cleric', 'Brother Tuchel', 'club dagger'],
      ['petty-thief', 'Spatz', 'club dagger short-bow'],
      ['petty-thief', 'Marianne', 'club dagger short-bow'],
      ['outlaw-marksman', 'Marksmen', 'club dagger bow', 'Falk, Hedda, Utz, Lotte'],
      ['outlaw-marksman', 'Poachers', 'club dagger short-bow', 'Kunz, Barbel, Veit'],
      ['outlaw', 'Outlaws', 'club dagger short-bow', 'Jost'],
    ],
  },
});
