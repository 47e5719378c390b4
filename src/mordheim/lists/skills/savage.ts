import { setCounter } from '../../battle/battle.ts';
import { runOf } from '../../battle/movement.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { enemiesOf, within } from '../../battle/warriors.ts';
import { isAtLiberty, lengthenMove } from '../compulsions.ts';
import { blowsOf, special } from '../define.ts';
import { hatredOf } from '../hatreds.ts';
import { REROLLS_ROUTS } from '../resolve.ts';
import { changeSave } from '../weapons.ts';
import { thickSkull } from './elder-races.ts';

// The skills of Orcs and of Beastmen.

thickSkull('’Ard Ead');

const waaagh: SpecialRule = special('Waaagh!', 'He charges D3" farther.', {
  ruling:
    'It is rolled at the start of any turn in which an enemy might be in reach, and lengthens a failed charge too.',
  says: '{who} works himself up, for extra inches of charge',
  turnStarts(who, battle, ctx) {
    if (
      !isAtLiberty(battle, who) ||
      !enemiesOf(battle, who).some((enemy) => within(runOf(who) + 3, who, enemy))
    )
      return;
    const inches = ctx.dice.d3({ rule: waaagh, who });
    lengthenMove(who, inches);
    setCounter(who, waaagh.id, inches);
  },
  // The charges are over, and it adds nothing to any other move.
  compulsoryMoves(who) {
    lengthenMove(who, -(who.counters[waaagh.id] ?? 0));
    setCounter(who, waaagh.id, 0);
  },
});

special('’Ere We Go!', 'He takes no Fear test to charge.', { traits: ['chargesFearlessly'] });

special(
  'Da Cunnin’ Plan',
  'While he is on the table, failed Rout tests are re-rolled.',
  REROLLS_ROUTS,
);

special('Well ’Ard', '+1 to his armour save.', {
  defending: (attack) => changeSave(attack, 'well ’ard', 1),
});

special('’Eadbasher', 'Whoever his blows would knock down is stunned.', {
  attacking: (attack) => (attack.stuns = attack.kind === 'blow'),
});

special('Shaggy Hide', 'A 6+ save, which adds to any armour.', {
  defending: (attack) => changeSave(attack, 'shaggy hide', 1),
});

special('Mutant', 'He may buy one mutation.');

special('Fearless', 'He takes no Fear or All Alone tests.', {
  traits: ['immuneToFear', 'neverAlone'],
});

const hornedOne: SpecialRule = special(
  'Horned One',
  'On the turn he charges he makes one more attack, at his own Strength.',
  {
    swings(swings, { turn }) {
      if (turn.charged) swings.push({ weapon: HORNS });
    },
  },
);

const HORNS = blowsOf(hornedOne, {});

special(
  'Bellowing Roar',
  'While he is on the table, failed Rout tests are re-rolled.',
  REROLLS_ROUTS,
);

hatredOf('human', 'Manhater', 'human warbands');
