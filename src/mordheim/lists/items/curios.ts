import { choose } from '../../../engine/context.ts';
import { definePart } from '../../../engine/rule.ts';
import { leadershipTest } from '../../../warhammer/tests.ts';
import { missileWeaponsOf } from '../../battle/aiming.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../battle/battle.ts';
import { allAlone } from '../../battle/breaking.ts';
import { addEffect, removeEffect } from '../../battle/effects.ts';
import type { Item } from '../../battle/equipment.ts';
import { passesTest } from '../../battle/leadership.ts';
import { defineHatred } from '../../battle/psychology.ts';
import { spaceOf } from '../../battle/space.ts';
import type { Threat } from '../../battle/hooks.ts';
import { has, type SpecialRule } from '../../battle/special.ts';
import { enemiesOf, isFreeToAct, warriorsOf, within } from '../../battle/warriors.ts';
import { hasUsedUp, remember, useUp } from '../belongings.ts';
import { item, special } from '../define.ts';
import { tagsOf } from '../known.ts';
import { ONE_REROLL } from '../luck.ts';

// The miscellaneous equipment of the Annual and of Empire in Flames.

export function luckyThing(id: string, name: string): Item {
  const charm: Item = item(
    id,
    name,
    10,
    'Once a battle he re-rolls one of his own rolls. If he has not, and searches afterwards, one exploration die may be re-rolled.',
    {
      ...ONE_REROLL,
      afterBattle(who) {
        if (who.counters[charm.id]) remember(who, charm);
      },
      between: {
        deed(time) {
          const { battle } = time;
          if (battle && !battle.isOutOfAction && !battle.aftermath.includes(charm.id))
            time.guide('reroll');
        },
      },
    },
  );
  return charm;
}

export const rabbitsFoot = luckyThing('rabbits-foot', 'Rabbit’s foot');

export const pendulum: Item = item(
  'wyrdstone-pendulum',
  'Wyrdstone pendulum',
  25,
  'If he searches after a battle and passes a Leadership test, one exploration die may be re-rolled.',
  {
    says: '{who} tests Leadership to swing the pendulum',
    between: {
      deed(time) {
        if (time.battle?.isOutOfAction !== false) return;
        if (leadershipTest(time.dice, time.member.profile.Ld, time.about(pendulum)))
          time.guide('reroll');
      },
    },
  },
);

export const tarotCards: Item = item(
  'tarot-cards',
  'Tarot cards',
  50,
  'Once for each battle he may test Leadership. If he passes, one exploration die may be moved by 1, even if he was put out of action. If he fails by 3 or more he misses a game.',
  {
    ruling:
      'He reads them just before the warband explores, so the game that he misses is the next.',
    says: '{who} reads the cards',
    between: {
      deed(time) {
        const { name, profile } = time.member;
        const { id } = time.choose(tarotCards, `Does ${name} read his tarot cards?`, [
          { id: 'read', label: 'Read them', worth: profile.Ld - 7.5 },
          { id: 'leave', label: 'Leave them', worth: 0 },
        ]);
        if (id === 'leave') return;
        const over = time.dice.total(2, time.about(tarotCards)) - profile.Ld;
        const outcome = over <= 0 ? 'insight' : over < 3 ? 'nothing' : 'doom';
        time.note({ ...time.about(portent), outcome });
        if (outcome === 'insight') time.guide('nudge');
        if (outcome === 'doom') time.missGames(1);
      },
    },
  },
);

const portent = definePart(tarotCards, 'portent', '{who} looks at what he has turned up', {
  insight: 'an insight',
  nothing: 'nothing of use',
  doom: 'doom, and he will miss the next game',
});

export const opulentCoach = item(
  'opulent-coach',
  'Opulent coach',
  250,
  'The leader has +3 on his rolls to find rare items. It takes no part in a battle.',
  { between: { rarity: 3 } },
);

export const lockPicks = item(
  'lock-picks',
  'Lock picks',
  15,
  'He opens a locked door on an Initiative test, and leaves it fit to be locked again.',
  { playedAtTable: true },
);

export const banner = item(
  'banner',
  'Banner',
  10,
  'It takes one hand. Friends within 12" re-roll failed All Alone tests.',
  { arms: -1, aura: 12, rerolls: (test) => test === allAlone },
);

const ABOMINATIONS = ['chaos', 'dark-elf', 'orc', 'goblin', 'clergy'];
const PRICED: Partial<Item> = { cost: 100 };

export const hammerOfWitches = defineHatred(
  {
    id: 'hammer-of-witches',
    name: 'Hammer of Witches',
    whom: 'the warbands of Chaos, Skaven, Dark Elves, greenskins and Sisters of Sigmar, and all Daemons',
  },
  (enemy, { sides }) =>
    has(enemy, 'daemon') ||
    tagsOf(sides[enemy.owner]?.list ?? '').some((tag) => ABOMINATIONS.includes(tag)),
  PRICED,
) as Item;

/** No test is likely with the enemy farther off, and an offer would stop every turn for an answer. */
const EARSHOT = 18;

/** A war horn, or what a list has in its place. `ruling` comes before that of them all. */
export function hornLike(id: string, name: string, cost: number, ruling = ''): Item {
  const heartened: SpecialRule = special(`${id}.sounded`, name, '+1 Leadership.', {
    traits: ['horn:heartened'],
    profile: (profile) => ({ ...profile, Ld: Math.min(10, profile.Ld + 1) }),
    turnEnds(who, battle) {
      if (who.side !== battle.side) removeEffect(battle, who, heartened);
    },
  });
  const isUnblown = (who: Warrior): boolean => !who.counters[id] && !has(who, 'horn:heartened');
  const sound = (battle: Battle, ctx: Referee, who: Warrior): void => {
    setCounter(who, id, 1);
    for (const friend of warriorsOf(battle, who.side)) addEffect(battle, friend, heartened);
    ctx.note({ rule, who });
  };
  const explanation =
    'Once a battle, at the start of a turn or just before a Rout test, it gives the warband +1 Leadership.';
  const rule: Item = item(id, name, cost, explanation, {
    ruling:
      `${ruling} It is sounded in his own turn, with an enemy within ${EARSHOT}" or for a Rout test, and lasts through the enemy’s turn that follows. He must not be stunned.`.trim(),
    says: `{who} heartens the warband (${name})`,
    feats(stage, who, battle, space) {
      if (stage !== 'charges' || !isUnblown(who)) return [];
      const isNear = (): boolean =>
        enemiesOf(battle, who).some((enemy) => within(EARSHOT, who, enemy));
      if (!space.allows(() => !battle.begun && isNear())) return [];
      const perform = (ctx: Referee): void => sound(battle, ctx, who);
      return [{ id, rule, label: `Sound the ${name}`, worth: 0, perform }];
    },
    befalls({ kind }, who, battle, ctx) {
      if (kind !== 'wavers' || who.posture === 'stunned' || !isUnblown(who)) return;
      const prompt = `${name}: does ${who.card.name} use it, for +1 on the Rout test?`;
      const answer = choose(ctx, { side: who.side, rule, prompt }, [
        { id: 'use', label: 'Sound it', worth: 1 },
        { id: 'keep', label: 'Keep it', worth: 0 },
      ]);
      if (answer.id === 'use') sound(battle, ctx, who);
    },
  });
  return rule;
}

export const warHorn = hornLike('war-horn', 'War horn', 30);

/** By the roll. */
const FARTHER: readonly SpecialRule[] = [1, 2, 3, 4, 5, 6].map((inches) => {
  const rule: SpecialRule = special(
    `telescope.${inches}`,
    `Telescope, +${inches}"`,
    `+${inches}" to the range of his missile weapons in this turn.`,
    {
      handles: (missile) =>
        missile.sweeps ? missile : { ...missile, range: missile.range + inches },
      turnEnds: (who, battle) => removeEffect(battle, who, rule),
    },
  );
  return rule;
});

export const telescope: Item = item(
  'telescope',
  'Telescope',
  75,
  'Each turn he adds D6" to the range of his missile weapons. He finds the hidden at three times the usual distance.',
  {
    ruling: 'It does nothing for a blunderbuss.',
    says: '{who} rolls for the inches that his telescope adds',
    spotRate: 3,
    shootingStarts(who, battle, ctx) {
      if (who.side !== battle.side || missileWeaponsOf(who).length === 0) return;
      if (who.turn.barred.shoot !== null || who.posture !== 'standing') return;
      addEffect(battle, who, FARTHER[ctx.dice.total(1, { rule: telescope, who }) - 1]!);
    },
  },
);

type Contact = Extract<Threat, { kind: 'contact' }>;

/** The hooks of something that is thrown, once, at a charger. `stops` is true if his charge fails. */
function againstACharge(
  rule: () => Item,
  worth: (charge: Contact) => number,
  stops: (charge: Contact, ctx: Referee) => boolean,
): Partial<Item> {
  return {
    avoids(threat, who, ctx) {
      if (threat.kind !== 'contact' || hasUsedUp(who, rule())) return false;
      if (!isFreeToAct(threat.battle, who)) return false;
      const prompt = `${threat.charger.card.name} is charging ${who.card.name}.`;
      const { id } = choose(ctx, { side: who.side, rule: rule(), prompt }, [
        { id: 'use', label: `Throw the ${rule().name.toLowerCase()}`, worth: worth(threat) },
        { id: 'keep', label: 'Not now', worth: 0 },
      ]);
      if (id === 'keep') return false;
      useUp(who, rule());
      return stops(threat, ctx);
    },
    reports(who) {
      const { id, name, explanation } = rule();
      const perform = (ctx: Referee): void => {
        useUp(who, rule());
        spaceOf(ctx).tell(explanation);
      };
      return hasUsedUp(who, rule())
        ? []
        : [{ id, label: `Throws the ${name.toLowerCase()}`, group: name, perform }];
    },
  };
}

export const caltrops: Item = item(
  'caltrops',
  'Caltrops',
  15,
  'Once, when he is charged, they take D6" off the charger’s reach. If he then falls short, it is a failed charge.',
  {
    ruling: 'He must be on his feet and out of combat.',
    says: '{who} rolls for the inches that he loses to the caltrops',
    ...againstACharge(
      () => caltrops,
      ({ spare }) => 4 - spare,
      ({ charger: who, spare }, { dice }) => dice.total(1, { rule: caltrops, who }) > spare,
    ),
  },
);

export const flashPowder: Item = item(
  'flash-powder',
  'Flash powder',
  25,
  'Once, when he is charged, the charger must pass an Initiative test or it is a failed charge.',
  {
    ruling: 'He must be on his feet and out of combat.',
    says: '{who} tests Initiative to shield his eyes from the flash powder',
    ...againstACharge(
      () => flashPowder,
      () => 1,
      ({ charger }, ctx) => !passesTest(ctx, charger, { rule: flashPowder, on: 'I' }),
    ),
  },
);
