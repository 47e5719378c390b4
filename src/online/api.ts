// No imports, so that the home page can ask after its games without loading the rules.

/** Goes up when an open page could no longer talk to the server. */
export const PROTOCOL_VERSION = 1;

/** Relative to the page, so that a proxy may serve the app under any path. None holds a secret. */
export const PATHS = {
  /** POST `NewGame`, for `Created`. */
  games: 'api/games',
  /** POST `{ links: Link[] }`, for a `Summary` of each, or null if the link opens nothing. */
  summaries: 'api/summaries',
  /** POST `Relink`, for `{ secret }`. */
  links: 'api/links',
  /** POST `Rearrange`, for `{}`. */
  options: 'api/options',
  /** POST `Inspect`, for that seat's whole force. */
  force: 'api/force',
  /** POST `{}` from the server's own machine, for the URLs at which others reach it. */
  addresses: 'api/addresses',
  /** POST `{}`, for the `{ key }` that a browser subscribes to notices with. */
  pushKey: 'api/push/key',
  /** POST `Subscribing`, for `{ on }`. */
  push: 'api/push',
  /** A WebSocket. Send `Hello`, then `Request`s; it sends `Message`s. */
  socket: 'api/socket',
} as const;

const FIXED = {
  messageBytes: 256_000,
  nesting: 20,
  seats: 6,
  nameLength: 40,
  chatLength: 500,
  chatLinesShown: 500,
  forceBytes: 40_000,
  rulesOnCard: 100,
  /** Hand weapons and shields together. */
  weaponsOnCard: 8,
  /** Of a game as it begins, which limits the number of models. */
  stateBytes: 1_000_000,
  answersInMove: 100,
  diceInMove: 20_000,
  linksInQuery: 200,
  browsersToldPerLink: 10,
  /** For one decision. A simpler bot then answers instead. */
  botSeconds: 20,
};

/** A client is one network address, which may be a whole club. */
const ADJUSTABLE = {
  movesInGame: 10_000,
  /** Of its stored moves. */
  bytesInGame: 16_000_000,
  /** For the rules to play one move, while every other game waits. */
  moveSeconds: 3,
  /** For one client: the moves that it may add to the disk. */
  bytesPerDay: 200_000_000,
  /** For one client: the time that its slow messages may take, which comes back in 100 seconds. */
  slowSeconds: 10,
  /** In one game: chat lines, and every other request that is not a move. */
  requestsPerSeat: 2000,
  /** For one socket, and ten times as many for a client. A message counts once for each 2 kB. */
  messagesPerSecond: 30,
  messagesInBurst: 300,
  /** For one client: calls and new sockets together. */
  requestsPerMinute: 600,
  gamesPerDay: 100,
  socketsPerClient: 200,
  socketsPerLink: 100,
  sockets: 4000,
  gamesInMemory: 1000,
  /** A player is away, for standing choices, after this long without a connection. */
  awaySeconds: 15,
  /** A game with nobody connected and no bot at work then leaves memory. */
  idleSeconds: 30,
  helloSeconds: 10,
  /** A player who is connected is sent a notice of a turn that he has not seen after this long. */
  unseenSeconds: 60,
  noticesPerHour: 60,
  campaignsInMemory: 100,
  /** Of a campaign as it stands, without its history. */
  bytesInCampaign: 8_000_000,
};

export const LIMITS = { ...FIXED, ...ADJUSTABLE } as const;

/** Those that `createServer` can be given other values for. */
export type Limits = Readonly<typeof ADJUSTABLE>;
