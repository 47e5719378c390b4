import { definePart, defineRule } from '../../engine/rule.ts';
import { freshTurn } from '../battle/battle.ts';
import { fightNextCombat } from '../battle/combat.ts';
import { muster } from '../battle/muster.ts';
import { recoveryPhase } from '../battle/recovery.ts';
import { recruit } from '../roster/edits.ts';
import { emptyRoster, type Member } from '../roster/roster.ts';
import { warbandOf } from '../roster/warband.ts';
import { about, type Camp, type Steward } from './camp.ts';

const soldToThePits = defineRule({
  id: 'SI-6',
  name: 'The fighting pits',
  explanation:
    'He fights a Pit Fighter, rolling off for the charge. If he wins he gains 50 gold crowns and 2 experience. If he loses he rolls for an injury from 11 to 35 and, if he lives, comes home without weapons or armour.',
  ruling:
    'It is close combat and nothing else. Results above 35 are rolled again. A fight that lasts 50 turns is called off.',
  outcomes: {
    won: '{who} wins in the pits',
    lost: '{who} loses in the pits',
    drawn: 'The crowd tires of {who}, and he goes home',
  },
});

const rollingToCharge = definePart(soldToThePits, 'charge', '{who} rolls for the charge');

const MAX_TURNS = 50;
const PIT = { width: 12, depth: 12, setting: 'streets', pieces: [] } as const;

export function fightInThePits(
  camp: Camp,
  steward: Steward,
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
  const ctx = steward.aside(battle, camp.side, (id) => (id === foe.id ? foe : hero).card.name);
  const charger = ctx.dice.rollOff([hero, foe], (who) => ({ rule: rollingToCharge, who }));
  battle.stage = 'combat';
  while (hero.place === 'table' && foe.place === 'table' && battle.turn < MAX_TURNS) {
    battle.side = (charger.side + battle.turn++) % 2;
    for (const warrior of [hero, foe])
      Object.assign(warrior, { turn: freshTurn(), locked: battle.turn > 1 });
    charger.turn.charged = battle.turn === 1;
    recoveryPhase(battle, ctx, [battle.side === hero.side ? hero : foe]);
    fightNextCombat(battle, ctx);
  }
  const outcome = hero.place !== 'table' ? 'lost' : foe.place === 'table' ? 'drawn' : 'won';
  steward.note({ ...about(camp, soldToThePits, member), outcome });
  return outcome;
}
