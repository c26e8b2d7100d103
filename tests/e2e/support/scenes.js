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

// A winding snake that heads right.
function snakeAt(team, [x, y], length, more) {
  const links = Array.from({ length }, (_, index) => [x - 22 * index, Math.round(y + 26 * Math.sin(index / 2.5))]);
  return { team, score: length, alive: true, velocity: [200, 0], links, ...more };
}

const foodAt = (at, more) => ({ at, reach: 48, team: null, ...more });
const scraps = (count, placeOf) =>
  Array.from({ length: count }, (_, index) => foodAt(placeOf(index), { kind: "scrap", life: 1 - index / count }));

const DASHES = {
  charging: { charge: 0.6, cheer: 0, on: false },
  ready: { charge: 1, cheer: 0.7, on: false },
  on: { charge: 0, cheer: 1, on: true },
};

function raid(snakes) {
  const food = [foodAt([1400, 820]), ...scraps(14, (index) => [300 + 24 * index, 830])];
  return { ...recorded("teams", 360), mode: "raid", snakes, food };
}

// Worlds, by name, of what the recorded rounds do not have.
function madeWorlds() {
  const lone = { ...recorded("coop", 300), snakes: [snakeAt(0, [700, 450], 14)] };
  const eight = Array.from({ length: 8 }, (_, team) => {
    const head = [300 + 370 * (team % 4), team < 4 ? 330 : 640];
    return snakeAt(team, head, 10, { armour: 6, dash: team % 3 === 0 ? DASHES.charging : DASHES.ready });
  });
  return {
    raid: raid([
      snakeAt(0, [640, 380], 24, { armour: 12, dash: DASHES.ready }),
      snakeAt(1, [1250, 600], 17, { armour: 17, dash: DASHES.charging }),
    ]),
    "raid of eight": raid(eight),
    fog: { ...lone, mode: "fog", fog: true, food: [] },
    machine: {
      ...lone,
      mode: "machine",
      level: "hard",
      snakes: [snakeAt(0, [500, 450], 12), snakeAt(1, [1300, 560], 15, { machine: true })],
    },
    goal: { ...lone, goal: [12, 18, 24] },
    twists: {
      ...recorded("teams", 360),
      twists: ["gold", "rocks", "double"],
      snakes: [snakeAt(0, [500, 400], 12, { stunned: true }), snakeAt(1, [1000, 680], 9)],
      rocks: [
        { at: [570, 400], radius: 56 },
        { at: [1350, 650], radius: 40 },
      ],
      food: [
        foodAt([1300, 250], { kind: "gold", worth: 10, life: 0.7 }),
        foodAt([1000, 200], { team: 0, worth: 2 }),
        foodAt([200, 700], { worth: 2 }),
      ],
    },
  };
}

// By name.
function phasesOf(world, outcome) {
  const { aim } = MODES.find(({ name }) => name === world.mode);
  const teams = world.snakes.filter(({ machine }) => !machine);
  const desk = { teams: teams.map(({ team }) => teamTally({ up: 4 + team, right: 1200, down_left: 700 })) };
  const agreement = teams.map(({ team }) => ({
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

const HONOURS = {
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

const ended = (kind, text, leaders = []) => ({ kind, leaders, text });

// By name. Only the phases in which they differ from the other games.
function madeScenes({ classic, grid }) {
  const worlds = madeWorlds();
  const two = phasesOf(worlds.raid, ended("win", "Sun wins", [0]));
  const eight = phasesOf(worlds["raid of eight"], ended("draw", "Draw", [0, 1]));
  const fog = phasesOf(worlds.fog, ended("time", "Time!"));
  const machine = phasesOf(worlds.machine, ended("win", "The machine wins", [1]));
  const goal = phasesOf(worlds.goal, { ...ended("time", "One star"), stars: 1 });
  const twists = phasesOf(worlds.twists, ended("time", "Time!"));

  const withHints = (hints, more) => ({ ...fog.results, summary: { ...fog.results.summary, hints }, ...more });
  const errors = Array.from({ length: 100 }, (_, index) => ((index * 97) % 261) - 130);
  const inPeril = (world, peril) => ({ ...world, snakes: [{ ...world.snakes[0], peril }] });
  const text = MODES.find(({ name }) => name === "fog").lesson;
  const title = { id: 7, name: "party", round: 3, rounds: 6, worth: 0, points: [4, 9], places: [2, 1], card: "title" };
  const match = { ...title, title: "Fog", text, stake: "No team points yet" };
  const beyond = { armour: 900, dash: { charge: 7, cheer: -1, on: false }, peril: -1 };
  return {
    "raid, lobby": two.lobby,
    "raid, playing": two.playing,
    "raid, results": two.results,
    "raid of eight, lobby": { ...eight.lobby, desk: undefined },
    "raid of eight, playing": eight.playing,
    "fog, lobby": fog.lobby,
    "fog, playing": fog.playing,
    "fog, results without hints": fog.results,
    "hints of a hall": withHints({ players: 1300, errors, typical: 64, mean: -3 }, { honours: HONOURS }),
    "hint of one player": withHints({ players: 1, errors: [-71], typical: 71, mean: -71 }),
    "hints without errors": withHints({ players: 2, errors: [], typical: 40, mean: 12 }),
    "machine, lobby": { ...machine.lobby, team_codes: true },
    "machine, countdown": machine.countdown,
    "machine, playing": machine.playing,
    "machine, results": { ...machine.results, honours: HONOURS },
    "goal, playing": goal.playing,
    "goal, results": goal.results,
    "five goals": { ...goal.playing, goal: [0, 14, 14, 3, 99] },
    "twists, countdown": twists.countdown,
    "twists, playing": twists.playing,
    "a title with twists": { ...fog.lobby, twists: ["rocks", "double"], match, step: "start" },
    "peril in classic": inPeril(classic.playing, 0.6),
    "peril and reach on the grid": { ...inPeril(grid.playing, 0.34), food: [foodAt([6, 12], { reach: 1.5 })] },
    "a raid beyond the rules": {
      ...two.playing,
      snakes: [snakeAt(0, [640, 380], 9, beyond), { ...snakeAt(1, [0, 0], 0, beyond), stunned: true, peril: 1 }],
      food: scraps(400, (index) => [100 + 28 * (index % 50), 640 + 28 * Math.floor(index / 50)]),
    },
    "no armour": { ...two.playing, snakes: two.playing.snakes.map((snake) => ({ ...snake, armour: 0 })) },
    "a dash": { ...two.playing, snakes: [two.playing.snakes[0], { ...two.playing.snakes[1], dash: DASHES.on }] },
  };
}

// By name.
function matchScenes({ coop, teams, "eight teams": eight }) {
  const choices = { match: "opener", teams: 2, seconds: 0 };
  const offers = [{ name: "opener", minutes: 5 }];
  const honours = HONOURS;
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
  return [...ofGames, ...Object.entries(others), ...Object.entries({ ...matchScenes(games), ...madeScenes(games) })];
}

module.exports = { teamTally, allScenes };
