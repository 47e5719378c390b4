export { checkRecord } from './check.ts';
export { InputError } from '../engine/errors.ts';
export { checkFileSize, readRecord, writeRecord } from './file.ts';
export { modifierText, narrate, narrationText, type Narration } from './narrate.ts';
export type { GameRecord, Input } from './record.ts';
export { NO_SCENE, sceneAfter } from './scenes.ts';
export { Session } from './session.ts';
export { BOT_NAMES, findScenario, PLAYERS, resolveSetup } from './setup.ts';
export type { BotName, Catalogue, Player, Seat, Setup, SetupRequest } from './setup.ts';
