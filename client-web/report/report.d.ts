// What bots/report/page.cpp puts into the page. Only the type checker uses this file. A bot is an index into `bots`.

interface ArenaRank {
  bot: number;
  place: number;
  rating: number;
  margin: number;
  above_next: number | null;
  games: number;
  wins: number;
  draws: number;
  forfeits: number;
  mean_score: number;
}

interface ArenaPairing {
  first: number;
  second: number;
  first_ahead: number;
  second_ahead: number;
  level: number;
}

interface ArenaForfeits {
  bot: number;
  /** None for the sum of all further reasons. */
  reason: string | null;
  games: number;
  first_game: number;
  first_seed: number;
}

interface ArenaSide {
  bot: number;
  score: number;
  forfeit: string | null;
}

interface ArenaHighlight {
  occasion: "duel" | "first" | "forfeit" | "win" | "best" | "worst";
  bot: number;
  rival: number;
  game: number;
  seed: number;
  /** By team. */
  sides: ArenaSide[];
}

interface ArenaClip {
  about: ArenaHighlight;
  film: { first_tick: number; last_tick: number; frames: string };
}

interface ArenaReel {
  most_bytes: number;
  cut: { ticks_per_frame: number; last_seconds: number | null };
  left_out: number;
  has_every_pairing: boolean;
  clips: ArenaClip[];
}

interface ArenaTournament {
  mode: string;
  format: "round_robin" | "one_field" | "alone";
  pace: string;
  level: Level;
  twists: Twist[];
  round_seconds: number | null;
  delay_ms: number;
  seed: number;
  games: number;
  interrupted: boolean;
  /** The machine `plays` nothing. */
  bots: { name: string; plays: string }[];
  ranking: { table: ArenaRank[]; pairings: ArenaPairing[] };
  forfeits: ArenaForfeits[];
  reel: ArenaReel;
}

type Content = Node | string;

interface FilmFrame {
  teams: TeamTally[];
  world: World;
}
