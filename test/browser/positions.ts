import type { Choice } from '../../src/engine/decision.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session, writeRecord } from '../../src/session/index.ts';

const GAMES = [
  { scenario: 'skirmish', options: { terrain: 'by-hand' } },
  { scenario: 'betrayal' },
  { scenario: 'horrors' },
  { scenario: 'wyrdstone-hunt' },
  { scenario: 'surprise-attack' },
  { scenario: 'into-the-depths' },
  { scenario: 'pitched-battle' },
];

/** Decisions with one name look alike on the screen. */
function nameOf({ decision, scene }: Session): string {
  const { kind, stage = '', options = [] } = decision as Choice & { stage?: string };
  const game = Object.keys(scene.regiments).length > 0 ? 'regiments' : 'warriors';
  const look = options.some(({ shows }) => shows) ? 'on the map' : options.length > 2 ? 'many' : '';
  return [game, kind, stage, look].filter(Boolean).join(' ');
}

/** A saved game at each kind of decision that comes up, with people in every seat. */
export function positions(): Map<string, string> {
  const found = new Map<string, string>();
  for (const game of GAMES) {
    const { defaultForces } = catalogue.scenarios.find(({ id }) => id === game.scenario)!;
    const seats = defaultForces.map((force) => ({ force, player: 'person' as const }));
    const session = Session.start({ ...game, seats, seed: 1 }, catalogue);
    while (session.decision && session.state.round < 5) {
      const name = nameOf(session);
      if (!found.has(name)) found.set(name, writeRecord(session.record()));
      const refusal = session.answer(session.suggest());
      if (refusal) throw new Error(refusal.reason);
    }
  }
  return found;
}
