import { canonical } from '../../../engine/canonical.ts';
import { listOf } from '../../roster/entries.ts';
import { CAMPAIGN_HOUSE_RULES } from '../pre-battle.ts';
import { retire } from './bands.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Draft } from './draft.ts';
import { findPlayer } from './selectors.ts';
import { CAMPAIGN_LIMITS, type Player, type Settings } from './state.ts';

function ensureFreeName({ campaign }: Draft, name: string, own: string): void {
  ensure(
    !campaign.players.some(
      (other) => other.id !== own && other.name.toLowerCase() === name.toLowerCase(),
    ),
    `Somebody in this campaign is called ${name} already. If that is you, ask the organiser for your link.`,
  );
}

function playerOf({ campaign }: Draft, id: string): Player {
  const player = findPlayer(campaign, id);
  ensure(player, 'He is not a member of this campaign.');
  return player;
}

function setPlayers(draft: Draft, players: readonly Player[]): void {
  ensure(
    players.some(({ role }) => role === 'organiser'),
    'A campaign needs an organiser. Make another player one first.',
  );
  draft.change({ players });
}

function changePlayer(draft: Draft, id: string, changes: Partial<Player>): void {
  setPlayers(
    draft,
    draft.campaign.players.map((each) => (each.id === id ? { ...each, ...changes } : each)),
  );
}

export function join(draft: Draft, { name }: CommandOf<'join'>): void {
  const { players, settings } = draft.campaign;
  const id = draft.by!;
  ensure(!findPlayer(draft.campaign, id), 'You have joined already.');
  ensure(
    players.length < CAMPAIGN_LIMITS.players,
    `A campaign has at most ${CAMPAIGN_LIMITS.players} members.`,
  );
  ensureFreeName(draft, name, id);
  setPlayers(draft, [...players, { id, name, role: settings.open ? 'player' : 'applicant' }]);
  draft.tell('player', `${name} ${settings.open ? 'joins the campaign' : 'asks to join'}.`);
}

export function renamePlayer(draft: Draft, { player: id, name }: CommandOf<'renamePlayer'>): void {
  if (id !== draft.by) draft.ensureOrganiser('rename another player');
  const old = playerOf(draft, id).name;
  if (name === old) return;
  ensureFreeName(draft, name, id);
  changePlayer(draft, id, { name });
  draft.tell('player', `${old} is now called ${name}.`);
}

export function setRole(draft: Draft, { player: id, role }: CommandOf<'setRole'>): void {
  draft.ensureOrganiser('admit a player or change his role');
  const { name, role: old } = playerOf(draft, id);
  if (role === old) return;
  changePlayer(draft, id, { role });
  const what = old === 'applicant' ? 'is admitted' : 'is no longer an organiser';
  draft.tell('player', `${name} ${role === 'organiser' ? 'is now an organiser' : what}.`);
}

export function removePlayer(draft: Draft, { player: id }: CommandOf<'removePlayer'>): void {
  if (id !== draft.by) draft.ensureOrganiser('remove a player');
  const { name } = playerOf(draft, id);
  draft.tell('player', `${name} ${id === draft.by ? 'leaves' : 'is removed from'} the campaign.`);
  for (const band of draft.campaign.bands)
    if (band.owner === id && band.status !== 'retired') retire(draft, band);
  setPlayers(
    draft,
    draft.campaign.players.filter((player) => player.id !== id),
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

export function changeSettings(draft: Draft, command: CommandOf<'settings'>): void {
  draft.ensureOrganiser('change the settings');
  const { name: oldName, settings: old, settingsRevision, bands } = draft.campaign;
  ensureFresh({ revision: settingsRevision }, command.revision, 'The campaign’s set-up');
  const given = Object.entries(command.settings ?? {}).filter(([, value]) => value !== undefined);
  const settings: Settings = { ...old, ...Object.fromEntries(given) };
  const { name = oldName } = command;
  if (name === oldName && canonical(settings) === canonical(old)) return;
  draft.change({ name, settings, settingsRevision: settingsRevision + 1 });
  if (canonical(settings.houseRules) !== canonical(old.houseRules))
    for (const { id } of bands) draft.unsettled.add(id);
  const before = describeSettings(old);
  const details = [
    ...(name === oldName ? [] : [`Name: ${name}`]),
    ...describeSettings(settings).filter((line) => !before.includes(line)),
  ];
  draft.tell('campaign', 'The settings are changed.', { details });
}
