// Web Push: how a browser asks to be told that something waits, and what it is sent.
import { z } from 'zod';
import { campaignLink } from './campaigns/protocol.ts';
import { link } from './protocol.ts';

const base64 = (bytes: number): z.ZodString =>
  z.string().regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`));

/** As `PushSubscription.toJSON` gives it. */
const subscription = z.object({
  endpoint: z.string().max(2000),
  keys: z.object({ p256dh: base64(65), auth: base64(16) }),
});
export type Subscription = z.infer<typeof subscription>;

export const subscribing = z.object({
  /** A seat's link, or a member's. */
  link: z.union([link, campaignLink]),
  subscription,
  /** Left out, it only asks whether this browser is told. */
  on: z.boolean().optional(),
});
export type Subscribing = z.infer<typeof subscribing>;

/** It holds no secret: the browser that asked for it has the link. */
export interface Notice {
  readonly title: string;
  readonly body: string;
  /** What a press on it opens, as the fragment of the app's address. */
  readonly route: string;
}
