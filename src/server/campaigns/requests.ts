import { findBattle, findPlayer, isOrganiser } from '../../mordheim/campaign/core/index.ts';
import type { CampaignBattle, Command } from '../../mordheim/campaign/core/index.ts';
import type { Found } from '../../online/campaigns/messages.ts';
import type { CampaignRequest } from '../../online/campaigns/protocol.ts';
import { Denial } from '../refusal.ts';
import { newGameId } from '../secrets.ts';
import { followGames } from './follow.ts';
import { play, seatLink } from './games.ts';
import { accessBy, withMemberLink, type Links } from './links.ts';
import { grant, type SharedCampaign, type Visitor } from './shared.ts';

type Of<Type> = Extract<CampaignRequest, { type: Type }>;
export type Query = Of<keyof Found>;
export type Action = Exclude<CampaignRequest, Query | Of<'ping'>>;

function battleOf({ campaign, tables }: SharedCampaign, id: string): CampaignBattle | null {
  return findBattle(campaign, id) ?? tables.archived([id])[0] ?? null;
}

export function find(shared: SharedCampaign, visitor: Visitor, query: Query): Found[keyof Found] {
  if (query.type === 'history') return shared.tables.history(query);
  if (query.type === 'games') return shared.tables.games(query);
  const battle = battleOf(shared, query.battle);
  return query.type === 'battle' ? battle : seatLink(shared, visitor.access, battle, query.band);
}

function requireUnused({ links, campaign }: SharedCampaign, secret: string): void {
  if (accessBy(secret, links, campaign)) throw new Denial('illegal', 'That secret is in use.');
}

/** The sender's socket goes on under his new secret. */
function relinkOwn(shared: SharedCampaign, visitor: Visitor, links: Links, secret: string): void {
  grant(visitor, accessBy(secret, links, shared.campaign)!);
  shared.setLinks(links);
}

function join(shared: SharedCampaign, visitor: Visitor, { name, secret }: Of<'join'>): void {
  const { access } = visitor;
  if (access.player && access.secret === secret) return;
  if (!access.mayJoin)
    throw new Denial(
      'forbidden',
      access.player ? 'You have joined.' : 'Joining needs the invitation.',
    );
  requireUnused(shared, secret);
  const player = newGameId();
  shared.commit(shared.review({ type: 'join', name }, player), player);
  relinkOwn(shared, visitor, withMemberLink(shared.links, player, secret), secret);
}

function relink(shared: SharedCampaign, visitor: Visitor, { link, secret }: Of<'relink'>): void {
  const { campaign, links } = shared;
  const { player } = visitor.access;
  const isOwn = typeof link === 'object' && link.player === player;
  if (!isOwn && !isOrganiser(campaign, player))
    throw new Denial('forbidden', 'Only the organiser can replace that link.');
  requireUnused(shared, secret);
  if (typeof link === 'string') return shared.setLinks({ ...links, [link]: secret });
  if (!findPlayer(campaign, link.player)) throw new Denial('illegal', 'There is no such member.');
  const changed = withMemberLink(links, link.player, secret);
  if (isOwn) relinkOwn(shared, visitor, changed, secret);
  else shared.setLinks(changed);
}

function run(shared: SharedCampaign, player: string, command: Command): void {
  if (command.type === 'startBattle' && command.way === 'online')
    throw new Denial('malformed', 'An online game is made by a “play” request.');
  shared.commit(shared.review(command, player), player);
}

/** Does what a visitor asks, once however often he asks it, or throws a refusal with nothing changed. */
export function act(
  shared: SharedCampaign,
  visitor: Visitor,
  action: Action,
  client: string,
): void {
  if (action.type === 'join') return join(shared, visitor, action);
  const { campaign, tables } = shared;
  const { player } = visitor.access;
  if (!player) throw new Denial('forbidden', 'This link is for reading: it acts for no member.');
  if (tables.hasRequest(player, action.id)) return;
  if (action.type === 'command') run(shared, player, action.command);
  else if (action.type === 'relink') relink(shared, visitor, action);
  else play(shared, player, action, client);
  tables.addRequest(player, action.id);
  followGames(shared, campaign);
}
