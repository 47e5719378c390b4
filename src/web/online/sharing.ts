import { PATHS } from '../../online/api.ts';
import { useLoaded } from '../common/loading.ts';
import { call } from './links.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export interface Sharing {
  /** The whole address of one of the app's links, as another device would open it. */
  readonly addressOf: (link: string) => string;
  /** No other device can reach this server. */
  readonly isPrivate: boolean;
}

async function sharing(): Promise<Sharing> {
  const isLocal = LOOPBACK.test(location.hostname);
  const [outside] = isLocal ? await call<string[]>(PATHS.addresses, {}).catch(() => []) : [];
  return {
    addressOf: (link) => new URL(link, outside ?? location.href).href,
    isPrivate: isLocal && !outside,
  };
}

/** A host who opens the app at localhost must still hand out links that work for others. */
export function useSharing(): Sharing | undefined {
  return useLoaded(sharing).value;
}
