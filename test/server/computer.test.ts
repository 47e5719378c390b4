import { expect, test } from 'vitest';
import { choose } from '../../src/engine/context.ts';
import type { Choice } from '../../src/engine/decision.ts';
import { findRule } from '../../src/engine/rule.ts';
import type { Scenario } from '../../src/engine/scenario.ts';
import { intercepting } from '../../src/mordheim/battle/interception.ts';
import { standingChoicesFor } from '../../src/online/standing.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session, type Catalogue } from '../../src/session/index.ts';
import { scratchFolder } from '../cli/run.ts';
import { race as plain, type Race } from '../session/toy.ts';
import { openClub, race, races, started } from './club.ts';
import { playOn, settle, type Player } from './player.ts';

const data = scratchFolder();

/** A race in which the other runner may step in after every stride. */
function withInterception(resigns = false): Catalogue {
  const step: Scenario<Race>['step'] = (state, ctx) => {
    if (state.round > 0) {
      const asking = { rule: intercepting, prompt: 'Go?' };
      choose(ctx, { ...asking, side: state.turn }, [
        { id: 'go', label: 'Go' },
        { id: 'walk', label: 'Walk' },
      ]);
      choose(ctx, { ...asking, side: 1 - state.turn }, [
        { id: 'none', label: 'Let him by' },
        { id: 'walk', label: 'Step in', resigns },
      ]);
    }
    plain.step(state, ctx);
  };
  return { ...races, scenarios: [{ ...plain, step } as unknown as Scenario] };
}

const stand = (player: Player, when: 'away' | 'always', answer: string) =>
  player.must({ type: 'standing', standing: { when, choices: { [intercepting.id]: answer } } });
const lastAnswer = ({ session }: Player) => session.record().inputs.at(-1);

test('a standing choice waits while its player is there, and is made once he has gone', async () => {
  const club = await openClub({ catalogue: withInterception(), limits: { awaySeconds: 0.02 } });
  const { hare, tortoise } = await started(club);
  await stand(tortoise, 'away', 'none');
  await hare.answer('go');
  await new Promise((done) => setTimeout(done, 60));
  await settle(hare);
  expect(hare.mirror.head.asked).toBe(1);
  await tortoise.leave();
  await hare.until(() => hare.mirror.head.asked === 0);
  expect(lastAnswer(hare)).toMatchObject({ actor: 1, answer: 'none' });
});

test('a standing choice is made for a player who has not come back since a restart', async () => {
  const options = { data, catalogue: withInterception(), limits: { awaySeconds: 0.02 } };
  const first = await openClub(options);
  const { tortoise, join } = await started(first);
  await stand(tortoise, 'away', 'none');
  await first.server.close();

  const second = await openClub(options);
  const hare = await join(0, second);
  await hare.answer('go');
  await hare.until(() => hare.mirror.head.asked === 0);
  expect(lastAnswer(hare)).toMatchObject({ actor: 1, answer: 'none' });
  const { mirror } = await join(1, second);
  expect(mirror.you.seen).toBe(0);
  expect(mirror.session!.record().inputs).toHaveLength(2);
});

test.each(['betrayal', 'into-the-depths'])(
  '%s: with standing choices, a player is asked nothing in the other’s turn',
  async (scenario) => {
    const club = await openClub({ catalogue });
    const { players, hare } = await started(club, { ...race('person', 'person'), scenario });
    const choices = Object.fromEntries(
      standingChoicesFor(hare.session).map(({ key }) => [key, 'computer']),
    );
    for (const player of players)
      await player.must({ type: 'standing', standing: { when: 'always', choices } });
    await playOn(players, () => {
      const { decision, state, scene } = hare.session;
      const isGrave = (decision as Choice).options?.some(({ resigns }) => resigns);
      if (state.round > 0 && !isGrave && hare.mirror.head.asked !== null)
        expect(hare.mirror.head.asked).toBe(scene.game.clock.side);
      return state.round > 3;
    });
    expect(club.faults).toEqual([]);
  },
);

test('a standing choice can be the computer’s, and never acts in its player’s own turn', async () => {
  const { hare, tortoise } = await started(await openClub({ catalogue: withInterception() }));
  await stand(hare, 'always', 'computer');
  await stand(tortoise, 'always', 'computer');
  expect(hare.mirror.head).toMatchObject({ asked: 0, version: 1 });
  await hare.answer('go');
  await hare.until(() => hare.mirror.head.asked === 0);
  expect(lastAnswer(hare)).toMatchObject({ actor: 1, answer: 'walk' });
});

test('a decision that could give up the game is never left to a standing choice', async () => {
  const { hare, tortoise } = await started(await openClub({ catalogue: withInterception(true) }));
  await stand(tortoise, 'always', 'computer');
  await hare.answer('go');
  expect(hare.mirror.head.asked).toBe(1);
});

test.each(['skirmish', 'pitched-battle'])('the standing choices of %s name real rules', (id) => {
  const { defaultForces } = catalogue.scenarios.find((scenario) => scenario.id === id)!;
  const seats = defaultForces.map((force) => ({ force, player: 'person' }));
  const offers = standingChoicesFor(Session.start({ scenario: id, seed: 1, seats }, catalogue));
  expect(offers.filter(({ key }) => !findRule(key)).map(({ key }) => key)).toEqual(['other']);
});

test('several answers are one move, which stops where the kind of decision changes', async () => {
  const club = await openClub({ catalogue });
  const { hare } = await started(club, { ...race('person', 'quick'), scenario: 'betrayal' });
  await hare.until(() => hare.mirror.head.asked === 0);
  await hare.must({ type: 'delegate', at: hare.at });
  await hare.until(() => hare.mirror.head.asked === 0);
  expect(hare.session.state.round).toBe(1);

  const { hare: runner } = await started(await openClub({ catalogue: withInterception() }));
  await runner.answer('go', 'none');
  expect(runner.session.record().inputs).toMatchObject([{ answer: 'go' }]);
});

test('a bot that fails gives way to a simpler one; if all fail, the players are told', async () => {
  const fail = () => {
    throw new Error('Out of ideas');
  };
  const weak = await openClub({ catalogue: { ...races, bots: { ...races.bots, strong: fail } } });
  const { hare } = await started(weak, race('strong', 'person'));
  await hare.until(() => hare.mirror.head.asked === 1);
  expect(weak.faults).toHaveLength(2);

  const bots = { strong: fail, quick: () => 'fly', random: fail };
  const hopeless = await openClub({ catalogue: { ...races, bots } });
  const { hare: waiting } = await started(hopeless, race('strong', 'person'));
  const notice = await waiting.until(() => waiting.mirror.chat[0]);
  expect(notice.text).toBe('The computer has failed to decide for Hare.');
  expect(hopeless.faults).toHaveLength(3);
});
