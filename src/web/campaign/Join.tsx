import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../online/api.ts';
import { TextField } from '../common/fields.tsx';
import { refuse } from '../common/refusal.ts';
import type { CampaignConnection } from '../online/campaigns/index.ts';
import { myName, setMyName } from '../online/links.ts';

/** For whoever has followed the invitation. */
export function Join({ connection }: { readonly connection: CampaignConnection }): ReactNode {
  const [name, setName] = useState(myName);
  const [busy, setBusy] = useState(false);
  async function join(): Promise<void> {
    if (!name.trim()) return refuse('Give the name that the others know you by.');
    setMyName(name.trim());
    setBusy(true);
    await connection.join(name.trim()).catch(refuse);
    setBusy(false);
  }
  return (
    <form
      className="tasks panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void join();
      }}
    >
      <h2>You are invited</h2>
      <div className="fields">
        <TextField label="Your name" value={name} max={LIMITS.nameLength} onChange={setName} />
        <button className="btn primary">Join</button>
      </div>
      <p className="muted">
        There is no account or password. If you have joined already on another device, open your own
        link from its Members tab instead.
      </p>
    </form>
  );
}
