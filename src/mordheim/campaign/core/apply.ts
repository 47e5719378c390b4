import type { Refusal } from '../../../engine/decision.ts';
import { rosterShape } from '../../roster/roster.ts';
import { settleSequences } from './play-on.ts';
import { admitBand, assignBand, bringBand, retireBand } from './bands.ts';
import { isClosed, type CampaignBattle } from './battle.ts';
import { accept, cancelBattle, challenge, startBattle, startRound } from './challenges.ts';
import { commandShape, type Command, type CommandOf } from './commands.ts';
import { Transaction, ensure, orRefusal, type Circumstances } from './transaction.ts';
import { editBand, setRoster } from './edits.ts';
import { changeSettings, join, removePlayer, renamePlayer, setRole } from './players.ts';
import { reopenSequence } from './corrections.ts';
import { confirm, dispute, enterResult, reportGame, withdraw } from './results.ts';
import { chooseScenario, rollForScenario } from './scenario-roll.ts';
import { findPlayer } from './selectors.ts';
import { answer, doTheRest, finishSequence, roll, stepBack } from './sequences.ts';
import { checked } from './shapes.ts';
import { CAMPAIGN_LIMITS, type Campaign, type Entry } from './state.ts';
import { settleCorpse } from './transfers.ts';

/** What a command did. A host stores all of it in one transaction. */
export interface Applied {
  /** The very same object if the command changed nothing. */
  readonly campaign: Campaign;
  /** To add to the chronicle. */
  readonly entries: readonly Entry[];
  /** Battles to put in the archive, each in place of any with its id. */
  readonly closed: readonly CampaignBattle[];
  /** The ids of battles to take out of the archive: they are in the campaign again. */
  readonly reopened: readonly string[];
}

const HANDLERS: { [Type in Command['type']]: (tx: Transaction, command: CommandOf<Type>) => void } =
  {
    settings: changeSettings,
    startRound,
    join,
    renamePlayer,
    setRole,
    removePlayer,
    bringBand,
    admitBand,
    retireBand,
    assignBand,
    editBand,
    setRoster,
    settleCorpse,
    challenge,
    accept,
    rollScenario: rollForScenario,
    chooseScenario,
    startBattle,
    enterResult,
    reportGame,
    confirm,
    dispute,
    withdraw,
    cancelBattle,
    answer,
    roll,
    stepBack,
    doTheRest,
    finishSequence,
    reopenSequence,
  };

const FOR_THE_HOST: readonly Command['type'][] = ['startBattle', 'reportGame', 'cancelBattle'];
const FOR_APPLICANTS: readonly Command['type'][] = ['renamePlayer', 'removePlayer'];

function ensureMaySend(campaign: Campaign, by: string | null, { type }: Command): void {
  if (by === null) return ensure(FOR_THE_HOST.includes(type), 'Only a member can do that.');
  if (type === 'join') return;
  const role = findPlayer(campaign, by)?.role;
  ensure(role, 'You are not a member of this campaign.');
  ensure(
    role !== 'applicant' || FOR_APPLICANTS.includes(type),
    'The organiser has yet to admit you.',
  );
}

function conclude(before: Campaign, { campaign, entries, circumstances }: Transaction): Applied {
  // What could not be read back must never be saved.
  for (const { roster } of campaign.bands)
    if (!before.bands.some((band) => band.roster === roster))
      checked(rosterShape, roster, `${roster.name} would pass a limit`);
  const battles = campaign.battles.filter((battle) => !isClosed(battle));
  const recentCommands = [...campaign.recentCommands, circumstances.id].slice(
    -CAMPAIGN_LIMITS.remembered,
  );
  return {
    campaign: { ...campaign, battles, recentCommands, revision: campaign.revision + 1 },
    entries,
    closed: campaign.battles.filter(isClosed),
    reopened: circumstances.archived
      .map(({ id }) => id)
      .filter((id) => battles.some((each) => each.id === id)),
  };
}

/** Checks a command and applies it, or says why not. Nothing that it is given is changed, but `random`. */
export function apply(
  campaign: Campaign,
  given: Command,
  circumstances: Circumstances,
): Applied | Refusal {
  const unchanged = { campaign, entries: [], closed: [], reopened: [] };
  if (campaign.recentCommands.includes(circumstances.id)) return unchanged;
  return orRefusal(() => {
    const command = checked(commandShape, given, 'That cannot be done');
    ensureMaySend(campaign, circumstances.by, command);
    const tx = new Transaction(campaign, circumstances);
    HANDLERS[command.type](tx, command as never);
    if (tx.campaign === campaign) return unchanged;
    settleSequences(tx);
    return conclude(campaign, tx);
  });
}
