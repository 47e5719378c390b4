import { useState, type ReactNode } from 'react';
import { Refusal } from '../../engine/decision.ts';
import { recruited, type Camp, type Deal } from '../../mordheim/campaign/index.ts';
import { allWares, lessOne, type Type } from '../../mordheim/roster/index.ts';
import { Dialog } from '../common/Dialog.tsx';
import { Holdings } from '../warbands/Holdings.tsx';
import { describeItem, describeKit, Shop } from '../warbands/Shop.tsx';

interface Props {
  readonly camp: Camp;
  readonly type: Type;
  readonly onDeal: (deal: Deal) => void;
  readonly onClose: () => void;
}

/** For a recruit whose mutations or kit are settled as he joins. */
export function Enlisting({ camp, type, onDeal, onClose }: Props): ReactNode {
  const { roster } = camp;
  const { kind, title, kits, gifts } = type;
  const [equipment, setEquipment] = useState(kits?.[0] ?? []);
  const after = recruited(camp, kind, undefined, equipment);
  const goods =
    kits?.map((kit) => ({
      ...describeKit(roster, kit),
      price: '',
      run: () => setEquipment(kit),
    })) ??
    allWares()
      .filter(({ category }) => category === gifts?.category)
      .map(({ id, cost }) => ({
        ...describeItem(roster, id),
        price: String(cost),
        run: () => setEquipment([...equipment, id]),
      }));

  function enlist(): void {
    onDeal({ deal: 'recruit', kind, equipment: [...equipment] });
    onClose();
  }

  return (
    <Dialog title={`Recruit: ${title}`} onClose={onClose}>
      <div className="stack">
        <Shop label="Choices" goods={goods} />
        {gifts && <p className="muted">The dearest costs its price, and any others cost double.</p>}
        <p className="chips">
          <Holdings
            roster={roster}
            ids={equipment}
            onRemove={kits ? undefined : (id) => setEquipment(lessOne(equipment, id))}
          />
        </p>
        {after instanceof Refusal ? (
          <p className="refusal">{after.reason}</p>
        ) : (
          <button className="btn primary" onClick={enlist}>
            Recruit for {roster.gold - after.gold} gold crowns
          </button>
        )}
      </div>
    </Dialog>
  );
}
