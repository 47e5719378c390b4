import { choose } from '../../../../engine/context.ts';
import { passesTest } from '../../../battle/leadership.ts';
import { has, rulesOf, type SpecialRule } from '../../../battle/special.ts';
import { isFreeToAct } from '../../../battle/warriors.ts';
import { comradesOf } from '../../belongings.ts';
import { item, special } from '../../define.ts';

export const inThePit = special(
  'in-the-pit',
  'In the pit',
  'Captives are never sold, but may be made to fight. If a captive loses, the warband gains his arms, 50 gold crowns and 2 experience. If he wins those are his, and on 4+ he goes free.',
  {
    ruling:
      'He fights the pit’s own champion, as one who is sold to the pits does, and the experience goes to the leader. Each time that the crowd keeps him he misses a game, and the next fight is settled at once.',
    between: { arena: true },
  },
);

export const evade: SpecialRule = special(
  'pursuer-evade',
  'Evade',
  'When he is charged he may test Initiative. If he passes, the charge fails.',
  {
    ruling: 'He must be on his feet and out of combat.',
    says: '{who} tests Initiative to evade {whom}',
    avoids(threat, who, ctx) {
      if (threat.kind !== 'contact' || !isFreeToAct(threat.battle, who)) return false;
      const prompt = `${threat.charger.card.name} charges ${who.card.name}.`;
      const { id } = choose(ctx, { side: who.side, rule: evade, prompt }, [
        { id: 'try', label: 'Try to evade', worth: 1 },
        { id: 'stand', label: 'Stand and fight', worth: 0 },
      ]);
      return id === 'try' && passesTest(ctx, who, { rule: evade, on: 'I', whom: threat.charger });
    },
  },
);

export const grudgeAgainstElves: SpecialRule = special(
  'grudge-against-elves',
  'Grudge against Elves',
  'If the warband hires an Elf, he leaves it.',
  {
    ruling: 'He stays out of the next battle, and is struck off after it unless the Elf has gone.',
    says: '{name} will not serve beside an Elf',
    beforeSetUp(who, battle, ctx) {
      if (!comradesOf(battle, who).some((each) => has(each, 'elf'))) return;
      ctx.note({ rule: grudgeAgainstElves, side: who.side, facts: { name: who.card.name } });
      battle.warriors = battle.warriors.filter((other) => other !== who);
    },
    between: {
      deed(slayer) {
        if (!rulesOf({ rules: slayer.comradesRules }).traits.has('elf')) return;
        slayer.note(slayer.about(grudgeAgainstElves, { name: slayer.member.name }));
        slayer.leave();
      },
    },
  },
);

export const trident = item(
  'trident',
  'Trident',
  15,
  'Can parry, and strikes first in the first round.',
  {
    ruling: 'As with a spear, only a shield or buckler goes in the other hand.',
    parry: 'blade',
    melee: { grip: 'shieldOrBuckler', priority: ({ locked }) => (locked ? undefined : 'first') },
  },
);
