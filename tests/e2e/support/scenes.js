// Worlds of every mode and phase, made from the recorded rounds in tests/replays.
const fs = require("node:fs");
const { ROOT } = require("./programs.js");

const MODES = require("../../../shared/game/modes.json");
const JOIN_URL = "http://192.168.1.20:8080/r/K7M2XP/";
const NO_VOTES = { up: 0, up_right: 0, right: 0, down_right: 0, down: 0, down_left: 0, left: 0, up_left: 0 };

function teamTally(votes) {
  const voters = Object.values(votes).reduce((sum, count) => sum + count, 0);
  return { players: voters, voters, action: 0, votes: { ...NO_VOTES, ...votes } };
}

function recorded(mode, tick) {
  const lines = fs.readFileSync(`${ROOT}/tests/replays/${mode}.jsonl`, "utf8").trim().split("\n");
  const world = lines.map((line) => JSON.parse(line)).find((line) => line.type === "world" && line.tick === tick);
  const { deadly, cells } = MODES.find(({ name }) => name === mode);
  return { ...world, deadly, cells, join_url: JOIN_URL };
}

// The recorded two, and six of them again in other places.
function ofEightTeams(world) {
  const snakes = Array.from({ length: 8 }, (_, team) => {
    const snake = world.snakes[team % 2];
    const [headX, headY] = snake.links[0];
    const [toX, toY] = [220 + 380 * (team % 4), team < 4 ? 230 : 660];
    const links = snake.links.map(([x, y]) => [Math.round(x - headX + toX), Math.round(y - headY + toY)]);
    return { ...snake, team, score: (5 * team + 2) % 13, links };
  });
  return { ...world, snakes };
}

// By name.
function phasesOf(world, outcome) {
  const { aim } = MODES.find(({ name }) => name === world.mode);
  const desk = { teams: world.snakes.map(({ team }) => teamTally({ up: 4 + team, right: 1200, down_left: 700 })) };
  const agreement = world.snakes.map(({ team }) => ({
    mean: 60 + team,
    samples: Array.from({ length: 30 }, (_, index) => Math.round(60 + 35 * Math.sin(index / 3 + team))),
  }));
  const at = (phase, left, roundLeft, more) => ({
    ...world,
    desk,
    phase,
    seconds_left: left,
    round_seconds_left: roundLeft,
    ...more,
  });
  return {
    lobby: at("lobby", null, null, { aim }),
    countdown: at("countdown", 2.5, 60, { aim }),
    playing: at("playing", 42.5, 42.5),
    "last seconds": at("playing", 6.5, 6.5),
    paused: at("paused", null, 42.5),
    results: at("results", 6.5, 0, { outcome, summary: { best: 17, beaten: null, agreement }, next: "round" }),
  };
}

// By name.
function matchScenes({ coop, teams, "eight teams": eight }) {
  const choices = { match: "opener", teams: 2, seconds: 0 };
  const offers = [{ name: "opener", minutes: 5 }];
  const honours = {
    match: 7,
    round: 2,
    best: [
      { name: "Otter 312", team: 0, points: 1412 },
      { name: "Hedgehog 1042", team: 1, points: 398 },
      { name: "Vole 9", team: 0, points: 77 },
    ],
    awards: [
      { award: "Quickest turner", name: "Heron 7", team: 1 },
      { award: "Steadiest hand", name: "Lynx 107", team: 0 },
    ],
  };
  const inMatch = (world, points, state, more) => {
    const places = points.map((own) => 1 + points.filter((other) => other > own).length);
    const match = { round: 2, rounds: 4, points, id: 7, name: "opener", worth: 1, places, ...state };
    return { ...world, match, choices, next: undefined, ...more };
  };
  const [two, many] = [
    [9, 20],
    [12, 31, 0, 31, 18, 7, 25, 12],
  ];
  const gained = [4, 9, 0, 0, 18, 2, 6, 1];
  const text = "Steer your team's snake to its own food, and take the white star before the others do.";
  const final = { round: 4, worth: 3, stake: "Each food is worth 3 points" };
  const warmUp = { round: 1, worth: 0, card: "title", title: "Warm-up", text: "Steer together." };
  const standings = { card: "standings", title: "Level at the top", gained };
  const podium = { round: 4, card: "podium" };
  const stays = (step) => ({ step, seconds_left: null });
  const aloneHonours = { ...honours, best: [honours.best[0]], awards: [honours.awards[1]] };
  return {
    "a match's lobby": inMatch(teams.lobby, [0, 0], { round: 1 }, { offers }),
    "a lobby in mid-match": inMatch(teams.lobby, two, {}, { choices: { ...choices, seconds: 30 } }),
    "two team codes": { ...teams.lobby, team_codes: true },
    "eight team codes": inMatch(eight.lobby, many, {}, { team_codes: true, locked: true, waiting: 3 }),
    "hidden team codes": { ...teams.lobby, team_codes: true, join_hidden: true, join_url: "" },
    "a warm-up's title": inMatch(coop.lobby, [0, 0], warmUp, { step: "start", seconds_left: 4.5 }),
    "a final's title": inMatch(
      eight.lobby,
      many,
      { ...final, card: "title", title: "The final", text },
      stays("start"),
    ),
    "a final's countdown": inMatch(teams.countdown, two, final),
    "honours of a warm-up": inMatch(coop.results, [0, 0], { worth: 0 }, { honours: aloneHonours, ...stays("title") }),
    "honours of eight teams": inMatch(eight.results, many, {}, { honours, step: "standings" }),
    "standings of two": inMatch(
      teams.results,
      two,
      { ...standings, title: "Ice leads", gained: [4, 9] },
      stays("title"),
    ),
    "standings of eight": inMatch(eight.results, many, standings, { honours, ...stays("title") }),
    "a winner's podium": inMatch(teams.results, two, { ...podium, title: "Ice wins", winner: 1 }, { next: "exit" }),
    "a shared podium": inMatch(eight.results, many, { ...podium, title: "A draw" }, { honours, ...stays("lobby") }),
  };
}

// Pairs of a name and a world.
function allScenes() {
  const ended = (kind, text, leaders = []) => ({ kind, leaders, text });
  const teamNames = require("../../../shared/game/teams.json").map(({ name }) => name);
  const games = {
    coop: phasesOf(recorded("coop", 300), ended("time", "Time!")),
    teams: phasesOf(recorded("teams", 360), ended("win", `${teamNames[0]} wins`, [0])),
    classic: phasesOf(recorded("classic", 300), ended("death", "Game over")),
    // Clear of the wall, from which the arrows keep a count's width, and that depends on the font.
    grid: phasesOf(recorded("grid", 240), ended("death", "Game over")),
    "eight teams": phasesOf(ofEightTeams(recorded("teams", 360)), ended("win", `${teamNames[2]} wins`, [2])),
  };
  const { coop, teams, classic, grid } = games;
  const dead = (world) => ({ ...world, snakes: [{ ...world.snakes[0], alive: false }] });
  const newBest = { ...coop.results.summary, beaten: 3 };
  const others = {
    "locked lobby": { ...coop.lobby, locked: true, waiting: 3 },
    "locked round": { ...teams.playing, locked: true, waiting: 3 },
    "hidden lobby": { ...coop.lobby, join_hidden: true, join_url: "" },
    "hidden round": { ...coop.playing, join_hidden: true, join_url: "" },
    "nobody joins": { ...coop.lobby, trouble: "nobody_joins", more_addresses: true },
    "nobody joins from afar": { ...coop.lobby, trouble: "nobody_joins", join_url: "https://snake.example/r/K7M2XP/" },
    "no network": { ...coop.lobby, trouble: "no_network" },
    "round without a clock": { ...dead(classic.playing), seconds_left: null, round_seconds_left: null },
    "new best, then the lobby": { ...coop.results, summary: newBest, next: "lobby" },
    "results that stay": { ...dead(grid.results), seconds_left: null, next: undefined },
    "last results": { ...teams.results, outcome: ended("draw", "Draw", [0, 1]), next: "exit" },
  };
  const ofGames = Object.entries(games).flatMap(([game, phases]) =>
    Object.entries(phases).map(([phase, world]) => [`${game}, ${phase}`, world]),
  );
  return [...ofGames, ...Object.entries(others), ...Object.entries(matchScenes(games))];
}

module.exports = { teamTally, allScenes };
