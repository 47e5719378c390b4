import { whyNotStand } from '../../src/table/footing.ts';

/** Whatever is physically impossible about a scene. */
export function faultsIn({ game, pieces, figures }) {
  const table = { ...game.size, setting: game.backdrop.setting, pieces: Object.values(pieces) };
  const bodies = Object.values(figures)
    .filter(({ at }) => at)
    .map(({ name, at, radius }) => ({ name, ...at, radius: radius - 0.002, height: 1 }));
  return bodies.flatMap((body) => {
    // Down a hole, the walls are where they are above it.
    const surface = (each) => ({ ...each, z: Math.max(0, each.z) });
    const bases = bodies.filter((other) => other !== body && other.z === body.z).map(surface);
    const fault = whyNotStand({ table, radius: body.radius, height: 1, bases }, surface(body));
    return fault ? [`${body.name} at ${body.x}, ${body.y}, ${body.z}: ${fault}`] : [];
  });
}
