import { createElement, Fragment } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import { orders, type Order, type Orders } from '../../src/fantasy/battle/orders.ts';
import type { TableScene } from '../../src/table/scene.ts';
import type { Preview } from '../../src/web/game/tool.ts';
import { ordersTool } from '../../src/web/game/fantasy/orders.ts';
import { CLEARED, type UnitDraft } from '../../src/web/game/fantasy/tool.ts';
import { advance, depths, staged } from '../fantasy/kit.ts';

const PAIRS = [
  ['3 bulls', 'bruiser', '10 troll-slayers'],
  ['3 bulls', 'butcher', '10 troll-slayers'],
  ['tyrant', 'bruiser', '10 troll-slayers'],
  ['10 troll-slayers', 'dragon-slayer', '3 bulls'],
];
const DRAFTS: Partial<UnitDraft>[] = [
  {},
  { reforming: true },
  { steps: [advance(2)] },
  { together: 'advance' },
];

test.each(PAIRS)(
  'in %s, a joined %s can be previewed at every stage and spot',
  (host, guest, enemy) => {
    for (const stage of ['charges', 'moves', 'magic', 'shooting'] as const) {
      const { battle } = staged([`${host} @24,30`, `${guest} @u1`], [`${enemy} @24,25`], {
        depths: true,
        stage,
        features: [['chasm', 24, 27.5, 12, 1.5]],
      });
      const decision: Orders = { kind: 'orders', stage, side: 0, rule: 'FB-MOVE-1', prompt: '' };
      const whyNot = (order: unknown) => {
        const plan = orders.review(battle, decision, order as Order);
        return plan instanceof Refusal ? plan.reason : undefined;
      };
      const scene = depths.scene(battle) as TableScene;
      const bench = { decision, battle, scene, events: [], edit() {}, give() {}, whyNot };
      const drawn = (...nodes: Preview['marks'][]) =>
        renderToStaticMarkup(createElement('svg', null, createElement(Fragment, null, ...nodes)));
      for (const more of DRAFTS) {
        const draft = { ...CLEARED, last: undefined, picked: ['u2'], ...more };
        const tool = ordersTool({ ...bench, draft });
        const aims = [undefined, ...battle.units].flatMap((model) =>
          [27.5, 34].map((y) => ({ at: { x: 27, y, z: 0 }, model })),
        );
        const dragged = ['advance', 'left', undefined].map((grip) =>
          tool.grab?.(aims[2], grip)?.({ x: 25, y: 27 }),
        );
        for (const preview of [tool.proposal, ...dragged, ...aims.map((aim) => tool.preview!(aim))])
          expect(drawn(tool.marks, tool.handles, preview?.marks, preview?.details)).not.toMatch(
            /NaN/,
          );
        if (stage === 'moves' && more.steps) {
          // His ghost has a base, and his warning is for him alone.
          expect(drawn(tool.proposal!.marks)).toMatch(/phantom-bases" d="M/);
          expect(drawn(tool.proposal!.details)).toContain('A failure <b>is fatal</b>');
        }
      }
    }
  },
);
