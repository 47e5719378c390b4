import '../jitless.ts';
import { expose } from 'comlink';
import { playPart, type Part } from '../../lab/part.ts';
import { recordGame } from '../../lab/play.ts';
import type { PartPlayed } from '../../lab/run.ts';
import { catalogue } from '../../session/catalogue.ts';
import type { GameRecord, Setup } from '../../session/index.ts';
import { hosted } from '../common/hosted.ts';

const player = {
  async play(part: Part): Promise<PartPlayed> {
    await hosted;
    const start = performance.now();
    const scores = playPart(part, catalogue);
    return { scores, seconds: (performance.now() - start) / 1000 };
  },
  async record(setup: Setup): Promise<GameRecord> {
    await hosted;
    return recordGame(setup, catalogue).record;
  },
};

export type Player = typeof player;

expose(player);
