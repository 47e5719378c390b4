import type { Item } from '../../../battle/equipment.ts';
import { unbreakable } from '../../../battle/leadership.ts';
import { enlist } from '../../../battle/muster.ts';
import { immuneToPsychology } from '../../../battle/psychology.ts';
import { has } from '../../../battle/special.ts';
import type { Card } from '../../../battle/warband.ts';
import { comradesOf, useUp } from '../../belongings.ts';
import { item, special } from '../../define.ts';
import { idsOf } from '../../list.ts';
import { isWrecked } from '../../mounts/vehicle.ts';
import { defineWagon } from '../../mounts/wagons.ts';
import { profileFrom } from '../../races.ts';
import { nurglesRot } from './blessings.ts';

const wagon = defineWagon({
  id: 'plague-cart.wagon',
  name: 'Plague cart',
  cost: 0,
  explanation: 'Its Guardian drives it.',
  timber: '#7f9a3c',
});

const guardian = special(
  'plague-cart.guardian',
  'Guardian',
  'He is part of the cart: he never leaves it, and nothing hurts him unless it is wrecked. He fights unarmed with no penalty.',
  {
    traits: ['riding:bonded', 'daemon', 'naturalWeapons', 'noExperience', 'neverTestsForRout'],
    avoids: ({ kind }) => kind === 'injury',
  },
);

const CART: Card = {
  name: 'The Plague Cart',
  kind: 'plague-cart',
  title: 'Plague Cart',
  rank: 'henchman',
  profile: profileFrom('4 3 0 3 3 1 3 1 10'),
  equipment: [wagon.id, nurglesRot.id],
  rules: idsOf([guardian, unbreakable, immuneToPsychology]),
};

export const plagueCart: Item = item(
  'plague-cart',
  'Plague cart',
  120,
  'A wagon, driven by a Guardian (WS3 S3 I3 A1) whose blows carry Nurgle’s Rot. The warband may have two more warriors. Its Daemons re-roll their test when it routs, and add 1 to their roll when put out of action.',
  {
    ruling:
      'It does not count for Rout tests. If it is wrecked it is lost on 1-2, like a Henchman.',
    needs: [wagon],
    between: { warbandSize: 2, daemonRecovery: 1 },
    says: '{who} looks over the wreck of the Plague Cart',
    outcomes: { passed: 'it can be mended', failed: 'it is firewood' },
    beforeSetUp(owner, battle) {
      const band = comradesOf(battle, owner);
      if (band.length > 0 && !band.some((each) => has(each, 'riding:bonded')))
        enlist(battle, owner.owner, CART, true);
    },
    afterBattle(who, battle, ctx) {
      const cart = comradesOf(battle, who).find((each) => has(each, 'riding:bonded'));
      if (cart && isWrecked(cart) && !ctx.dice.atLeast(3, { rule: plagueCart, who }))
        useUp(who, plagueCart);
    },
  },
);
