import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readBackup } from '../../src/mordheim/campaign/core/index.ts';
import { League, ORGANISER, sure } from './league.ts';

const stored = (name: string) =>
  JSON.parse(String(gunzipSync(readFileSync(`test/campaign/${name}-0.1.0.json.gz`))));

// Version 0.1.0 wrote these two campaigns at the second warband's trading, with its rosters at that point.
const { unasked, fed } = stored('half-done');

function opened(old): [League, ...bands: string[]] {
  const league = new League(sure(readBackup(JSON.stringify(old.campaign)))).restored();
  return [league, ...old.campaign.underWay.outcome.reports.map(({ force }) => force)];
}

const rolls = (inputs) => inputs.filter(({ value }) => Array.isArray(value));
const inputsOf = (league: League, ...bands: string[]) =>
  bands.flatMap((band) => league.progress(band).inputs);
const bySide = (inputs) => [...inputs].sort((a, b) => a.side - b.side);

describe('a post-battle sequence that 0.1.0 left half done', () => {
  // It has a stupid Hero in the pits, talent with six Heroes and an addict, and an Elf, a haggler and a
  // Necromancer who were put out of action: each would now bring a further roll or question.
  test('stands where it stood, with nothing that it went past asked now', () => {
    const [league, ...bands] = opened(unasked);
    expect(inputsOf(league, ...bands)).toEqual(bySide(unasked.campaign.underWay.inputs));
    expect(bands.map((band) => league.progress(band).camp.roster)).toEqual(unasked.rosters);
    expect(bands.map((band) => league.progress(band).need?.rule)).toEqual([undefined, 'TRADE-1']);
    expect(league.finish(...bands).archive.size).toBe(1);
  });

  // Its Troll ate two Goblins, with 100 gold crowns in the treasury.
  test('asks again for an answer that the rules no longer allow, and keeps all that followed', () => {
    const [league, first, second] = opened(fed);
    expect(league.progress(first!).need).toMatchObject({ rule: 'HIRE-2' });
    league.answer(ORGANISER, first!, 'pay');
    expect(rolls(inputsOf(league, first!, second!))).toEqual(
      bySide(rolls(fed.campaign.underWay.inputs)),
    );
    expect(league.progress(first!).spare).toEqual([]);
    expect(league.progress(second!)).toMatchObject({
      need: { rule: 'TRADE-1' },
      camp: { roster: fed.rosters[1] },
    });
  });

  // Version 0.1.0 had come to the end of each, with these treasuries and numbers of models.
  test.each(stored('captives'))('keeps what passed between its warbands: $what', (old) => {
    const [league, ...bands] = opened(old);
    expect(bands.map((band) => league.progress(band).need)).toEqual([null, null]);
    league.finish(...bands);
    const gist = ({ gold, stash, members }) => [gold, stash, members.map((m) => [m.name, m.count])];
    expect(bands.map((band) => gist(league.roster(band)))).toEqual(old.rosters.map(gist));
    expect(league.campaign.corpses).toEqual([]);
  });
});
