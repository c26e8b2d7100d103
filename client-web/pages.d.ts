// What the pages' own units pass to each other. Only the type checker uses this file.

/**
 * | State        | Means                               | Cause                                           | Ends when                           |
 * |--------------|-------------------------------------|-------------------------------------------------|-------------------------------------|
 * | `connecting` | nothing is known about the room     | none at first; `lost` once something has failed | the server answers                  |
 * | `socket`     | online over a WebSocket             |                                                 | it closes, or a ping gets no answer |
 * | `http`       | online by polling                   |                                                 | a request fails, or a socket works  |
 * | `refused`    | turned away, and asking again       | the error code, or `room_closed`                | the answer changes, or none comes   |
 * | `stopped`    | turned away for good, or not wanted | the error code, `left`, or the page's own       | the page calls `start`              |
 */
type ConnectionState = "connecting" | "socket" | "http" | "refused" | "stopped";

/** What a `Connection` needs to know of its page. */
interface Endpoint {
  /** The socket is at `ws/PATH`, and requests go to `PATH`. */
  path: string;
  query: () => string;
  /** Keeps a working connection when the page is shown again. For a page whose leaving would pause the round. */
  steady?: boolean;
  /** Sent in a socket's `hello`, and as the bearer token of a request with this body. */
  credential?: (body: string) => string;
  /** How long a socket may be quiet before it is pinged. */
  quietMs: () => number;
  /** The pause between two requests for news. */
  pollMs: () => number;
  /** Takes the next text to send, or an empty one. */
  next: () => string;
  /** Called when the server may have missed what was sent last. */
  repeat: () => void;
  received: (message: Message) => void;
  /** Called when the state or its cause has changed. */
  changed: () => void;
}

/** Where a touch is, in pixels from the middle of the keys. */
interface Spot {
  x: number;
  y: number;
  onCheer: boolean;
}

/** What a row of one of the remote's lists shows. `key` says who or what it is about, and `label` says what `act` does. */
interface ListEntry {
  key: string;
  label: string;
  title: string;
  detail: string;
  act: () => void;
  /** For the row's second button, which is hidden without it. */
  move?: Choice;
}

/** What runs the remote's room, as far as the page has learnt. */
type RoomKind = "hosted" | "display" | "unknown";

/** What the remote asks. It closes by itself once it no longer `stands`. */
interface Question {
  title: string;
  text: string;
  answer?: string;
  stands?: () => boolean;
}

/** The lines that the pad shows over its keys. */
interface PadCard {
  title?: string;
  stars?: string;
  text?: string;
  rank?: string;
  note?: string;
}

/** Sends a command. `label` is what the host tapped, for a message if it fails. */
type SendCommand = (label: string, command: { name: string; [more: string]: unknown }) => void;

/** What lets a browser be a room's stage. The main room's code is empty, and so is an owner key that it does not have. */
interface RoomKeys {
  code: string;
  remoteKey: string;
  ownerKey: string;
}

/** `refusal` is an error's code, `unreachable`, or empty where all is well. */
interface Verdict {
  refusal: string;
}
/** `message` is the first one in the reply. */
type ServerAnswer = Verdict & { message: any; text: string };
type RoomAnswer = Verdict & { room: RoomKeys };

/** What a `HostedRoom` tells its stage. `renewed` means that it has new keys. */
interface RoomListener {
  received: (message: Message) => void;
  changed: () => void;
  renewed: () => void;
}

/** A button. `look` is its class. */
interface Choice {
  label: string;
  act: () => void;
  look?: string;
}

interface DialogPage {
  title: string;
  text: string;
  content?: HTMLElement;
  choices: { label: string; act?: () => void; look?: string }[];
  /** Whether the game's keys work while it is open. */
  passesKeys?: boolean;
  /** Whether it hides the game. */
  opaque?: boolean;
  /** Marks what the game has now. Called often while the page is open. */
  update?: () => void;
}

/** A setting in the stage's options. `isOpen` says whether the game would take a change now. */
interface OptionRow {
  label: string;
  values: (string | number)[];
  chosen: (world: World) => string | number | undefined;
  choose: (world: World, value: string | number) => void;
  isOpen?: (world: World) => boolean;
}

/** The methods of `Actions` that have a key. */
type KeyAction =
  | "next"
  | "end"
  | "pause"
  | "reset"
  | "nextMode"
  | "nextPace"
  | "nextLevel"
  | "nextMatch"
  | "nextTeams"
  | "teamCodes"
  | "lock"
  | "admit"
  | "nextAddress"
  | "hide"
  | "mute"
  | "help"
  | "fullScreen";

// The build puts each table in place of a line `// @table NAME`, from `teams.json` and `modes.json` in `shared/game`.

/** `pad` is the team's pattern as a CSS background. */
declare const TEAMS: { name: string; colour: string; emblem: string; pad: string }[];
/** A disc's radius alone, or the x and y of each corner of a polygon, in percent. Up is where the snake heads. */
type Figure = number[];
/** By team. */
declare const FIGURES: { shape: Figure; pattern: Figure[] }[];
declare const MODES: {
  name: string;
  title: string;
  teams: number;
  deadly: boolean;
  cells: boolean;
  machine: boolean;
}[];
