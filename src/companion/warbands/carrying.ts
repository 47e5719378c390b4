import type { Battle, Warrior } from '../../mordheim/battle/battle.ts';
import {
  bearerOf,
  canCarry,
  drop,
  pickUp,
  type MarkerKind,
} from '../../mordheim/battle/markers.ts';
import type { Report } from '../../mordheim/battle/reports.ts';
import { has, specialRule } from '../../mordheim/battle/special.ts';
import { isSteady, namesOf, spotOf } from '../../mordheim/battle/warriors.ts';
import type { Marker } from '../../table/scene.ts';
import type { Notice } from '../guide.ts';

export function kindOf({ rule }: Marker): MarkerKind {
  return specialRule(rule) as MarkerKind;
}

export function nameInSentence({ name }: { readonly name: string }): string {
  return name.replace(/^(The|An?) /, (article) => article.toLowerCase());
}

/** The prizes of each kind. One is as good as another. */
function prizesOf({ markers }: Battle): Marker[][] {
  const kinds = new Set(markers.filter((marker) => kindOf(marker).prize).map(({ rule }) => rule));
  return [...kinds].map((id) => markers.filter(({ rule }) => rule === id));
}

/** Picking up and putting down prizes. */
export function carryingOf(battle: Battle, who: Warrior): Report[] {
  const isFit = canCarry(who) && isSteady(who) && !has(who, 'held');
  return prizesOf(battle).flatMap((prizes) => {
    const lying = isFit && prizes.find(({ bearer }) => !bearer);
    const borne = prizes.find(({ bearer }) => bearer === who.id);
    const reports: Report[] = [];
    if (lying) {
      reports.push({
        id: `take-${lying.rule}`,
        label: `Picks up ${nameInSentence(lying)}`,
        perform(ctx) {
          pickUp(battle, ctx, who, lying);
          // He has moved to it, and the `moved` hooks must hear of that.
          who.turn.setOutFrom = spotOf(who);
        },
      });
    }
    if (borne) {
      reports.push({
        id: `drop-${borne.rule}`,
        label: `Drops ${nameInSentence(borne)}`,
        perform: (ctx) => drop(battle, ctx, who, kindOf(borne)),
      });
    }
    return reports;
  });
}

export function prizeNotices(battle: Battle): Notice[] {
  return prizesOf(battle).map((prizes) => {
    const bearers = [...new Set(prizes.flatMap((prize) => bearerOf(battle, prize) ?? []))];
    const lying = prizes.filter(({ bearer }) => !bearer).length;
    const parts = [
      bearers.length > 0 && `With ${namesOf(bearers)}`,
      lying > 0 && (prizes.length > 1 ? `${lying} to be picked up` : 'Nobody has it'),
    ];
    return { label: prizes[0]!.name, value: parts.filter(Boolean).join('; ') };
  });
}
