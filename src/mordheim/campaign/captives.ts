import { definePart, defineRule } from '../../engine/rule.ts';
import { tagsOf } from '../lists/index.ts';
import { dismiss } from '../roster/edits.ts';
import { customOf, perksFrom, typeOf, wareOf } from '../roster/entries.ts';
import type { Member } from '../roster/roster.ts';
import { belongingsOf } from './belongings.ts';
import {
  about,
  addGold,
  agrees,
  pick,
  type Aftermath,
  type Camp,
  type CampContext,
} from './camp.ts';
import { earn } from './experience.ts';
import { mayPress, pressing, testWill } from './press-gang.ts';
import type { Transfer } from './transfer.ts';

export const captured = defineRule({
  id: 'SI-5',
  name: 'Captured',
  explanation:
    'His captors may ransom or exchange him, with his equipment. Or they keep the equipment and sell him for D6 × 5 gold crowns; Undead may make a Zombie of him, and the Possessed may sacrifice him for 1 experience to their leader.',
  ruling:
    'Captors from outside the campaign ask his hire cost as a ransom, and sell him if it is not paid.',
  outcomes: {
    ransomed: '{who} is ransomed for {gold} gold crowns',
    released: '{who} is let go',
    sold: '{who} is sold to slavers',
    zombie: '{who} is killed, and rises as a Zombie',
    sacrificed: '{who} is sacrificed',
    pressed: '{who} is pressed into the crew',
    pits: '{who} is sent to the pits',
    worked: '{who} is put to work',
    caged: '{who} is locked in a cage',
  },
});

const slavePrice = definePart(
  captured,
  'price',
  '{side|finds|find} a buyer, at five times the roll',
);

const toiling = definePart(captured, 'toil', '{who} digs for wyrdstone', {
  passed: 'and is worked to death',
  failed: 'and escapes',
});
const hardening = definePart(captured, 'escape', '{who} rolls for what he has learnt');

const RANSOM_STEP = 5;
const MAX_RANSOM = 200;
const FAIR_RANSOM = 50;

/** He answers in his captive's sequence, and what he gains is sent to him. */
interface Captor {
  readonly side: number;
  readonly list: string;
}

interface Verdict {
  readonly outcome: string;
  readonly gold?: number;
}

function paysRansom(
  camp: Camp,
  ctx: CampContext,
  hero: Member,
  gold: number,
  ruled = false,
): boolean {
  const prompt = `The ransom for ${hero.name} is ${gold} gold crowns.`;
  if (gold > camp.roster.gold || !agrees(camp, ctx, captured, prompt, ['Pay it', 'Refuse']))
    return false;
  addGold(camp, -gold);
  ctx.note({ ...about(camp, captured, hero, { gold }), outcome: 'ransomed', ruled });
  return true;
}

/** What is paid, or 0. */
function demandRansom(camp: Camp, ctx: CampContext, hero: Member, captor: Captor): number {
  const steps = Math.floor(Math.min(MAX_RANSOM, camp.roster.gold) / RANSOM_STEP);
  const sums = Array.from({ length: steps }, (_, i) => (i + 1) * RANSOM_STEP).map((gold) => ({
    id: String(gold),
    label: `${gold} gold crowns`,
    worth: -Math.abs(gold - FAIR_RANSOM),
  }));
  const gold = Number(
    pick(captor, ctx, captured, `What ransom do you ask for ${hero.name}?`, sums).id,
  );
  return paysRansom(camp, ctx, hero, gold) ? gold : 0;
}

function fateOfCaptive(camp: Camp, ctx: CampContext, hero: Member, captor: Captor): Verdict {
  const ways = customOf(captor, 'prisoners')?.prisoners;
  const prompt = `What becomes of ${hero.name}, the captive from ${camp.roster.name}?`;
  const sacrifice = { id: 'sacrificed', label: 'Sacrifice him, and keep his equipment', worth: 2 };
  if (customOf(captor, 'worksCaptives')) {
    const work = { id: 'worked', label: 'Work him for a shard of wyrdstone', worth: 3 };
    return { outcome: pick(captor, ctx, captured, prompt, [work, sacrifice]).id };
  }
  const options = [
    { id: 'released', label: 'Let him go, in exchange for a captive or a favour', worth: 0 },
    customOf(captor, 'arena')
      ? { id: 'pits', label: 'Make him fight in the pits', worth: 1 }
      : { id: 'sold', label: 'Sell him for D6 × 5 gold crowns, and keep his equipment', worth: 1 },
    ...(mayPress(captor, camp, hero) ? [{ id: 'pressed', label: pressing.name, worth: 2 }] : []),
    ...(ways === 'raise'
      ? [{ id: 'zombie', label: 'Make a Zombie of him, and keep his equipment', worth: 2 }]
      : []),
    ...(ways === 'sacrifice' ? [sacrifice] : []),
  ];
  if (camp.roster.gold >= RANSOM_STEP) {
    const ransom = {
      id: 'ransomed',
      label: 'Ask a ransom',
      worth: camp.roster.gold >= FAIR_RANSOM / 2 ? 3 : 0,
    };
    const { id } = pick(captor, ctx, captured, prompt, [ransom, ...options]);
    if (id !== ransom.id) return { outcome: id };
    const gold = demandRansom(camp, ctx, hero, captor);
    if (gold > 0) return { outcome: id, gold };
  }
  return { outcome: pick(captor, ctx, captured, prompt, options).id };
}

function priceOf(ctx: CampContext, captor: Captor, { outcome }: Verdict): Partial<Transfer> {
  if (outcome === 'sold') return { gold: 5 * ctx.dice.total(1, about(captor, slavePrice)) };
  if (outcome === 'worked') return { wyrdstone: 1 };
  return outcome === 'zombie' ? { zombies: 1 } : { experience: [{ member: null, points: 1 }] };
}

function trophiesOf(captor: Captor, { roster }: Camp, { outcome }: Verdict): string[] {
  const trophy = customOf(captor, 'trophy')?.trophy;
  return outcome === 'sacrificed' && trophy && tagsOf(roster.list).includes(trophy.tag)
    ? [trophy.item]
    : [];
}

/** What a seat keeps its captives as, if it had a cage in the battle. */
function cageOf({ outcome }: Aftermath, side: number): string | undefined {
  const noted = outcome.reports[side]?.fates.flatMap(({ aftermath }) => aftermath) ?? [];
  return perksFrom(noted).find(({ cages }) => cages)?.cages;
}

/** One model goes to a seat's cage, with his belongings. The caller strikes him off. `place` is his in the group. */
export function cage(
  ctx: CampContext,
  state: Aftermath,
  model: Member,
  to: number,
  place = 0,
): void {
  const { camp } = state;
  ctx.note({ ...about(camp, captured, model), outcome: 'caged' });
  if (!state.insiders.includes(to)) return;
  const gained = [...belongingsOf(camp.roster, model), cageOf(state, to) ?? ''].filter((id) =>
    wareOf(id),
  );
  const transfer = { reason: `The captive ${model.name}`, gained };
  state.sent = [...state.sent, { key: `${model.id}/${place}/${to}/caged`, to, transfer }];
}

/** `side` is the captors' seat. If they send him to the pits, `fight` plays that and gives their winnings. */
export function holdCaptive(
  ctx: CampContext,
  state: Aftermath,
  hero: Member,
  side: number,
  fight: () => Transfer | undefined,
): void {
  const { camp, insiders, outcome: battle } = state;
  if (cageOf(state, side)) {
    cage(ctx, state, hero, side);
    camp.roster = dismiss(camp.roster, hero.id);
    return;
  }
  const captor = insiders.includes(side) ? { side, list: battle.reports[side]!.list } : undefined;
  if (!captor && paysRansom(camp, ctx, hero, typeOf(camp.roster, hero).cost, true)) return;
  const verdict = captor ? fateOfCaptive(camp, ctx, hero, captor) : { outcome: 'sold' };
  const { outcome, gold } = verdict;
  const send = (transfer: Transfer): void => {
    const key = `${hero.id}/${side}/${outcome}/${transfer.gold ?? 0}`;
    state.sent = [...state.sent, { key, to: side, transfer }];
  };
  if (outcome === 'ransomed') return send({ reason: `The ransom for ${hero.name}`, gold });
  ctx.note({ ...about(camp, captured, hero), outcome, ruled: !captor });
  if (outcome === 'released') return;
  if (outcome === 'pits') {
    const winnings = fight();
    return winnings && send(winnings);
  }
  if (outcome === 'worked' && !ctx.dice.atLeast(2, about(camp, toiling, hero))) {
    earn(camp, ctx, hero.id, ctx.dice.d3(about(camp, hardening, hero)), 'An escape');
    return send({ reason: `The labour of ${hero.name}`, wyrdstone: 1 });
  }
  // A custom item's id means nothing on another roster.
  const gained = belongingsOf(camp.roster, hero).filter((id) => wareOf(id));
  camp.roster = dismiss(camp.roster, hero.id);
  if (!captor) return;
  const reason = `The captive ${hero.name}`;
  if (outcome === 'pressed') {
    const willingly = testWill(ctx, state, hero, side);
    return send({ reason, pressed: hero, willingly, gained: willingly ? [] : gained });
  }
  send({
    reason,
    gained: [...gained, ...trophiesOf(captor, camp, verdict)],
    ...priceOf(ctx, captor, verdict),
  });
}
