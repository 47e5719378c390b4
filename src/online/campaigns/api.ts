// No imports, so that a page can list its campaigns without loading the rules.

export const CAMPAIGN_PATHS = {
  /** POST `Publishing`, for the organiser's `CampaignLink`. */
  campaigns: 'api/campaigns',
  /** POST a member's `CampaignLink`, for the whole `Backup`. */
  backup: 'api/campaigns/backup',
  /** A WebSocket. Send `CampaignHello`, then `CampaignRequest`s; it sends `CampaignMessage`s. */
  socket: 'api/campaigns/socket',
} as const;

export const SHARING_LIMITS = {
  /** Of a campaign that is published with its history. */
  publishedBytes: 32_000_000,
  secretsInHello: 16,
  /** Entries of the chronicle, or past games. */
  pageLength: 30,
} as const;
