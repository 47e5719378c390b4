import { definePart, defineRule } from '../../engine/rule.ts';
import { INJURY_RULES } from '../lists/index.ts';
import { isArms, isGift } from '../roster/access.ts';
import { dismiss } from '../roster/edits.ts';
import { perksFrom, perksOf, wareOf } from '../roster/entries.ts';
import { convalescent } from '../roster/marks.ts';
import { memberOf } from '../roster/roster.ts';
import { belongingsOf } from './belongings.ts';
import {
  about,
  activeMembers,
  addGain,
  addGold,
  agrees,
  change,
  changeProfile,
  findMember,
  missGames,
  perkFor,
} from './camp.ts';
import { captured, holdCaptive } from './captives.ts';
import { earn } from './experience.ts';
import {
  branching,
  counted,
  enemySeat,
  hates,
  lasting,
  MISSES_A_GAME,
  plain,
  wound,
  type Injury,
  type Patient,
} from './injury.ts';
import { lootTheDead } from './looting.ts';
import { fightInThePits } from './pits.ts';
import type { Transfer } from './transfer.ts';

export const seriousInjury = defineRule({
  id: 'SI-3',
  name: 'Serious injuries',
  explanation:
    'A Hero who was put out of action rolls D66: one die for the tens, and one for the units. Losses from repeated injuries add up, down to 0.',
  ruling:
    'Missed games add up too. If no enemy felled him, the opposing warband and its leader are to blame.',
  says: '{who} rolls for the tens of a serious injury',
});

const units = definePart(seriousInjury, 'units', '{who} rolls the units');
const again = definePart(
  seriousInjury,
  'again',
  '“{injury}” does not count here, so {who} rolls again',
);
const guarded = definePart(
  seriousInjury,
  'guarded',
  '{who} is kept safe by his beast, and recovers',
);

const absorbed = definePart(
  seriousInjury,
  'absorbed',
  'The blow may have struck the {item} of {who}',
  {
    passed: 'it has, and he is unhurt',
    failed: 'it has not',
  },
);

const dead = plain(11, 'Dead', 'He is struck off, and all that he carried is lost.', (patient) => {
  const { camp, ctx, state, hero } = patient;
  lootTheDead(ctx, state, hero);
  state.dead = [...state.dead, { hero, by: enemySeat(patient) }];
  camp.roster = dismiss(camp.roster, hero.id);
});

const multiple: Injury = counted(
  16,
  'Multiple injuries',
  'He rolls D6 more times, re-rolling Dead, Captured and Multiple injuries.',
  '{who} has multiple injuries, and rolls for how many',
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
  ({ camp, hero }) =>
    change(camp, hero.id, (now) => ({
      equipment: now.equipment.filter((id) => isGift(wareOf(id)) || wareOf(id)?.bound),
    })),
);

const capture: Injury = plain(
  61,
  'Captured',
  'His captors decide what becomes of him.',
  (patient) =>
    holdCaptive(patient.ctx, patient.state, patient.hero, enemySeat(patient), () =>
      fightAsCaptive(patient),
    ),
);

const PURSE = { gold: 50, points: 2, reason: 'A win in the pits' };

function fight(patient: Patient): ReturnType<typeof fightInThePits> {
  const { camp, ctx, hero } = patient;
  const result = fightInThePits(camp, ctx, hero);
  if (result === 'won') {
    addGold(camp, PURSE.gold);
    earn(camp, ctx, hero.id, PURSE.points, PURSE.reason);
  } else if (result === 'lost') {
    change(camp, hero.id, ({ equipment }) => ({
      equipment: equipment.filter((id) => !isArms(wareOf(id))),
    }));
    suffer(
      patient,
      rollInjury(patient, ({ from }) => from <= 35),
    );
  }
  return result;
}

const crowd = definePart(captured, 'crowd', 'The crowd gives its verdict on {who}', {
  passed: 'he goes free',
  failed: 'he misses a game, and fights again',
});

/** He fights until he loses or is freed. Gives his captors' winnings, if he loses. */
function fightAsCaptive(patient: Patient): Transfer | undefined {
  const { camp, ctx, hero } = patient;
  const { gold, points, reason } = PURSE;
  for (let result; (result = fight(patient)) !== 'lost'; missGames(camp, hero.id, 1))
    if (result === 'drawn' || ctx.dice.atLeast(4, about(camp, crowd, hero))) return undefined;
  const gained = belongingsOf(camp.roster, hero).filter((id) => isArms(wareOf(id)));
  return { reason, gold, gained, experience: [{ member: null, points }] };
}

const pits: Injury = plain(
  65,
  'Sold to the pits',
  'He must fight a Pit Fighter for his freedom.',
  fight,
);

const TABLE: readonly Injury[] = [
  dead,
  multiple,
  wound(22, 'M'),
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
  wound(26, 'T'),
  wound(31, 'BS'),
  plain(
    32,
    'Old battle wound',
    'Before every battle, he misses it on a roll of 1.',
    lasting(INJURY_RULES.oldBattleWound),
  ),
  wound(33, 'I'),
  wound(34, 'WS'),
  counted(
    35,
    'Deep wound',
    'He misses the next D3 games, and can do nothing meanwhile.',
    '{who} has a deep wound, and rolls for the games that he misses',
    ({ camp, ctx, hero }, rule) => {
      missGames(camp, hero.id, ctx.dice.d3(about(camp, rule, hero)));
      addGain(camp, hero.id, convalescent.id);
    },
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
  const limb = perksOf(camp.roster, hero).find(({ absorbs }) => absorbs?.includes(injury.from));
  if (safe) ctx.note(about(camp, guarded, hero));
  else if (limb && ctx.dice.atLeast(4, about(camp, absorbed, hero, { item: limb.id }))) return;
  else if (!paysInWounds({ ...patient, hero }, injury)) injury.suffer({ ...patient, hero });
}

const cheatingDeath = definePart(
  seriousInjury,
  'cheated',
  '{who} rolls for the Wounds that death costs him',
);
const paid = definePart(
  seriousInjury,
  'paid',
  '{who} gives up {wounds|Wound|Wounds} for good, and is spared “{injury}”',
);

/** Full recovery, Hardened, Horrible scars and Survives against the odds. */
const HARMLESS = [41, 62, 64, 66];

function paysInWounds({ camp, ctx, hero }: Patient, injury: Injury): boolean {
  if (!perkFor(camp, hero, 'paysInWounds') || HARMLESS.includes(injury.from) || hero.profile.W < 2)
    return false;
  const wounds = injury === dead ? ctx.dice.d3(about(camp, cheatingDeath, hero)) : 1;
  const prompt = `${hero.name} has rolled ${injury.rule.name}, and may lose a Wound for good instead.`;
  const pays =
    injury === dead
      ? wounds < hero.profile.W
      : agrees(
          camp,
          ctx,
          seriousInjury,
          prompt,
          ['Lose a Wound', 'Take the result'],
          [multiple, capture, pits].includes(injury),
        );
  if (!pays) return false;
  changeProfile(camp, hero.id, { W: -wounds });
  ctx.note(about(camp, paid, hero, { wounds, injury: injury.rule.id }));
  return true;
}

export function rollSeriousInjury(patient: Patient): void {
  const { camp, ctx, hero, fate } = patient;
  const lives = perksFrom(fate.aftermath).some(({ injuryRoll }) => injuryRoll === 'lives');
  const counts = (injury: Injury): boolean => !lives || injury !== dead;
  const injury = rollInjury(patient, counts);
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
  suffer(patient, rerolls ? rollInjury(patient, counts) : injury);
}
