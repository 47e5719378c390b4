import { definePart } from '../../../../engine/rule.ts';
import { sightOf } from '../../../../table/sight.ts';
import { whyNot } from '../../../battle/actions.ts';
import { stepApart } from '../../../battle/approach.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../../battle/battle.ts';
import { chanceToPass, passesTest } from '../../../battle/leadership.ts';
import { spaceOf } from '../../../battle/space.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { enemiesOf, isBeyondSight, isStanding, opponentsOf } from '../../../battle/warriors.ts';
import { skillList, special } from '../../define.ts';
import { hideInShadows } from '../../skills/stealth.ts';

const banditry: SpecialRule = special(
  'banditry',
  'Banditry',
  'Instead of looking for a rare item he may rob travellers. On 2+ he brings in D6+1 gold crowns; on a 1 he rolls for a serious injury.',
  {
    not: ['kind:huckster'],
    ruling: 'It cannot be combined with a con, so a Huckster does not learn it.',
    says: '{who} holds up a traveller',
    outcomes: { passed: 'and gets away with it', failed: 'and it goes badly wrong' },
    between: {
      errand(bandit) {
        if (bandit.dice.atLeast(2, bandit.about(banditry)))
          bandit.findGold(bandit.dice.total(1, bandit.about(purse)) + 1);
        else bandit.rollSeriousInjury();
      },
    },
  },
);

const purse = definePart(banditry, 'gold', '{who} empties the purse');

function jump(battle: Battle, ctx: Referee, who: Warrior): void {
  setCounter(who, jumpBack.id, battle.turn);
  if (!passesTest(ctx, who, { rule: jumpBack, on: 'I' }))
    return setCounter(who, OFF_BALANCE, battle.turn);
  const { moved, spent } = who.turn;
  const stepBack = (): void => stepApart(battle, ctx, who, opponentsOf(battle, who));
  spaceOf(ctx).move(`${who.card.name} jumps 1" clear`, stepBack, who);
  Object.assign(who.turn, { moved, spent });
  who.locked = false;
}

const OFF_BALANCE = 'jump-back.failed';

const jumpBack: SpecialRule = special(
  'jump-back',
  'Jump Back',
  'As his movement phase begins he may test Initiative to jump 1" out of combat, and then act as usual, even charging back in. If he fails he strikes last.',
  {
    says: '{who} tries to jump clear',
    feats(stage, who, battle, space) {
      if (stage !== 'charges' || who.counters[jumpBack.id] === battle.turn) return [];
      if (who.turn.charged || has(who, 'held')) return [];
      if (!space.allows(() => whyNot(battle, who, 'move') === 'in combat')) return [];
      // He has nothing to lose against a quicker enemy, and nothing to gain against a slower.
      const isSlower = opponentsOf(battle, who).some(({ profile }) => profile.I >= who.profile.I);
      const worth = isSlower ? 0.3 * chanceToPass(who, { rule: jumpBack, on: 'I' }) : -0.1;
      const perform = (ctx: Referee): void => jump(battle, ctx, who);
      return [{ id: jumpBack.id, rule: jumpBack, label: 'Jump back', worth, perform }];
    },
    priority: (priority, who, battle) =>
      who.counters[OFF_BALANCE] === battle.turn ? 'last' : priority,
  },
);

const bushwhacker = special(
  'bandit-sniper',
  'Bandit Sniper',
  'He stays hidden when he casts, or shoots anything but a blackpowder weapon.',
  {
    aka: ['Sniper'],
    traits: ['sniper'],
    handles: (missile) =>
      missile.family === 'blackpowder' ? missile : { ...missile, stealthy: () => true },
  },
);

function isInPlainView(battle: Battle, who: Warrior): boolean {
  return enemiesOf(battle, who).some((enemy) => {
    if (!isStanding(enemy) || isBeyondSight(battle, enemy, who)) return false;
    const { seen, scenery } = sightOf(battle.table, enemy, who, []);
    return seen && !scenery;
  });
}

const throwVoice: SpecialRule = special(
  'throw-voice',
  'Throw Voice',
  'When an enemy is near enough to find him hidden, he stays hidden on 4+.',
  {
    ruling:
      'He rolls once in each player’s turn. It is no help against one who sees the whole of him.',
    says: '{who} throws his voice',
    outcomes: { passed: 'and is not found', failed: 'and fools nobody' },
    avoids(threat, who, ctx) {
      if (threat.kind !== 'discovery' || isInPlainView(threat.battle, who)) return false;
      const { turn } = threat.battle;
      if (who.counters[throwVoice.id] === turn) return true;
      if (!ctx.dice.atLeast(4, { rule: throwVoice, who })) return false;
      setCounter(who, throwVoice.id, turn);
      return true;
    },
  },
);

export const banditSkills = skillList('bandit', 'Bandit', [
  banditry,
  hideInShadows,
  jumpBack,
  bushwhacker,
  throwVoice,
]);
