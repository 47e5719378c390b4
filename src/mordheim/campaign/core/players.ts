import { canonical } from '../../../engine/canonical.ts';
import { listOf } from '../../roster/entries.ts';
import { CAMPAIGN_HOUSE_RULES } from '../pre-battle.ts';
import { retire } from './bands.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Transaction } from './transaction.ts';
import { findPlayer } from './selectors.ts';
import { CAMPAIGN_LIMITS, type Player, type Settings } from './state.ts';

function ensureFreeName({ campaign }: Transaction, name: string, own: string): void {
  ensure(
    !campaign.players.some(
      (other) => other.id !== own && other.name.toLowerCase() === name.toLowerCase(),
    ),
    `Somebody in this campaign is called ${name} already. If that is you, ask the organiser for your link.`,
  );
}

function playerOf({ campaign }: Transaction, id: string): Player {
  const player = findPlayer(campaign, id);
  ensure(player, 'He is not a member of this campaign.');
  return player;
}

function setPlayers(tx: Transaction, players: readonly Player[]): void {
  ensure(
    players.some(({ role }) => role === 'organiser'),
    'A campaign needs an organiser. Make another player one first.',
  );
  tx.change({ players });
}

function changePlayer(tx: Transaction, id: string, changes: Partial<Player>): void {
  setPlayers(
    tx,
    tx.campaign.players.map((each) => (each.id === id ? { ...each, ...changes } : each)),
  );
}

export function join(tx: Transaction, { name }: CommandOf<'join'>): void {
  const { players, settings } = tx.campaign;
  const id = tx.by!;
  ensure(!findPlayer(tx.campaign, id), 'You have joined already.');
  ensure(
    players.length < CAMPAIGN_LIMITS.players,
    `A campaign has at most ${CAMPAIGN_LIMITS.players} members.`,
  );
  ensureFreeName(tx, name, id);
  setPlayers(tx, [...players, { id, name, role: settings.open ? 'player' : 'applicant' }]);
  tx.tell('player', `${name} ${settings.open ? 'joins the campaign' : 'asks to join'}.`);
}

export function renamePlayer(
  tx: Transaction,
  { player: id, name }: CommandOf<'renamePlayer'>,
): void {
  if (id !== tx.by) tx.ensureOrganiser('rename another player');
  const old = playerOf(tx, id).name;
  if (name === old) return;
  ensureFreeName(tx, name, id);
  changePlayer(tx, id, { name });
  tx.tell('player', `${old} is now called ${name}.`);
}

export function setRole(tx: Transaction, { player: id, role }: CommandOf<'setRole'>): void {
  tx.ensureOrganiser('admit a player or change his role');
  const { name, role: old } = playerOf(tx, id);
  if (role === old) return;
  changePlayer(tx, id, { role });
  const what = old === 'applicant' ? 'is admitted' : 'is no longer an organiser';
  tx.tell('player', `${name} ${role === 'organiser' ? 'is now an organiser' : what}.`);
}

export function removePlayer(tx: Transaction, { player: id }: CommandOf<'removePlayer'>): void {
  if (id !== tx.by) tx.ensureOrganiser('remove a player');
  const { name } = playerOf(tx, id);
  tx.tell('player', `${name} ${id === tx.by ? 'leaves' : 'is removed from'} the campaign.`);
  for (const band of tx.campaign.bands)
    if (band.owner === id && band.status !== 'retired') retire(tx, band);
  setPlayers(
    tx,
    tx.campaign.players.filter((player) => player.id !== id),
  );
}

function describeSettings(settings: Settings): string[] {
  const { houseRules, lists, scenarios, points, typedDice, open } = settings;
  const rules = CAMPAIGN_HOUSE_RULES.filter(({ key }) => houseRules[key] === 'on');
  return [
    `House rules: ${rules.map(({ name }) => name).join(', ') || 'none'}`,
    `Lists: ${lists?.map((list) => listOf({ list }).name).join(', ') ?? 'all'}`,
    `Scenarios: ${scenarios?.join(', ') ?? 'all'}`,
    `Points: ${points.won} for a win, ${points.drawn} for a draw, ${points.lost} for a loss`,
    typedDice ? 'Dice may be typed in' : 'The app rolls all the dice',
    open ? 'Newcomers are admitted at once' : 'The organiser admits newcomers',
  ];
}

export function changeSettings(tx: Transaction, command: CommandOf<'settings'>): void {
  tx.ensureOrganiser('change the settings');
  const { name: oldName, settings: old, settingsRevision, bands } = tx.campaign;
  ensureFresh({ revision: settingsRevision }, command.revision, 'The campaign’s set-up');
  const given = Object.entries(command.settings ?? {}).filter(([, value]) => value !== undefined);
  const settings: Settings = { ...old, ...Object.fromEntries(given) };
  const { name = oldName } = command;
  if (name === oldName && canonical(settings) === canonical(old)) return;
  tx.change({ name, settings, settingsRevision: settingsRevision + 1 });
  if (canonical(settings.houseRules) !== canonical(old.houseRules))
    for (const { id } of bands) tx.unsettled.add(id);
  const before = describeSettings(old);
  const details = [
    ...(name === oldName ? [] : [`Name: ${name}`]),
    ...describeSettings(settings).filter((line) => !before.includes(line)),
  ];
  tx.tell('campaign', 'The settings are changed.', { details });
}
