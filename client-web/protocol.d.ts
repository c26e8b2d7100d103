// The messages that the pages read. The type checker uses this file, and a test holds it to what the server sends.

type Point = [number, number];
type Phase = "waiting" | "lobby" | "countdown" | "playing" | "paused" | "results";
type OutcomeKind = "win" | "draw" | "time" | "death" | "full_board" | "cut_short";
type EventKind = "ate" | "bit" | "counted" | "began" | "ended" | "gold" | "cut" | "dashed" | "crashed" | "star";
type FoodKind = "plain" | "gold" | "scrap";
type Level = "easy" | "normal" | "hard";
type Twist = "gold" | "rocks" | "double";
type Say = "counts" | "earning" | "resting";
type Trouble = "no_network" | "nobody_joins";
type Next = "round" | "lobby" | "exit";
type Card = "title" | "standings" | "podium";
type ChatState = "connecting" | "reading" | "no_server" | "no_channel";
type Step = "title" | "start" | "resume" | "standings" | "podium" | "lobby";

interface Welcome {
  type: "welcome";
  protocol: number;
  client: number;
  team: number;
  teams: number;
  token: string;
  name: string;
  alone?: boolean;
}
interface Phrase {
  key?: string;
  count?: number;
  team?: number;
  text?: string;
}
interface Outcome {
  kind: OutcomeKind;
  leaders: number[];
  text: Phrase;
  stars?: number;
}
interface Dash {
  charge: number;
  cheer: number;
  on: boolean;
}
interface MatchState {
  round: number;
  rounds: number;
  points: number[];
  id: number;
  name: string;
  worth: number;
  places: number[];
  gained?: number[];
  card?: Card;
  title?: Phrase;
  text?: Phrase;
  stake?: Phrase;
  winner?: number;
}
interface Choices {
  match: string;
  teams: number;
  seconds: number;
  level: Level;
  language?: string;
}
interface Offer {
  name: string;
  minutes: number;
}
interface Chat {
  channel: string;
  state: ChatState;
  names: boolean;
}
interface Status {
  type: "status";
  phase: Phase;
  points?: number;
  say?: Say;
  hint?: number;
  dashes?: Dash[];
  mode?: string;
  scores?: number[];
  seconds_left?: number | null;
  outcome?: Outcome;
  match?: MatchState;
  step?: Step;
  choices?: Choices;
  offers?: Offer[];
  rankings_off?: boolean;
  resting_off?: boolean;
  team_codes?: boolean;
  chat?: Chat;
}
interface PlayerReport {
  type: "report";
  points: number;
  gained: number;
  rank?: number;
  of?: number;
}
interface Complaint {
  type: "error";
  code: string;
  message: string;
  id?: number;
}
interface Done {
  type: "done";
  id: number;
}
interface Pong {
  type: "pong";
}
interface Invite {
  type: "invite";
  url: string;
  qr: string[];
}

interface TeamTally {
  players: number;
  voters: number;
  action: number;
  votes: Record<string, number>;
  resting?: number;
  good_voters?: number;
}
interface Tally {
  type: "tally";
  teams: TeamTally[];
}

interface Desk {
  teams: TeamTally[];
}

interface Snake {
  team: number;
  score: number;
  alive: boolean;
  velocity: Point;
  links: Point[];
  machine?: boolean;
  stunned?: boolean;
  peril?: number;
  armour?: number;
  dash?: Dash;
}
interface Food {
  at: Point;
  reach: number;
  team: number | null;
  kind?: FoodKind;
  worth?: number;
  life?: number;
}
interface Rock {
  at: Point;
  radius: number;
}
interface Hints {
  players: number;
  errors: number[];
  typical: number;
  mean: number;
}
interface GameEvent {
  kind: EventKind;
  team?: number;
  places?: Point[];
}
interface Agreement {
  mean: number;
  samples: number[];
}
interface Summary {
  best: number | null;
  beaten: number | null;
  agreement: Agreement[];
  hints?: Hints;
}
interface RoundId {
  match: number;
  round: number;
}
interface BestPlayer {
  name: string;
  team: number;
  points: number;
  chat_name?: string;
}
interface Award {
  award: string;
  name: string;
  team: number;
  chat_name?: string;
}
interface Honours {
  match: number;
  round: number;
  best: BestPlayer[];
  awards: Award[];
}
interface World {
  type: "world";
  tick: number;
  mode: string;
  pace?: string;
  phase: Phase;
  seconds_left: number | null;
  round_seconds_left?: number | null;
  field: Point;
  snakes: Snake[];
  food: Food[];
  rocks?: Rock[];
  fog?: boolean;
  twists?: Twist[];
  level?: Level;
  goal?: number[];
  join_url?: string;
  join_hidden?: boolean;
  locked?: boolean;
  waiting?: number;
  trouble?: Trouble;
  more_addresses?: boolean;
  desk?: Desk;
  deadly?: boolean;
  cells?: boolean;
  aim?: Phrase;
  events?: GameEvent[];
  outcome?: Outcome;
  summary?: Summary;
  next?: Next;
  round_id?: RoundId;
  honours?: Honours;
  match?: MatchState;
  step?: Step;
  choices?: Choices;
  offers?: Offer[];
  rankings_off?: boolean;
  resting_off?: boolean;
  team_codes?: boolean;
  chat?: Chat;
  names?: string[];
}

interface ListedPlayer {
  client: number;
  team: number;
  vote: string | null;
  address: string;
  name: string;
}
interface PoorVoter {
  client: number;
  name: string;
  team: number;
  record: number;
  resting: boolean;
}
interface ListedAddress {
  address: string;
  players: number;
  watchers: number;
  waiting: number;
}
interface Wave {
  wave: number;
  address: string;
  players: number;
  first: number;
  last: number;
  seconds: number;
}
interface Removal {
  removal: number;
  client: number | null;
  address: string | null;
  wave: number | null;
  resting?: boolean;
  players: number;
}
interface ListedReplay {
  id: number;
  mode: string;
  scores: number[];
  name: string;
}
interface Hosting {
  type: "hosting";
  open: boolean;
}
interface OwnedRoom {
  type: "room";
  code: string | null;
  remote_key: string;
  owner_key: string;
}
interface RoomInfo {
  type: "room";
  protocol: number;
  code: string | null;
  remote_key: string;
  screen_key: string;
  public_url: string | null;
  local_urls: string[];
  locked: boolean;
  players: number;
  voters: number;
  watchers: number;
  removed: number;
  pace: string;
  join_hidden: boolean;
  waiting: number;
  roster: ListedPlayer[] | null;
  found: ListedPlayer[];
  find: number | null;
  addresses: ListedAddress[];
  waves: Wave[];
  removals: Removal[];
  problem: string | null;
  resting: number;
  worst: PoorVoter[];
  results: number;
  bots?: number;
  most_bots?: number;
  replays?: ListedReplay[];
  reads_chat?: boolean;
}

/** A binary message, as a page's connection passes it on. */
type BoardFrames = { type: "frames"; bytes: ArrayBuffer };

type Message = BoardFrames | Welcome | Status | PlayerReport | Complaint | Done | Pong | Tally | World | RoomInfo;
