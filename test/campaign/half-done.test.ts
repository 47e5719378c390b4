import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { rival } from '../../src/bots/campaign/index.ts';
import * as C from '../../src/mordheim/campaign/index.ts';
import { sure } from './league.ts';

// Version 0.1.0 wrote these two campaigns at the second warband's trading, with its rosters at that point.
const { unasked, fed } = JSON.parse(
  String(gunzipSync(readFileSync('test/campaign/half-done-0.1.0.json.gz'))),
);

const reopened = (campaign: C.Campaign): C.Campaign => sure(C.readBackup(C.writeBackup(campaign)));
const rolls = (inputs: readonly C.Input[]): C.Input[] =>
  inputs.filter(({ value }) => Array.isArray(value));

describe('a post-battle sequence that 0.1.0 left half done', () => {
  // It has a stupid Hero in the pits, talent with six Heroes and an addict, and an Elf, a haggler and a
  // Necromancer who were put out of action: each would now bring a further roll or question.
  test('stands where it stood, with nothing that it went past asked now', () => {
    const campaign = reopened(unasked.campaign);
    const { inputs, need, state } = C.progressOf(campaign)!;
    expect(inputs).toEqual(unasked.campaign.underWay.inputs);
    expect(state.camps.map(({ roster }) => roster)).toEqual(unasked.rosters);
    expect(need).toMatchObject({ rule: 'TRADE-1', side: 1 });
    const done = sure(C.giveInput(campaign, { deal: 'done' }));
    expect(sure(C.applyPostBattle(done)).games).toHaveLength(1);
  });

  // Its Troll ate two Goblins, with 100 gold crowns in the treasury.
  test('asks again for an answer that the rules no longer allow, and keeps all that followed', () => {
    const waiting = reopened(C.playOn(reopened(fed.campaign), rival));
    expect(C.progressOf(waiting)!.need).toMatchObject({ rule: 'HIRE-2', side: 0 });
    const { inputs, spare, need, state } = C.progressOf(
      reopened(sure(C.giveInput(waiting, 'pay'))),
    )!;
    expect([rolls(inputs), spare]).toEqual([rolls(fed.campaign.underWay.inputs), []]);
    expect(state.camps[1]!.roster).toEqual(fed.rosters[1]);
    expect(need).toMatchObject({ rule: 'TRADE-1', side: 1 });
  });

  test('goes back from that question without losing the other warband’s dice', () => {
    const back = C.stepBack(reopened(fed.campaign));
    expect(C.progressOf(back)!.need).toMatchObject({ rule: 'TRADE-2', side: 0 });
    const again = sure(C.giveInput(sure(C.giveInput(back, 'nothing')), 'pay'));
    expect(rolls(C.progressOf(again)!.inputs)).toEqual(rolls(fed.campaign.underWay.inputs));
  });
});
