// What the parts of the picture pass to each other. Only the type checker uses this file. Lengths are the stage's.

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}
interface Square {
  x: number;
  y: number;
  side: number;
}

/** `y` is at the middle height of a capital. A text that is wider than `room` gets smaller, and then narrower. */
interface TextPlace {
  x: number;
  y: number;
  size: number;
  align?: CanvasTextAlign;
  room?: number;
}

/** Where a world is drawn. A small field has larger things on it than its own scale would give. */
interface FieldFrame extends Area {
  snakeZoom: number;
  arrowZoom: number;
  /** Of food and sparks. */
  markZoom: number;
}

interface Arrow {
  from: Point;
  to: Point;
  width: number;
}
/** One direction's arrow. `label` is the room for its count, where that is shown. */
interface Spoke {
  arrow: Arrow;
  label: Area | null;
  count: string;
  size: number;
  /** Before the count, for the team's emblem. */
  indent: number;
}
/** The votes of one team. */
interface Compass {
  team: number;
  head: Area;
  spokes: Spoke[];
  pull: Arrow | null;
}

/** In the open field's pixels, in every mode. */
interface Spark {
  shape: "dot" | "ring" | "number" | "slash" | "find" | "star";
  at: Point;
  velocity: Point;
  size: number;
  colour: string;
  life: number;
  number: number;
  age: number;
}

/** `y` is that of the first line. A column has each award above its name. */
interface HonourPlace {
  x: number;
  y: number;
  width: number;
  zoom: number;
  isColumn: boolean;
}

/** How a team stands in a match. */
interface Standing {
  team: number;
  points: number;
  gained: number;
  place: number;
}

interface DrawnInvite {
  address: string;
  modules: HTMLCanvasElement;
}

interface KeyMeaning {
  key: string;
  meaning: string;
}

/** All that a frame shows. */
interface Scene {
  world: World;
  /** The room's votes, with those of the host's desk. */
  teams: TeamTally[];
  players: number;
  /** The game has ended for good, and these were its last results. */
  over: boolean;
  /** Whether the words may name the host's keys. */
  host: boolean;
  /** By the host or on this page. */
  hidden: boolean;
  /** What viewers type there counts. */
  readsChat: boolean;
  muted: boolean;
  keys: KeyMeaning[];
  roomCode: string;
  /** Of the address at which phones join. */
  joinHostname: string;
  /** None while it is hidden or on its way. */
  invite: DrawnInvite | null;
  /** By team. Empty unless the lobby is to show them, and has them all. */
  teamInvites: DrawnInvite[];
}

type Layout = (typeof LAYOUTS)["wide"];
