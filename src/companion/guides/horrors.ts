import { capitalised } from '../../engine/words.ts';
import { missileWeaponsOf } from '../../mordheim/battle/aiming.ts';
import type { Battle, Referee, Warrior } from '../../mordheim/battle/battle.ts';
import { hasEffect, removeEffect } from '../../mordheim/battle/effects.ts';
import { bearerOf, markersOf, removeMarker } from '../../mordheim/battle/markers.ts';
import { PHASES } from '../../mordheim/battle/scene.ts';
import { has, specialRule } from '../../mordheim/battle/special.ts';
import { isSteady, onTable } from '../../mordheim/battle/warriors.ts';
import { askOne } from '../../mordheim/real-table/asking.ts';
import { tell } from '../../mordheim/real-table/telling.ts';
import { caveIn, clearAway, digAt, mayDig } from '../../scenarios/horrors/cave-ins.ts';
import { isWyrmAbroad, releaseWyrm } from '../../scenarios/horrors/creatures.ts';
import { egg, eggOf, stirring, wakesWyrm } from '../../scenarios/horrors/egg.ts';
import { leaveMine, leaving, winning } from '../../scenarios/horrors/exits.ts';
import { explore, exploring } from '../../scenarios/horrors/exploring.ts';
import { horrors } from '../../scenarios/horrors/index.ts';
import { keg, kindle, powder } from '../../scenarios/horrors/kegs.ts';
import {
  beyond,
  openEdgesOf,
  pileAfter,
  tiles,
  tilesOf,
  unexplored,
} from '../../scenarios/horrors/mine.ts';
import { deploying, goingUnderground, openMine, postOf } from '../../scenarios/horrors/set-up.ts';
import {
  burning,
  canLightKegs,
  takeUpTorches,
  tools,
  torch,
} from '../../scenarios/horrors/tools.ts';
import { readLayout } from '../../table/layout.ts';
import type { Sketch } from '../../table/scene.ts';
import { middleOf, SIDE_NAMES, squareOf, TILE, tilePiece, type Tile } from '../../table/tiles.ts';
import { correction } from '../asking.ts';
import type { Deed } from '../guide.ts';
import { measure, STAND_OFF, type Plan } from '../plan.ts';
import { askMarker, carryingDeeds } from '../warbands/carrying.ts';
import { setOut, warbandGuide } from '../warbands/guide.ts';
import { isPlayersTurn, ROUT_REMINDER } from '../warbands/reminders.ts';

const GROUP = 'In the mine';
const ROLES = ['attacker', 'defender'];

function exploreFrom(battle: Battle, ctx: Referee, who: Warrior): void {
  const options = openEdgesOf(battle).map((opening, index) => ({
    id: String(index),
    label: `${SIDE_NAMES[opening.side]} of the ${opening.tile.kind}`,
    shows: { at: beyond(opening, TILE / 2), areas: [] } satisfies Sketch,
    opening,
  }));
  const prompt = `Which open edge does ${who.card.name} touch?`;
  explore(battle, ctx, who, askOne(ctx, prompt, options, exploring).opening);
}

function kegDeeds(battle: Battle, who: Warrior): Deed<Battle>[] {
  const kegs = markersOf(battle, keg).filter((each) => bearerOf(battle, each)?.place !== 'escaped');
  const flames = [
    ...(who.equipment.includes(torch.id) ? [{ item: torch, strength: who.profile.S }] : []),
    ...missileWeaponsOf(who)
      .filter((item) => canLightKegs(who, item))
      .map((item) => ({ item, strength: item.missile.strength ?? who.profile.S })),
  ];
  return (kegs.length > 0 ? flames : []).map(({ item, strength }) => ({
    id: `light-${item.id}`,
    label: 'Hits a keg',
    hint: `with his ${item.name.toLowerCase()}`,
    group: GROUP,
    perform: (ctx) =>
      kindle(battle, ctx, askMarker(battle, ctx, 'Which keg?', kegs), strength, who),
  }));
}

function deeds(battle: Battle, who: Warrior): Deed<Battle>[] {
  const caveIns = markersOf(battle, caveIn);
  const deed = (id: string, label: string, perform: Deed<Battle>['perform']): Deed<Battle> => ({
    id,
    label,
    group: GROUP,
    perform,
  });
  const offered = [
    openEdgesOf(battle).length > 0 &&
      deed('explore', 'Explores an open edge', (ctx) => exploreFrom(battle, ctx, who)),
    hasEffect(who, egg) &&
      deed('carry', 'Carries the egg on to a known tile', (ctx) => {
        // Only the players know which tile it is, and they place the Wyrm.
        if (!wakesWyrm(battle, ctx.dice, who)) return;
        releaseWyrm(battle, ctx, tilesOf(battle)[0]!, 1 - who.owner);
        tell(ctx, `${who.card.name} finishes his move if he can`);
      }),
    ...carryingDeeds(battle, who, egg, [GROUP, 'the egg']),
    ...carryingDeeds(battle, who, keg, [GROUP, 'a keg']),
    ...(isSteady(who) ? kegDeeds(battle, who) : []),
    caveIns.length > 0 &&
      mayDig(battle, who) &&
      deed('dig', 'Digs at a cave-in', (ctx) =>
        digAt(battle, ctx, askMarker(battle, ctx, 'Which cave-in?', caveIns), [who]),
      ),
    !who.fleeing && deed('leave', 'Leaves the mine', (ctx) => leaveMine(battle, ctx, who)),
  ];
  return who.posture === 'stunned' ? [] : offered.filter((each) => each !== false);
}

function tableDeeds(battle: Battle): Deed<Battle>[] {
  const things = battle.markers.filter(({ rule }) => rule !== unexplored.id);
  const remove = correction<Battle>('marker', 'Take something off the map', (ctx) => {
    const marker = askMarker(battle, ctx, 'What is not there?', things);
    const bearer = bearerOf(battle, marker);
    if (bearer) removeEffect(battle, bearer, specialRule(marker.rule));
    (marker.rule === caveIn.id ? clearAway : removeMarker)(battle, marker);
    return `taken off the map: ${marker.name}`;
  });
  return things.length > 0 ? [remove] : [];
}

function plan(battle: Battle): Plan {
  const laid = tilesOf(battle);
  const opening = readLayout(battle.options['opening']!) as Tile[];
  const known = laid.length > 0 ? laid : opening;
  const posts = battle.round === 0 ? battle.sides.map((_, side) => postOf(opening, side)) : [];
  const { x, y } = middleOf(postOf(opening, 0));
  const below = y + TILE / 2 + STAND_OFF / 2;
  return {
    grounds: known.flatMap((tile) => tilePiece(tile).grounds!),
    tiles: known.map(squareOf),
    zones: posts.map((tile, side) => ({ area: squareOf(tile), purpose: 'home', side })),
    measures: [measure(x - TILE / 2, below, x + TILE / 2, below)],
    labels: posts.map((tile, side) => ({
      ...middleOf(tile),
      text: capitalised(ROLES[side]!),
    })),
  };
}

export const horrorsGuide = warbandGuide({
  scenario: horrors,
  roles: ROLES,
  checklist: [
    { title: 'Lay the opening tiles', rules: [tiles] },
    { title: 'Hand out torches', rules: [tools, goingUnderground], perform: openMine },
    {
      title: 'Deploy',
      rules: [deploying],
      perform(battle, ctx) {
        setOut(battle.warriors);
        takeUpTorches(battle, ctx);
      },
    },
  ],
  conditions: [{ rule: burning }],
  reminders: [
    ROUT_REMINDER,
    {
      phase: PHASES.recovery,
      rule: burning,
      text: 'Those on fire try to put it out.',
      isPlayed: true,
    },
    {
      phase: PHASES.moves,
      rule: exploring,
      text: 'A warrior who touches an open edge explores: tap him.',
      when: (battle) => isPlayersTurn(battle) && openEdgesOf(battle).length > 0,
    },
    {
      phase: PHASES.moves,
      rule: stirring,
      text: 'The egg’s bearer rolls for each known tile that he enters.',
      when: (battle) => bearerOf(battle, eggOf(battle))?.side === battle.side,
    },
    {
      phase: PHASES.moves,
      rule: leaving,
      text: 'Taking the egg out of the mine wins.',
      when: (battle) => isPlayersTurn(battle) && eggOf(battle) !== undefined,
    },
    {
      phase: PHASES.moves,
      rule: tools,
      text: 'Animals fear a torch only while it is in a hand.',
      when: (battle) => onTable(battle).some((who) => has(who, 'animal')),
    },
    {
      phase: PHASES.shooting,
      rule: powder,
      text: 'Kegs may be lit or shot.',
      when: (battle) => markersOf(battle, keg).length > 0,
    },
    {
      phase: PHASES.combat,
      rule: caveIn,
      text: 'Those touching a cave-in may dig.',
      when: (battle) => markersOf(battle, caveIn).length > 0,
    },
  ],
  deeds,
  tableDeeds,
  notices(battle) {
    const pile = pileAfter(tilesOf(battle));
    const kinds = [...new Set(pile)].map((kind) => {
      const count = pile.filter((other) => other === kind).length;
      return `${count} ${kind}${count > 1 ? 's' : ''}`;
    });
    const { label, note = '' } = winning.meter!(0, battle)!;
    return [
      { label: 'Pile', value: kinds.join(', ') || 'Empty' },
      { label, value: note },
      ...(isWyrmAbroad(battle) ? [{ label: 'The Wyrm', value: 'On the table' }] : []),
    ];
  },
  plan,
});
