import { expect, test, vi } from 'vitest';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session } from '../../src/session/index.ts';
import type { Game } from '../../src/web/game/game.ts';

vi.stubGlobal('matchMedia', () => ({ matches: false }));
// The screens ask their host for its modules as they load.
vi.stubGlobal('fetch', async () => Response.json([]));
const { toolWithHint } = await import('../../src/web/game/hint.tsx');
const { mordheim } = await import('../../src/web/game/mordheim/index.tsx');
const { regiments } = await import('../../src/web/game/fantasy/index.tsx');

const DECISIONS = 80;

test.each(catalogue.scenarios)(
  'a hint in $id is put in words, and gives its answer',
  (scenario) => {
    const seats = scenario.defaultForces.map((force) => ({ force, player: 'person' }));
    const session = Session.start({ scenario: scenario.id, seed: 1, seats }, catalogue);
    const game: Game = 'game' in session.state ? regiments : mordheim;
    for (let i = 0; i < DECISIONS && session.decision; i++) {
      const { decision, state: battle, scene, events } = session;
      const answer = session.suggest();
      const give = vi.fn();
      const draft = { ...game.blank, hint: { answer, reason: undefined } };
      const bench = {
        decision,
        battle,
        scene,
        events,
        draft,
        give,
        edit() {},
        whyNot: () => 'No.',
      };
      const { title, commit } = toolWithHint(game, bench).proposal!;
      expect(title).toMatch(/^Hint: \w/);
      expect(title).not.toMatch(/undefined|NaN|Leave it to/);
      commit!.run();
      expect(give).toHaveBeenCalledExactlyOnceWith(answer);
      session.answer(answer);
    }
  },
);
