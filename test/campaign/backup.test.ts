import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import { MAX_FILE_BYTES } from '../../src/engine/file.ts';
import * as C from '../../src/mordheim/campaign/core/index.ts';
import { League, ORGANISER, readyMade } from './league.ts';
import { begun, INPUTS } from './sequence.ts';

describe('backups', () => {
  const text = C.writeBackup(begun().backup);

  test.each<[string, string, RegExp]>([
    ['empty', '', /is empty/],
    ['of something else', '{"format":"wyrdtable-game"}', /not a Wyrdtable campaign/],
    ['cut short', text.slice(0, 200), /cut short/],
    ['newer', text.replace('"version":2', '"version":3'), /newer Wyrdtable \(version 3/],
    ['damaged', text.replace('"gold":0', '"gold":"lots"'), /damaged at band 1 \(gold\)/],
    ['short of a warband', text.replace('"band":"ours"', '"band":"x"'), /not in it/],
    ['short of an entry', text.replace('"entries":3', '"entries":4'), /entries missing/],
    ['too deep', '['.repeat(100_000) + ']'.repeat(100_000), /nested too deeply/],
    ['too large', ' '.repeat(MAX_FILE_BYTES + 1), /too large/],
  ])('a file that is %s is refused with the cause', (_, file, cause) =>
    expect((C.readBackup(file) as Refusal).reason).toMatch(cause),
  );

  test('a file with any one letter changed is refused, or can be played on', () => {
    const full = C.writeBackup(begun().answer('ours', 'ours', ...INPUTS).backup);
    const letter = fc.constantFrom(...'09az"{[,-');
    const property = fc.property(fc.nat(full.length - 1), letter, (at, other) => {
      const read = C.readBackup(full.slice(0, at) + other + full.slice(at + 1));
      const said = read instanceof Refusal ? read.reason : C.progressOf(read.campaign, 'ours')!.log;
      expect(said).not.toHaveLength(0);
    });
    fc.assert(property, { numRuns: 300, seed: 1 });
  });

  test('a warband’s latest five games can be taken back whole from a backup', () => {
    const played = League.ofRivals([readyMade('reikland'), readyMade('skaven')]);
    const afterFirst = played.enter('1', 'rival-1', 'rival-2').roster('rival-1');
    for (const game of '23456') played.enter(game, 'rival-1', 'rival-2');
    const league = played.restored();
    for (const game of '65432') league.strikeOut(game);
    expect(league.roster('rival-1')).toEqual(afterFirst);
    expect(league.strikeOut('1').chronicle.at(-1)!.details[0]).toMatch(/has moved on/);
  });
});

describe('a copy', () => {
  test('takes no game of the original’s, old or new', () => {
    const league = League.ofRivals([readyMade('orcs'), readyMade('skaven')]).playRound();
    league.send(ORGANISER, { type: 'challenge', battle: 'next', bands: ['rival-1', 'rival-2'] });
    const copy = new League(C.copyOf(league.backup, 'copy')).restored();
    expect(JSON.stringify(copy.backup)).not.toContain('rival-1');
    expect(C.standingsOf(copy.campaign).map(({ played }) => played)).toEqual([1, 1]);
    const outcome = league.nextOutcome();
    const report = (battle: string): string | undefined =>
      copy.attempt(ORGANISER, { type: 'reportGame', battle, outcome });
    expect([report('next'), report('other')]).toEqual([
      'This battle has been called off.',
      'No warband of this campaign takes part in the game.',
    ]);
  });
});
