import type { DiceTable } from '../../engine/dice.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Characteristic } from '../../warhammer/profile.ts';
import type { Enmity } from '../battle/warband.ts';
import { INJURY_RULES } from '../lists/index.ts';
import { giftsOf, isArms } from '../roster/access.ts';
import { dismiss } from '../roster/edits.ts';
import { wareOf } from '../roster/entries.ts';
import { memberOf, ROSTER_LIMITS, type Member } from '../roster/roster.ts';
import { discharge } from './belongings.ts';
import {
  about,
  activeMembers,
  addGold,
  addInjury,
  agrees,
  change,
  changeProfile,
  findMember,
  missGames,
  part,
  perkFor,
  type Aftermath,
  type Camp,
  type Steward,
} from './camp.ts';
import { holdCaptive, offerCorpse } from './captives.ts';
import { earn } from './experience.ts';
import type { Fate } from './outcome.ts';
import { fightInThePits } from './pits.ts';

const seriousInjury = defineRule({
  id: 'SI-3',
  name: 'Serious injuries',
  explanation:
    'A Hero who was put out of action rolls D66: one die for the tens, and one for the units.',
  ruling:
    'Losses from repeated injuries add up, though never to below 1, and so do missed games. If no enemy felled him, the opposing warband and its leader are to blame.',
  says: '{who} rolls for a serious injury: the tens',
});

const units = part(seriousInjury, 'units', '{who} rolls the units');
const again = part(seriousInjury, 'again', '{injury} does not count here, so {who} rolls again');
const guarded = part(seriousInjury, 'guarded', '{who} is kept safe by his bear, and recovers');

/** A Hero on the table of serious injuries. */
interface Patient {
  readonly camp: Camp;
  readonly ctx: Steward;
  readonly state: Aftermath;
  readonly hero: Member;
  readonly fate: Fate;
}

interface Injury {
  /** The lowest D66 roll that gives it. */
  readonly from: number;
  readonly rule: Rule;
  /** It tells of itself, with the roll that it makes if it makes one. */
  suffer(patient: Patient): void;
}

function ruleOf(
  from: number,
  name: string,
  explanation: string,
  outcomes?: Rule['outcomes'],
): Rule {
  return defineRule({
    id: `SI-${from}`,
    name,
    explanation,
    says: `{who}: ${name}`,
    ...(outcomes && { outcomes }),
  });
}

function plain(
  from: number,
  name: string,
  explanation: string,
  effect?: (patient: Patient, rule: Rule) => void,
): Injury {
  const rule = ruleOf(from, name, explanation);
  return {
    from,
    rule,
    suffer(patient) {
      patient.ctx.note(about(patient.camp, rule, patient.hero));
      effect?.(patient, rule);
    },
  };
}

function lasting(id: string): (patient: Patient) => void {
  return ({ camp, hero }) => addInjury(camp, hero.id, id);
}

function loses(key: Characteristic): (patient: Patient, rule: Rule) => void {
  return ({ camp, hero }, rule) => {
    changeProfile(camp, hero.id, { [key]: -1 });
    addInjury(camp, hero.id, rule.id);
  };
}

type Branch = readonly [upTo: number, told: string, effect: (patient: Patient) => void];

/** An injury that a D6 makes one thing or another. */
function branching(from: number, name: string, explanation: string, ...branches: Branch[]): Injury {
  const rule = ruleOf(
    from,
    name,
    explanation,
    Object.fromEntries(branches.map(([, told]) => [told, told])),
  );
  const table: DiceTable<string> = branches.map(([upTo, told]) => [upTo, told]);
  return {
    from,
    rule,
    suffer(patient) {
      const result = patient.ctx.dice.table(table, about(patient.camp, rule, patient.hero));
      branches.find(([, told]) => told === result)![2](patient);
    },
  };
}

function counted(
  from: number,
  name: string,
  explanation: string,
  effect: (patient: Patient, rule: Rule) => void,
): Injury {
  const rule = ruleOf(from, name, explanation);
  return { from, rule, suffer: (patient) => effect(patient, rule) };
}

function enemySeat({ camp, state, fate }: Patient): number {
  return fate.felledBy?.side ?? state.outcome.reports.findIndex((_, seat) => seat !== camp.side);
}

function hates(
  whom: (warband: string, list: string, hero?: string) => Enmity,
): (patient: Patient) => void {
  return (patient) => {
    const { camp, hero, state, fate } = patient;
    const enemy = state.outcome.reports[enemySeat(patient)];
    if (!enemy) return;
    addInjury(camp, hero.id, INJURY_RULES.bitterEnmity);
    const enmity = whom(enemy.force, enemy.list, fate.felledBy?.hero);
    change(camp, hero.id, ({ enmities = [] }) => ({
      enmities: [...enmities, enmity].slice(-ROSTER_LIMITS.perMember),
    }));
  };
}

const MISSES_A_GAME: Branch = [
  6,
  'misses the next game',
  ({ camp, hero }) => missGames(camp, hero.id, 1),
];

const dead = plain(
  11,
  'Dead',
  'He is struck off, and all that he carried is lost.',
  ({ camp, ctx, state, hero }) => {
    offerCorpse(camp, ctx, state, hero);
    camp.roster = dismiss(camp.roster, hero.id);
  },
);

const multiple: Injury = counted(
  16,
  'Multiple injuries',
  'He rolls D6 more times, re-rolling Dead, Captured and Multiple injuries.',
  (patient, rule) => {
    const { camp, ctx, hero } = patient;
    const times = ctx.dice.total(1, about(camp, rule, hero));
    for (let i = 0; i < times && findMember(camp, hero.id); i++)
      suffer(
        patient,
        rollInjury(patient, (injury) => ![dead, multiple, capture].includes(injury)),
      );
  },
);

const robbed = plain(
  36,
  'Robbed',
  'He loses all his weapons, armour and equipment.',
  ({ camp, hero }) => change(camp, hero.id, (now) => ({ equipment: giftsOf(now) })),
);

const capture = plain(61, 'Captured', 'His captors decide what becomes of him.', (patient) => {
  const { camp, ctx, state, hero } = patient;
  const captor = state.camps.find(
    ({ side, roster }) => side === enemySeat(patient) && roster.members.length > 0,
  );
  holdCaptive(camp, ctx, hero, captor);
});

const pits: Injury = plain(
  65,
  'Sold to the pits',
  'He must fight a Pit Fighter for his freedom.',
  (patient) => {
    const { camp, ctx, hero } = patient;
    const result = fightInThePits(camp, ctx, hero);
    if (result === 'won') {
      addGold(camp, 50);
      earn(camp, ctx, hero.id, 2, 'A win in the pits');
    } else if (result === 'lost') {
      change(camp, hero.id, ({ equipment }) => ({
        equipment: equipment.filter((id) => !isArms(wareOf(id))),
      }));
      suffer(
        patient,
        rollInjury(patient, ({ from }) => from <= 35),
      );
    }
  },
);

const TABLE: readonly Injury[] = [
  dead,
  multiple,
  plain(22, 'Leg wound', '-1 Movement, for good.', loses('M')),
  branching(
    23,
    'Arm wound',
    'On a 1 he loses the arm, and can use only a single one-handed weapon. Otherwise he misses the next game.',
    [1, 'loses the arm', lasting(INJURY_RULES.lostArm)],
    MISSES_A_GAME,
  ),
  branching(
    24,
    'Madness',
    'On 1-3 he suffers from stupidity from now on, and on 4-6 from frenzy.',
    [3, 'stupidity', lasting(INJURY_RULES.stupidity)],
    [6, 'frenzy', lasting(INJURY_RULES.frenzy)],
  ),
  branching(
    25,
    'Smashed leg',
    'On a 1 he never runs again, though he can charge. Otherwise he misses the next game.',
    [1, 'never runs again', lasting(INJURY_RULES.cannotRun)],
    MISSES_A_GAME,
  ),
  plain(26, 'Chest wound', '-1 Toughness, for good.', loses('T')),
  plain(
    31,
    'Blinded in one eye',
    '-1 Ballistic Skill, for good. If he loses the other eye he retires.',
    (patient, rule) => {
      const { camp, hero } = patient;
      if (hero.injuries.includes(rule.id)) camp.roster = discharge(camp.roster, hero);
      else loses('BS')(patient, rule);
    },
  ),
  plain(
    32,
    'Old battle wound',
    'Before every battle, he misses it on a roll of 1.',
    lasting(INJURY_RULES.oldBattleWound),
  ),
  plain(33, 'Nervous condition', '-1 Initiative, for good.', loses('I')),
  plain(34, 'Hand injury', '-1 Weapon Skill, for good.', loses('WS')),
  counted(
    35,
    'Deep wound',
    'He misses the next D3 games, and can do nothing meanwhile.',
    ({ camp, ctx, hero }, rule) => missGames(camp, hero.id, ctx.dice.d3(about(camp, rule, hero))),
  ),
  robbed,
  plain(41, 'Full recovery', 'He is none the worse.'),
  branching(
    56,
    'Bitter enmity',
    'From now on he hates: on 1-3 the Hero who felled him, or else the enemy leader; 4, that leader; 5, that warband; 6, every warband of its kind.',
    [
      3,
      'hates whoever felled him',
      hates((warband, _, warrior) => (warrior ? { warband, warrior } : { warband, leader: true })),
    ],
    [4, 'hates their leader', hates((warband) => ({ warband, leader: true }))],
    [5, 'hates their warband', hates((warband) => ({ warband }))],
    [6, 'hates all their kind', hates((_, list) => ({ list }))],
  ),
  capture,
  plain(62, 'Hardened', 'He is immune to fear from now on.', lasting(INJURY_RULES.hardened)),
  plain(64, 'Horrible scars', 'He causes fear from now on.', lasting(INJURY_RULES.horribleScars)),
  pits,
  plain(66, 'Survives against the odds', 'He earns 1 experience.', ({ camp, ctx, hero }, rule) =>
    earn(camp, ctx, hero.id, 1, rule.name),
  ),
];

function rollInjury(
  { camp, ctx, hero }: Patient,
  counts: (injury: Injury) => boolean = () => true,
): Injury {
  for (;;) {
    const roll =
      10 * ctx.dice.total(1, about(camp, seriousInjury, hero)) +
      ctx.dice.total(1, about(camp, units, hero));
    const injury = TABLE.findLast(({ from }) => from <= roll)!;
    if (counts(injury)) return injury;
    ctx.note(about(camp, again, hero, { injury: injury.rule.id }));
  }
}

function suffer(patient: Patient, injury: Injury): void {
  const { camp, ctx } = patient;
  const hero = memberOf(camp.roster, patient.hero.id);
  const guard = perkFor(camp, hero, 'guardedBy')?.guardedBy;
  const safe =
    [robbed, capture, pits].includes(injury) &&
    activeMembers(camp).some(({ kind }) => kind === guard);
  if (safe) ctx.note(about(camp, guarded, hero));
  else injury.suffer({ ...patient, hero });
}

export function rollSeriousInjury(patient: Patient): void {
  const { camp, ctx, hero } = patient;
  const injury = rollInjury(patient);
  const prompt = `${hero.name} has rolled ${injury.rule.name}, and may roll again.`;
  const rerolls =
    perkFor(camp, hero, 'injuryRoll')?.injuryRoll === 'reroll' &&
    agrees(
      camp,
      ctx,
      seriousInjury,
      prompt,
      ['Roll again', 'Keep it'],
      injury.from <= 36 || injury === capture,
    );
  suffer(patient, rerolls ? rollInjury(patient) : injury);
}
