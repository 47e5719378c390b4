import { defineItem, type Weapon } from '../../../battle/equipment.ts';
import { heldBy } from '../../../battle/hands.ts';
import { easedOf } from '../../compulsions.ts';
import { item } from '../../define.ts';
import { ware } from '../../wares.ts';

const stiletto: Weapon = defineItem({
  id: 'stiletto',
  name: 'Stiletto',
  aka: ['Stiletto Blade'],
  explanation: 'It gives one more attack, and strikes at -1 Strength.',
  ruling: 'The extra attack is made with it, and every attack with it has the penalty.',
  cost: 20,
  melee: { grip: 'oneHand', adjust: (attack) => (attack.strength -= 1) },
  swings(swings, who) {
    if (heldBy(who).includes(stiletto.id)) swings.push({ weapon: stiletto });
  },
});

const venomRing = item('venom-ring', 'Venom ring', 20, 'He is immune to poison.', {
  traits: ['immuneToPoison'],
});

const FLIGHT = 16;

const magicCarpet = item(
  'magic-carpet',
  'Magic carpet',
  50,
  `He flies ${FLIGHT}" to move or to charge. No ground slows him, and he rises and drops with no test.`,
  {
    ruling:
      'It takes no passengers, and is not played as a mount. He rises where a man could climb.',
    profile: (profile) => ({ ...profile, M: FLIGHT }),
    runRate: 1,
    highestJump: FLIGHT,
    footing: (piece) => easedOf(piece, () => true),
    trials: () => [],
  },
);

const lamp = item(
  'lamp-of-the-djinn',
  'Lamp of the Djinn',
  50,
  'After a battle he may make three wishes. Each is a roll for something good, and then one for something bad.',
  { between: { wishes: 'lamp' } },
);

const paw = item(
  'monkeys-paw',
  'Monkey’s paw',
  50,
  'After a battle he may make three wishes: three rolls for something good, and one for something bad. It works three times. Left unused for two battles, it brings a bad roll.',
  { between: { wishes: 'paw' } },
);

/** What only his markets sell. */
export const FOREIGN_WARES = [stiletto, venomRing, magicCarpet, lamp, paw].map((each) =>
  ware(each, { notForSale: true }),
);
