import { findPlayer, type Campaign } from '../../mordheim/campaign/core/index.ts';
import type { Access } from '../../online/campaigns/messages.ts';
import type { Refused } from '../../online/messages.ts';
import { hashOf } from '../secrets.ts';

export const WRONG_CAMPAIGN_LINK: Refused = {
  code: 'link',
  reason:
    'This link opens no campaign here. It may be cut short, or have been replaced: ask the organiser for a new one.',
};

/** Stored as JSON, so a change to it needs a migration. */
export interface Links {
  /** These two are not hashed, for members pass them on. */
  readonly invitation: string;
  readonly readers: string;
  /** One of a campaign that was published has none until the organiser makes it. */
  readonly members: readonly { readonly player: string; readonly hash: string }[];
}

export function hashOfMember({ members }: Links, player: string | null): string | undefined {
  return members.find((member) => member.player === player)?.hash;
}

export function withMemberLink(links: Links, player: string, secret: string): Links {
  const others = links.members.filter((member) => member.player !== player);
  return { ...links, members: [...others, { player, hash: hashOf(secret) }] };
}

export function accessBy(secret: string, links: Links, campaign: Campaign): Access | undefined {
  // Only hashes are compared, so the time taken tells nothing of a secret.
  const hash = hashOf(secret);
  const member = links.members.find((each) => each.hash === hash);
  const { id = null, role } = (member && findPlayer(campaign, member.player)) ?? {};
  const mayJoin = hash === hashOf(links.invitation);
  if (!role && !mayJoin && hash !== hashOf(links.readers)) return undefined;
  return {
    ...{ secret, player: id, mayJoin },
    invitation: role === 'organiser' ? links.invitation : null,
    readers: role && role !== 'applicant' ? links.readers : null,
  };
}

const rankOf = ({ player, mayJoin, invitation }: Access): number =>
  invitation ? 3 : player ? 2 : Number(mayJoin);

/** That of the link which was opened if it is a member's, or else the best of them all. */
export function bestAccess(
  opened: string | undefined,
  others: readonly string[],
  links: Links,
  campaign: Campaign,
): Access | undefined {
  const given = opened === undefined ? undefined : accessBy(opened, links, campaign);
  if (given?.player) return given;
  const all = [given, ...others.map((secret) => accessBy(secret, links, campaign))];
  return all.filter((access) => access !== undefined).sort((a, b) => rankOf(b) - rankOf(a))[0];
}
