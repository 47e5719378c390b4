import { standsInZone } from '../../../fantasy/battle/deployment.ts';
import { whyNotFiles } from '../../../fantasy/battle/manoeuvres.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { facingAfter, findUnit, poseOf, unitOf } from '../../../fantasy/planning/index.ts';
import type { Deployment, Unit } from '../../../fantasy/planning/index.ts';
import { poseNear, zoneNear } from '../../../fantasy/planning/survey.ts';
import { cornersOf, type Point } from '../../../table/geometry.ts';
import { ZoneMark } from '../../board/marks.tsx';
import type { Action } from '../../common/Actions.tsx';
import type { Preview } from '../tool.ts';
import { Ghost } from './marks.tsx';
import { A_TURN, CLEARED, type Bench, type Tool } from './tool.ts';

export function deploymentTool({
  decision,
  battle,
  draft,
  edit,
  give,
  whyNot,
}: Bench<Deployment>): Tool {
  const waiting = decision.units.map((id) => unitOf(battle, id));
  // Regiments go first, so that the characters have something to join.
  const unit =
    findUnit(battle, draft.picked[0] ?? '') ?? waiting.find(({ size }) => size > 1) ?? waiting[0]!;
  const zones = battle.zones.filter(({ side }) => side === decision.side);
  const { files = unit.files, turned } = draft;
  const joins = ({ id }: Unit): object => ({ who: unit.id, joins: id });
  const hosts = battle.units.filter((host) => !whyNot(joins(host)));

  // Each frontage that a unit could take him in at, the usual one first.
  const joinings = (host: Unit): Action[] =>
    standsInZone(battle, unit, host).map((stand, i) => ({
      label: `Join ${host.name}${i > 0 ? `, ${stand.files} wide` : ''}`,
      minor: true,
      run: () => give({ ...joins(host), files: stand.files }),
    }));

  function pick(other: Unit): boolean {
    if (waiting.includes(other)) edit({ ...CLEARED, picked: [other.id] });
    return waiting.includes(other);
  }

  const turn = (label: string, key: string, by: number): Action => ({
    label,
    key,
    whyNot:
      zones.every(({ fixed }) => fixed) && !is(unit, 'scout')
        ? 'Units must face along the line of march.'
        : undefined,
    run: () => edit({ turned: turned + by }),
  });
  const shaping: Action[] = [
    turn('Turn left', 'z', -A_TURN),
    turn('Turn right', 'x', A_TURN),
    {
      label: 'Wider',
      key: 'w',
      whyNot: whyNotFiles(unit, files + 1)?.reason,
      run: () => edit({ files: files + 1 }),
    },
    {
      label: 'Narrower',
      key: 's',
      whyNot: files === 1 ? 'It is in single file already.' : whyNotFiles(unit, files - 1)?.reason,
      run: () => edit({ files: files - 1 }),
    },
  ];

  function placing(spot: Point): Preview {
    const zone = zoneNear(battle, unit.side, spot);
    const facing = facingAfter(poseOf(unit, spot, zone.facing, files), turned % (2 * Math.PI));
    const at = poseNear(battle, unit, { spot, facing, files }, decision);
    const placement = { who: unit.id, at: { x: at.x, y: at.y }, facing, files };
    const refusal = whyNot(placement);
    return {
      title: `Place ${unit.name}${unit.size > 1 ? `, ${files} wide` : ''}`,
      refusal,
      marks: <Ghost unit={unit} at={at} files={files} refused={!!refusal} />,
      commit: { label: 'Place', run: () => give(placement) },
      variants: shaping,
    };
  }

  const next = waiting[(waiting.indexOf(unit) + 1) % waiting.length]!;
  const last = next === unit ? 'No other unit is waiting to deploy.' : undefined;
  return {
    hint: `Pick a spot in the marked ground for ${unit.name}${hosts.length > 0 ? ', or a unit to join' : ''}.`,
    actions: [{ label: 'Next', key: 'n', whyNot: last, run: () => pick(next) }],
    cardActions: [...shaping, ...hosts.flatMap(joinings)],
    marks: <ZoneMark areas={zones.map(({ at }) => at)} margin={0} forbidden={[]} />,
    selected: [unit],
    waiting,
    targets: hosts,
    cursor: { x: zones[0]!.at.x, y: zones[0]!.at.y, z: 0 },
    view: zones.flatMap(({ at }) => cornersOf(at)),
    pick,
    preview({ at, model }) {
      if (!model || unit.card.role !== 'character') return placing(at);
      const [usual] = standsInZone(battle, unit, model);
      return {
        title: `${unit.name} joins ${model.name}${usual ? `, ${usual.files} wide` : ''}`,
        variants: joinings(model).slice(1),
        refusal: whyNot(joins(model)),
        commit: { label: 'Join', run: () => give(joins(model)) },
      };
    },
  };
}
