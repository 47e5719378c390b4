const layers = [
  'engine',
  'table',
  'warhammer',
  'mordheim',
  'fantasy',
  'kit',
  'scenarios',
  'rosters',
  'bots',
  'session',
  'online',
  'lab',
  'companion',
];
const frontEnds = ['server', 'cli', 'web'];
const within = (names) => `^src/(${names.join('|')})/`;

export default {
  forbidden: [
    ...layers.map((layer, i) => ({
      name: `${layer}-imports-only-the-layers-before-it`,
      from: { path: within([layer]) },
      to: { path: within([...layers.slice(i + 1), ...frontEnds]) },
    })),
    {
      name: 'only-front-ends-know-the-platform',
      from: { path: within([...layers, 'web']) },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'the-page-stands-alone',
      from: { path: within(['web']) },
      to: { path: within(['server', 'cli']) },
    },
    {
      name: 'nothing-imports-the-page',
      from: { path: within(['server', 'cli']) },
      to: { path: within(['web']) },
    },
    {
      name: 'battle-rules-name-no-list',
      from: { path: '^src/(mordheim|fantasy)/battle/' },
      to: { path: '^src/$1/lists/' },
    },
    {
      name: 'scenarios-use-only-the-kit',
      from: { path: '^src/scenarios/([^/]+)/' },
      to: { pathNot: ['^src/(kit|scenarios/$1)/', '@iconify-icons/'] },
    },
    {
      name: 'the-games-stand-apart',
      from: { path: within(['fantasy']) },
      to: { path: within(['mordheim']) },
    },
    {
      name: 'no-cycles-at-run-time',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
