/** A file past any of these is refused before it is read further. */
export const FILE_LIMITS = {
  /** Of a file, and of the roster inside an archive once it is unpacked. */
  bytes: 5_000_000,
  filesInArchive: 100,
  nesting: 64,
  /** Words, values and punctuation marks of a YAML or JSON file. */
  tokens: 200_000,
  aliases: 100,
  /** Of a Toolheim warband, and of each of its warriors. */
  keys: 50,
  /** XML tags, opening and closing. */
  tags: 100_000,
  selections: 5000,
  /** Items, skills and rules that a file gives one warrior or one unit. */
  things: 300,
  /** Characters in one XML tag, attributes included. */
  tag: 4000,
  /** Characters in one name or one field of a warrior. */
  field: 1000,
} as const;

export const MEGABYTES = `${FILE_LIMITS.bytes / 1e6} MB`;
export const TOO_DEEP = `The file is nested too deeply: the limit is ${FILE_LIMITS.nesting} levels.`;
export const TOO_MANY_THINGS = `A warrior or a unit has at most ${FILE_LIMITS.things} things to its name.`;
