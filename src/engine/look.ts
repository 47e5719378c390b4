// How a scenario's things are drawn. It is all data, so no screen need know the scenario.

/** SVG markup that fills a 512-unit square with the current colour, as an Iconify game icon does. */
export interface Icon {
  readonly body: string;
}

/** How a marker is drawn: as an `icon` on a medallion, or as `art` of its own. */
export interface Look {
  /** A word for it, shown beside whoever carries it. */
  readonly name: string;
  readonly icon?: Icon;
  readonly colour?: string;
  /** How far its light carries, in radii. */
  readonly gleam?: number;
  /** SVG markup in inches, centred on the origin and facing east. */
  readonly art?: (radius: number) => string;
  /** The icon goes on a plaque, with the Wounds that the marker has left. */
  readonly plaque?: boolean;
  /** It is drawn over the figures. */
  readonly overhead?: boolean;
  /** A letter or short word for it on the referee's map. */
  readonly sign?: string;
}

/** How a rule shows on the token of a warrior who is under its effect. */
export interface Badge {
  readonly icon: Icon;
  readonly colour?: string;
  /** SVG markup for a base of radius 1, to be seen from further off than the icon. */
  readonly under?: string;
  readonly over?: string;
  /** `under` is drawn facing east, and turns with him in place of the usual arrow. */
  readonly turns?: boolean;
}
