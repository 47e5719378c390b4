import { defineRule } from '../../engine/rule.ts';
import { removeModels } from '../roster/edits.ts';
import { perksFrom, perksOf, typeOf, type Perk } from '../roster/entries.ts';
import type { Member } from '../roster/roster.ts';
import { modelName } from '../roster/warband.ts';
import { about, findMember, missGames, type Camp, type Step, type CampContext } from './camp.ts';
import { cage } from './captives.ts';
import { lootTheDead } from './looting.ts';
import { rollForMounts } from './mounts.ts';
import type { Fate } from './outcome.ts';
import { dragAway } from './press-gang.ts';
import { rollSeriousInjury } from './serious-injuries.ts';

const recovering = defineRule({
  id: 'SI-2',
  name: 'Henchmen out of action',
  explanation:
    'Each Henchman or hired sword who was put out of action rolls a D6. On 1-2 he is struck off, with all that he carried; a Daemon on 1-3.',
  says: '{who} rolls to recover',
  outcomes: { passed: 'unharmed', failed: 'struck off' },
});

const gone = defineRule({
  id: 'SI-4',
  name: 'Gone for good',
  explanation:
    'A warrior who is lost or destroyed is struck off with all that he carried, and makes no roll.',
  says: '{who} is gone for good',
});

function survives(camp: Camp, ctx: CampContext, model: Member, perks: readonly Perk[]): boolean {
  const lostOn = Math.max(0, ...perks.map((perk) => perk.lostOn ?? 0)) || 2;
  const aid = camp.band.roster.members
    .flatMap((member) => perksOf(camp.band.roster, member))
    .find(({ daemonRecovery }) => daemonRecovery);
  const aided = aid && perks.some(({ id }) => id === 'daemon');
  const modifiers = aided ? [{ name: 'Plague Cart', value: aid.daemonRecovery! }] : [];
  return ctx.dice.atLeast(lostOn + 1, { ...about(camp, recovering, model), modifiers });
}

function mustRoll({ end }: Fate, perks: readonly Perk[]): boolean {
  const rolls = perks.map(({ injuryRoll }) => injuryRoll);
  return !rolls.includes('none') && (end === 'outOfAction' || rolls.includes('always'));
}

export const rollForCasualties: Step = (camp, ctx, state) => {
  for (const { id } of camp.band.roster.members) {
    const member = findMember(camp, id);
    if (!member) continue;
    const asHero = member.rank === 'hero' || typeOf(camp.roster, member).famous;
    const dead: number[] = [];
    for (const fate of camp.report.fates.filter(
      (each) => each.member === id && each.place < member.count,
    )) {
      const model = { ...member, name: modelName(member, fate.place) };
      const perks = [...perksOf(camp.roster, member), ...perksFrom(fate.aftermath)];
      if (perks.some(({ sickens }) => sickens)) missGames(camp, id, 1);
      if (fate.end === 'lost' || perks.some(({ destroyed }) => destroyed)) {
        ctx.note(about(camp, gone, model));
        dead.push(fate.place);
      } else if (fate.felledBy && perks.some(({ caged }) => caged)) {
        cage(ctx, state, model, fate.felledBy.side, fate.place);
        dead.push(fate.place);
      } else if (!mustRoll(fate, perks)) continue;
      else {
        const rolls = perks.some(({ injuryRoll }) => injuryRoll === 'twice') ? 2 : 1;
        for (let i = 0; i < rolls && !dead.includes(fate.place); i++) {
          const hero = findMember(camp, id);
          if (!hero) break;
          if (asHero) rollSeriousInjury({ camp, ctx, state, hero, fate });
          else if (!survives(camp, ctx, model, perks)) {
            dead.push(fate.place);
            lootTheDead(ctx, state, model, fate.place);
            dragAway(ctx, state, model, fate);
          }
        }
      }
    }
    if (dead.length > 0) camp.roster = removeModels(camp.roster, id, dead);
    rollForMounts(camp, ctx, member, dead);
  }
};
