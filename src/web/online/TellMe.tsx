import { useState, type ReactNode } from 'react';
import { PATHS } from '../../online/api.ts';
import type { Subscribing } from '../../online/push.ts';
import { Alert } from '../common/Alert.tsx';
import { CheckField } from '../common/fields.tsx';
import { useLoaded } from '../common/loading.ts';
import { call } from './links.ts';

type Link = Subscribing['link'];

function whyNoPush(): string | undefined {
  if (!isSecureContext) return 'Notices need a server with an https address.';
  if ('PushManager' in window && 'serviceWorker' in navigator) return undefined;
  return 'This browser gives no notices. On an iPhone, add Wyrdtable to the Home Screen first.';
}

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** One subscription serves all of this browser's games and campaigns. */
async function subscribe(): Promise<PushSubscription> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Error('This browser blocks notices from here. Allow them in its site settings.');
  const { key } = await call<{ key: string }>(PATHS.pushKey, {});
  const { pushManager } = await navigator.serviceWorker.ready;
  const wanted = { userVisibleOnly: true, applicationServerKey: key };
  return pushManager.subscribe(wanted).catch(async (error: unknown) => {
    // It has one already, for the key of an earlier server at this address.
    if ((error as Error).name !== 'InvalidStateError') throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(wanted);
  });
}

/** Whether the server tells this browser, after any change that `on` asks for. */
async function isTold(link: Link, on?: boolean): Promise<boolean> {
  const subscription = await (on ? subscribe() : currentSubscription());
  if (!subscription) return false;
  return (await call<{ on: boolean }>(PATHS.push, { link, subscription, on })).on;
}

interface Props {
  /** A seat's link or a member's. Give the control a new `key` if it changes. */
  readonly link: Link;
}

/** Asks for a notice on this device when something waits, even with the app closed. */
export function TellMe({ link }: Props): ReactNode {
  const whyNot = whyNoPush();
  const { value: wasTold = false } = useLoaded(async () => !whyNot && isTold(link));
  const [chosen, setChosen] = useState<boolean>();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<unknown>();
  if (whyNot) return <p className="muted">{whyNot}</p>;

  async function choose(on: boolean): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    await isTold(link, on).then(setChosen, setProblem);
    setBusy(false);
  }

  return (
    <div aria-busy={isBusy}>
      <CheckField checked={chosen ?? wasTold} onChange={(on) => void choose(on)}>
        Tell me on this device when {'game' in link ? 'it is my turn' : 'something waits for me'}
      </CheckField>
      <Alert problem={problem} />
    </div>
  );
}
