import { createContext, use } from 'react';
import {
  findPlayer,
  isOrganiser,
  type Campaign,
  type Command,
} from '../../mordheim/campaign/core/index.ts';
import { refuse } from '../common/refusal.ts';
import { linkTo } from '../common/route.ts';
import type { CampaignConnection } from '../online/campaigns/index.ts';
import { connectionOf, type CampaignSource } from './source.ts';

export type View =
  | 'games'
  | 'chronicle'
  | 'members'
  | 'settings'
  | 'round'
  | 'battle'
  | 'online'
  | 'screen'
  | 'referee'
  | 'fight'
  | 'result'
  | 'unsent'
  | 'after'
  | 'build'
  | 'warband'
  | 'trade'
  | 'edit'
  | 'sheet';

/** The address of one view of a campaign, perhaps of one warband or battle. */
export function campaignLink(campaign: string, view?: View, subject?: string): string {
  return linkTo('campaigns', campaign, [view, subject].filter(Boolean).join('.'));
}

/** A campaign as its screens use it, whether it is private or shared. */
export interface OpenCampaign {
  readonly source: CampaignSource;
  /** Undefined for a private campaign. */
  readonly connection: CampaignConnection | undefined;
  readonly campaign: Campaign;
  /** The player's id. Null for a visitor. */
  readonly me: string | null;
  /** He has been admitted, and so can act. */
  readonly plays: boolean;
  readonly organises: boolean;
  /** False if it is refused, and the reason is then shown. */
  readonly send: (command: Command) => Promise<boolean>;
  readonly link: (view?: View, subject?: string) => string;
  readonly go: (view?: View, subject?: string) => void;
  /** The same, from a form that is done with, so that Back does not lead to it. */
  readonly leave: (view?: View, subject?: string) => void;
}

export function opened(
  source: CampaignSource,
  campaign: Campaign,
  me: string | null,
): OpenCampaign {
  const link: OpenCampaign['link'] = (view, subject) => campaignLink(campaign.id, view, subject);
  return {
    source,
    connection: connectionOf(source),
    campaign,
    me,
    plays: (findPlayer(campaign, me)?.role ?? 'applicant') !== 'applicant',
    organises: isOrganiser(campaign, me),
    async send(command) {
      const reason = await source.send(command);
      if (reason !== undefined) refuse(reason);
      return reason === undefined;
    },
    link,
    go: (view, subject) => void (location.hash = link(view, subject)),
    leave: (view, subject) => location.replace(link(view, subject)),
  };
}

export const CampaignContext = createContext<OpenCampaign | null>(null);

export function useCampaign(): OpenCampaign {
  return use(CampaignContext)!;
}
