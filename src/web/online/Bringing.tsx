import { useState, type ReactNode } from 'react';
import type { Scenario } from '../../engine/scenario.ts';
import { LIMITS } from '../../online/api.ts';
import { Alert } from '../common/Alert.tsx';
import { TextField } from '../common/fields.tsx';
import { useLoaded } from '../common/loading.ts';
import { messageOf } from '../common/text.ts';
import { ForcePicker } from '../home/ForcePicker.tsx';
import { kindOf, offerFor, readyMadeOf } from '../home/forces.ts';
import { SideFields } from '../home/sides.tsx';
import type { Seated } from './connection.ts';
import { myName, setMyName } from './links.ts';
import { playerAt } from './names.ts';
import { ownOffers } from './offers.ts';

interface Props extends Seated {
  readonly scenario: Scenario;
  readonly seat: number;
}

/** A person's own seat in the lobby: a name, a force, and the word to begin. */
export function Bringing({ connection, mirror: { room }, scenario, seat }: Props): ReactNode {
  const { force: seated, ready, name: given } = room.seats[seat]!;
  const { value: own, error } = useLoaded(() => ownOffers(scenario));
  const [name, setName] = useState(given ?? myName());
  const [picked, setPicked] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [insisting, setInsisting] = useState(false);
  if (!own && error === undefined) return null;

  const kind = kindOf(scenario);
  const known = room.campaign ? {} : { ...own, 'Ready-made': readyMadeOf(scenario) };
  // The host, or this player on another device, may have seated a force that is not kept here.
  const foreign = offerFor(seated.id, known) === undefined;
  const heading = room.campaign ? 'From the campaign' : 'Already seated';
  const offers = foreign
    ? { [heading]: [{ key: seated.id, force: seated, problems: [] }], ...known }
    : known;
  const key = picked && offerFor(picked, offers) ? picked : seated.id;

  async function sit(): Promise<void> {
    const { force } = offerFor(key, offers);
    const sent = scenario.forces.includes(force) ? force.id : { ...force };
    if (name.trim()) setMyName(name.trim());
    setProblem(
      await connection.ask({
        type: 'sit',
        name: name.trim() || playerAt(room.seats, seat),
        force: force === seated ? undefined : sent,
        ready: !ready,
      }),
    );
  }

  function choose(chosen: string): void {
    setPicked(chosen);
    setInsisting(false);
    setProblem(undefined);
  }

  function toggle(): void {
    const illegal = kind.strict && offerFor(key, offers).problems.length > 0;
    if (!ready && illegal && !insisting) setInsisting(true);
    else void sit();
  }

  return (
    <>
      <SideFields seat={seat} legend="Your side" disabled={ready}>
        <ForcePicker chosen={key} kind={kind} offers={offers} onChoose={choose}>
          <TextField label="Your name" value={name} max={LIMITS.nameLength} onChange={setName} />
        </ForcePicker>
      </SideFields>
      {!own && <p className="refusal">Your own forces cannot be reached: {messageOf(error)}</p>}
      <div className="begin">
        {' '}
        <Alert problem={problem} />
        <button className={ready ? 'btn' : 'btn primary grand'} onClick={toggle}>
          {ready ? 'I am not ready after all' : insisting ? 'Play it anyway' : 'I am ready'}
        </button>
      </div>
    </>
  );
}
