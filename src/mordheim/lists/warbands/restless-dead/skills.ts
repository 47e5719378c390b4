import { choose } from '../../../../engine/context.ts';
import { AUTOMATIC } from '../../../../warhammer/charts.ts';
import { plainAttack } from '../../../battle/attack.ts';
import { setCounter } from '../../../battle/battle.ts';
import { addEffect, hasEffect } from '../../../battle/effects.ts';
import { fists } from '../../../battle/hands.ts';
import { suffer, takeHits } from '../../../battle/harm.ts';
import { enlist } from '../../../battle/muster.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { isSpell } from '../../../battle/spell.ts';
import { gainBy, gambit, isUsing } from '../../attacks.ts';
import { comradesOf, remember } from '../../belongings.ts';
import { ZOMBIE } from '../../creatures.ts';
import { blowsOf, skillList, special } from '../../define.ts';
import { cardOf } from '../../list.ts';
import { race } from '../../races.ts';
import { d3Hits, woundsLost } from '../../spells/patterns.ts';
import { around } from '../../spells/workings.ts';
import { isLifeless } from '../../weapons.ts';

const spent = special('corpse-bomb.spent', 'Blown apart', 'Nothing is left of it to raise.', {
  between: { destroyed: true },
});

const primed: SpecialRule = special(
  'corpse-bomb.primed',
  'Corpse bomb',
  'When it comes to fight it bursts, and everyone within D6" takes D3 Strength 4 hits.',
  {
    says: '{who} bursts, over so many inches',
    combatStarts(who, battle, ctx) {
      const victims = around(battle, who, ctx.dice.total(1, { rule: primed, who }));
      remember(who, spent);
      suffer(battle, ctx, who, 'outOfAction', undefined, primed);
      // It is past raising.
      who.place = 'lost';
      for (const victim of victims)
        takeHits(
          battle,
          ctx,
          plainAttack('hazard', primed, undefined, victim, 4),
          d3Hits(ctx)(victim),
        );
    },
  },
);

const corpseBomb: SpecialRule = special(
  'corpse-bomb',
  'Corpse Bomb',
  'Before a battle he may make one Zombie a bomb. When it charges or is charged it is destroyed, and everyone within D6" takes D3 Strength 4 hits. A warband has one at a time.',
  {
    ruling: 'It bursts as its combat begins. Which Zombie it is cannot be kept secret here.',
    needs: [primed, spent],
    beforeSetUp(who, battle, ctx) {
      const zombies = comradesOf(battle, who).filter(
        ({ card, summoned }) => card.kind === 'zombie' && !summoned,
      );
      if (zombies.length === 0 || zombies.some((zombie) => hasEffect(zombie, primed))) return;
      const { zombie } = choose(
        ctx,
        { side: who.side, rule: corpseBomb, prompt: 'Which Zombie is the corpse bomb?' },
        [
          { id: 'none', label: 'None', worth: 0, zombie: undefined },
          ...zombies.map((zombie) => ({
            id: zombie.id,
            label: zombie.card.name,
            worth: 1,
            zombie,
          })),
        ],
      );
      if (zombie) addEffect(battle, zombie, primed);
    },
  },
);

const deathspeaker: SpecialRule = special(
  'deathspeaker',
  'Deathspeaker',
  'D3 Zombies join the warband for each battle that he fights, over its greatest size.',
  {
    ruling: 'They add 10 to its rating, as two would, and do not count for Rout tests.',
    says: '{who} calls up Zombies',
    between: { rating: 10 },
    beforeSetUp(who, battle, ctx) {
      if (!battle.warriors.includes(who)) return;
      const count = ctx.dice.d3({ rule: deathspeaker, who });
      for (let i = 1; i <= count; i++)
        enlist(battle, who.owner, cardOf(ZOMBIE, `${who.card.name}’s Zombie ${i}`), true);
    },
  },
);

const wraithTouch: SpecialRule = special(
  'wraith-touch',
  'Wraith Touch',
  'He may give up his attacks for one with his bare hand, which wounds with no roll, though not the Undead or the Possessed. If it does, a Liche regains a lost Wound.',
  {
    ruling: 'As with any fist, the victim saves 1 better.',
    says: '{who} drinks the life of {whom}, and regains a Wound',
    ...gambit(
      () => wraithTouch,
      (who, whom, battle) =>
        isLifeless(whom) ? undefined : gainBy(wraithTouch, who, whom, battle),
    ),
    swings(swings, who, battle) {
      if (isUsing(wraithTouch, who, battle))
        swings.splice(0, Infinity, { weapon: TOUCH, onlyAt: (whom) => !isLifeless(whom) });
    },
    befalls(happening, who, _, ctx) {
      if (happening.kind !== 'wounds' || happening.attack.source !== TOUCH) return;
      if (happening.wounds.ordinary === 0 || !has(who, 'undead') || woundsLost(who) === 0) return;
      who.wounds++;
      ctx.note({ rule: wraithTouch, who, whom: happening.attack.victim });
    },
  },
);

const TOUCH = blowsOf(wraithTouch, {
  adjust(attack, who, battle) {
    fists.melee.adjust?.(attack, who, battle);
    attack.woundsOn = AUTOMATIC;
  },
});

/** The counter of the points that he adds to the spell in hand. The rule's own holds those that are left. */
const SPENDING = 'forbidden-rite/spending';

const empowered: SpecialRule = special(
  'forbidden-rite.power',
  'Stored power',
  'In this battle he has D3 + 1 points to add to his rolls to cast.',
  {
    says: '{who} gathers the power of his rite',
    between: { deed: (time) => time.battle && time.shed(empowered) },
    beforeSetUp(who, battle, ctx) {
      if (battle.warriors.includes(who))
        setCounter(who, empowered.id, 1 + ctx.dice.d3({ rule: empowered, who }));
    },
    befalls(happening, who, _, ctx) {
      if (happening.kind === 'hasCast') setCounter(who, SPENDING, 0);
      const left = who.counters[empowered.id] ?? 0;
      if (happening.kind !== 'casts' || left === 0) return;
      const options = Array.from({ length: left + 1 }, (_, points) => ({
        id: String(points),
        label: `+${points}`,
        worth: -Math.abs(points - 2),
        points,
      }));
      const prompt = `How much of his stored power does ${who.card.name} add to ${happening.spell.name}?`;
      const { points } = choose(ctx, { side: who.side, rule: empowered, prompt }, options);
      setCounter(who, SPENDING, points);
      setCounter(who, empowered.id, left - points);
    },
    modifies: (test, { counters }) => (isSpell(test) ? (counters[SPENDING] ?? 0) : 0),
  },
);

const forbiddenRite = special(
  'forbidden-rite',
  'Forbidden Rite',
  'Instead of looking for a rare item he may store D3 + 1 points, to add as he likes to his rolls to cast in the next battle.',
  {
    ruling:
      'He says how many before he rolls. A Liche who feeds upon magic performs the rite as well.',
    needs: [empowered],
    between: { errand: (time) => time.gain(empowered) },
  },
);

const summoner = special('summoner', 'Summoner', 'The warband may have one more warrior.', {
  ruling: 'A second Summoner adds nothing.',
  between: { warbandSize: 1 },
});

export const feedUponMagic: SpecialRule = special(
  'feed-upon-magic',
  'Feed upon magic',
  'Instead of looking for a rare item, he may consume D3 shards of wyrdstone for a lasting +1 Wound. If the warband has too few, they are lost for nothing.',
  {
    ruling: 'He cannot pass his maximum of 8.',
    says: '{who} feeds upon wyrdstone, and needs so many shards',
    between: {
      errand(time) {
        const { roster, member, rules } = time;
        if (rules.includes(forbiddenRite.id)) time.gain(empowered);
        if (roster.wyrdstone === 0 || member.profile.W >= LICHE.maximum.W) return;
        const shards = time.dice.d3(time.about(feedUponMagic));
        time.lose('wyrdstone', shards);
        if (shards <= roster.wyrdstone) time.changeProfile({ W: 1 });
      },
    },
  },
);

export const LICHE = race('restless-liche', '5 4 4 4 4 8 6 3 10');

export const restlessSkills = skillList('restless-dead', 'Restless Dead', [
  corpseBomb,
  deathspeaker,
  wraithTouch,
  forbiddenRite,
  summoner,
]);
