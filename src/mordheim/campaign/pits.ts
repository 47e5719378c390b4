import { choose } from '../../engine/context.ts';
import { definePart, defineRule } from '../../engine/rule.ts';
import { freshTurn, type Battle, type Referee, type Warrior } from '../battle/battle.ts';
import { fightNextCombat } from '../battle/combat.ts';
import { attemptsOf, cast } from '../battle/magic.ts';
import { muster } from '../battle/muster.ts';
import { testFearOfCharger } from '../battle/psychology.ts';
import { openTurn, recoveryPhase } from '../battle/recovery.ts';
import { reachAll } from '../battle/special.ts';
import { recruit } from '../roster/edits.ts';
import { emptyRoster, type Member } from '../roster/roster.ts';
import { warbandOf } from '../roster/warband.ts';
import { about, type Camp, type CampContext } from './camp.ts';

const soldToThePits = defineRule({
  id: 'SI-6',
  name: 'The fighting pits',
  explanation:
    'He fights a Pit Fighter by the usual rules, rolling off for the charge. If he wins he gains 50 gold crowns and 2 experience. If he loses he rolls for an injury from 11 to 35 and, if he lives, comes home without weapons or armour.',
  ruling:
    'The charge always gets home and the two stay toe to toe, so no spell is cast that would part them. A fight that lasts 50 turns is called off.',
  outcomes: {
    won: '{who} wins in the pits',
    lost: '{who} loses in the pits',
    drawn: 'The crowd tires of {who}, and he goes home',
  },
});

const rollingToCharge = definePart(soldToThePits, 'opening', '{who} rolls for the charge');
/** It began a fight with no spells or psychology, which a stored sequence may hold. */
const rollingForBlows = definePart(soldToThePits, 'charge', rollingToCharge.says);
const casting = definePart(soldToThePits, 'spell');

const MAX_TURNS = 50;
const PIT = { width: 12, depth: 12, setting: 'streets', pieces: [] } as const;

/** Offers a caster the spells that would leave the two of them toe to toe. */
function offerSpells(battle: Battle, ctx: Referee, caster: Warrior): void {
  const options = [...attemptsOf(battle, caster)]
    .filter(({ spell }) => spell.aim !== 'spot' && !spell.parts)
    .map((attempt) => {
      const { spell, target } = attempt;
      const label = `Cast ${spell.name}${target === caster ? '' : ` at ${target.card.name}`}`;
      return { id: `${spell.id}/${target.id}`, label, worth: spell.worth(attempt), attempt };
    });
  const none = { id: 'nothing', label: 'Cast nothing', worth: 0.01, attempt: undefined };
  const asking = {
    side: caster.side,
    rule: casting,
    prompt: `What does ${caster.card.name} cast?`,
  };
  const best = [...options, none].sort((a, b) => b.worth - a.worth);
  const { attempt } = choose(ctx, asking, best);
  if (attempt) cast(ctx, attempt);
}

/** All of a turn that comes before the combat. */
function leadUp(battle: Battle, ctx: Referee, fighter: Warrior, other: Warrior): void {
  battle.stage = 'recovery';
  openTurn(battle, ctx);
  if (fighter.turn.charged) testFearOfCharger(battle, ctx, other, fighter);
  battle.stage = 'shooting';
  reachAll('shootingStarts', battle, ctx);
  offerSpells(battle, ctx, fighter);
  battle.stage = 'combat';
}

export function fightInThePits(
  camp: Camp,
  campCtx: CampContext,
  member: Member,
): 'won' | 'lost' | 'drawn' {
  const alone = { ...camp.roster, members: [{ ...member, gamesToMiss: 0 }] };
  const champion = recruit(emptyRoster('The pits', 'pits'), 'pit-fighter', 'The Pit Fighter');
  const warbands = [warbandOf(alone, camp.band.id), warbandOf(champion)];
  const battle = muster(warbands, PIT, [], camp.houseRules);
  const fighters = battle.warriors.filter(({ summoned }) => !summoned);
  const [hero, foe] = [fighters[0]!, fighters.at(-1)!];
  Object.assign(hero, { place: 'table', x: 6 - hero.radius, y: 6 });
  Object.assign(foe, { place: 'table', x: 6 + foe.radius, y: 6 });
  const ctx = campCtx.aside(battle, camp.side, (id) => (id === foe.id ? foe : hero).card.name);
  const blowsOnly = campCtx.isNext(rollingForBlows);
  const rule = blowsOnly ? rollingForBlows : rollingToCharge;
  const charger = ctx.dice.rollOff([hero, foe], (who) => ({ rule, who }));
  battle.stage = 'combat';
  while (hero.place === 'table' && foe.place === 'table' && battle.turn < MAX_TURNS) {
    battle.side = (charger.side + battle.turn++) % 2;
    for (const warrior of [hero, foe])
      Object.assign(warrior, { turn: freshTurn(), locked: battle.turn > 1 });
    charger.turn.charged = battle.turn === 1;
    const [fighter, other] = battle.side === hero.side ? [hero, foe] : [foe, hero];
    if (blowsOnly) recoveryPhase(battle, ctx, [fighter]);
    else leadUp(battle, ctx, fighter, other);
    fightNextCombat(battle, ctx);
    reachAll('turnEnds', battle, ctx);
  }
  const outcome = hero.place !== 'table' ? 'lost' : foe.place === 'table' ? 'drawn' : 'won';
  campCtx.note({ ...about(camp, soldToThePits, member), outcome, ruled: outcome === 'drawn' });
  return outcome;
}
