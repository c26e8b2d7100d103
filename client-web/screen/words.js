/* global TEAMS, Look, clockText, plural, withCommas, say, teamWord */
/* exported Words */
"use strict";

// What display/words.cpp says. Only a host's own page names the host's keys.
const Words = (() => {
  // As `scope_of` in shared/net/address.cpp has it.
  const LOCAL_HOSTNAMES = [
    /^(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/,
    /^\[(::1\]|f[cd][\da-f]{2}:|fe80:)/,
    /^[^.:]+$|\.(localhost|local|lan|internal|home\.arpa)$/,
  ];

  /** @type {Record<Step, string>} */
  const STEPS = {
    title: "Next round",
    start: "Start",
    resume: "Resume",
    standings: "Standings",
    podium: "Podium",
    lobby: "Lobby",
  };

  /** @type {Record<Twist, string>} */
  const TWISTS = { gold: "Golden food", rocks: "Rocks", double: "Double points" };

  // The wire rounds the last moments down to 0, which the room should never read.
  /** @param {World} world */
  const secondsLeft = (world) => String(Math.max(Math.ceil(world.seconds_left || 0), 1));

  /** @param {Scene} scene */
  const playersNoun = ({ players }) => (players === 1 ? "player" : "players");

  /** @param {World} world */
  const clock = (world) => {
    const ticksPerSecond = 60;
    const left = world.round_seconds_left === undefined ? outsideClock(world) : world.round_seconds_left;
    return clockText(left === null ? Math.floor(world.tick / ticksPerSecond) : left);
  };

  // An outside display need only give the time of the phase.
  /** @param {World} world */
  const outsideClock = (world) => (world.phase === "playing" ? world.seconds_left : null);

  /** @param {World} world */
  const freeGame = (world) => {
    if (world.level) return [`${world.level} ${world.mode}`];
    if (Look.teamCount(world) <= 2) return [world.mode];
    const teams = `${Look.teamCount(world)} teams`;
    return teams.endsWith(world.mode) ? [teams] : [world.mode, teams];
  };

  /** @param {World} world */
  const settings = (world) => {
    const { match, choices, pace } = world;
    const game = match ? [match.name, `${match.points.length} teams`] : freeGame(world);
    const length = choices && choices.seconds > 0 ? `${choices.seconds} s` : "";
    return [...game, length, pace || "normal"].filter(Boolean).join(" · ");
  };

  // Of one among several.
  /** @param {World} world @param {number} team */
  const snakeName = (world, team) => {
    if (Look.isMachine(world, team)) return "Machine";
    return Look.hasTeams(world) ? TEAMS[team].name : "Room";
  };

  /** @param {World} world */
  const level = (world) => (world.level ? `Level: ${world.level}` : "");

  // What sets the round apart: the machine's level and the twists.
  /** @param {World} world */
  const twists = (world) =>
    [level(world), ...(world.twists || []).map((twist) => TWISTS[twist])].filter(Boolean).join(" · ");

  // None unless they make a lesson.
  /** @param {World} world */
  const hintsToShow = ({ snakes, summary }) =>
    snakes.length === 1 && summary && summary.hints && summary.hints.players > 0 ? summary.hints : null;

  /** @param {Hints} hints */
  const oneHint = ({ players, typical = 0 }) =>
    players === 1 ? `The only hint was off by ${typical}°.` : `One hint was off by ${typical}° on average.`;

  /** @param {Hints} hints */
  const meanHint = ({ players, mean = 0 }) => {
    if (players === 1) return "With more players, errors tend to cancel.";
    const all = players === 2 ? "both" : `all ${withCommas(players)}`;
    return `The mean of ${all} was off by ${Math.abs(mean)}°.`;
  };

  /** @param {MatchState} match */
  const round = (match) => `Round ${match.round} of ${match.rounds}`;

  // What the lobby leads to.
  /** @param {World} world */
  const outlook = ({ match, aim, offers = [], choices }) => {
    if (!match) return say(aim);
    if (match.round > 1) return `${round(match)} is next`;
    const offer = offers.find(({ name }) => name === match.name);
    const rounds = plural(match.rounds, "round");
    return offer && choices && choices.seconds === 0 ? `${rounds}, ${offer.minutes} minutes` : rounds;
  };

  // What the one button will do, or when that comes by itself.
  /** @param {Scene} scene */
  const step = ({ world, host, over }) => {
    if (over) return "";
    if (world.next === "exit") return `Closing in ${secondsLeft(world)}`;
    if (!world.step) return "";
    const words = STEPS[world.step];
    if (typeof world.seconds_left === "number") return `${words} in ${secondsLeft(world)}`;
    return host ? `Enter: ${words.toLowerCase()}` : "Waiting for the host";
  };

  /** @param {Scene} scene */
  const state = ({ world, muted }) => [world.locked && "locked", muted && "muted"].filter(Boolean).join(" · ");

  // Any page can undo its own hiding.
  /** @param {Scene} scene */
  const howToShow = ({ world, host }) => (host || !world.join_hidden ? "C shows it" : "");

  /** @param {Scene} scene */
  const invitation = (scene) => {
    const { world, host, roomCode } = scene;
    if (world.trouble === "no_network") return "Nobody can join at the moment.";
    if (world.locked) return host ? "The room is locked. L unlocks it." : "The room is locked.";
    if (scene.hidden) return howToShow(scene) ? "The address is hidden. C shows it." : "The address is hidden.";
    if (!scene.invite) return "Every phone is a vote.";
    return roomCode ? `Scan, or enter room ${roomCode}` : "Scan to play. Every phone is a vote.";
  };

  /** @param {Scene} scene */
  const teamInvitation = (scene) =>
    scene.world.locked || scene.world.trouble === "no_network" ? invitation(scene) : "Scan your team's code";

  /** @param {Scene} scene */
  const shortInvitation = ({ world, host, roomCode }) => {
    if (world.trouble === "no_network") return "Offline";
    if (world.locked) return host ? "L unlocks" : "Locked";
    return roomCode || "Join in";
  };

  /** @param {Scene} scene */
  const waiting = ({ world }) => (world.waiting ? `${withCommas(world.waiting)} waiting` : "");

  /** @param {Scene} scene */
  const howToAdmit = ({ host }) => (host ? "Press I to let them in" : "The host can let them in");

  /** @param {Scene} scene */
  const waitingLine = (scene) => (scene.world.waiting ? `${waiting(scene)}. ${howToAdmit(scene)}.` : "");

  /** @param {World} world */
  const headline = (world) => {
    if (world.phase === "countdown") return secondsLeft(world);
    if (world.phase === "paused") return "Paused";
    return world.phase === "results" && world.outcome ? say(world.outcome.text, teamWord) : "";
  };

  /** @param {Scene} scene */
  const afterResults = ({ world, host, over }) => {
    const seconds = secondsLeft(world);
    if (over) return "That was the last round";
    if (world.next === "exit") return `That was the last round · closing in ${seconds}`;
    if (world.next === "round") return `Next round in ${seconds}`;
    if (world.next === "lobby") return host ? `Enter plays again · lobby in ${seconds}` : `Lobby in ${seconds}`;
    if (typeof world.seconds_left === "number") return "";
    return host ? "Enter plays again · R for the lobby" : "Waiting for the host";
  };

  /** @param {Scene} scene */
  const subline = (scene) => {
    const { phase, match, aim } = scene.world;
    if (phase === "countdown") return say(match && Look.hasTeams(scene.world) ? match.stake : aim);
    if (phase === "paused") return scene.host ? "P resumes" : "Waiting for the host";
    return match ? step(scene) : afterResults(scene);
  };

  /** @param {Summary} summary */
  const best = (summary) => {
    if (typeof summary.beaten === "number") return `New best, up from ${summary.beaten}`;
    return typeof summary.best === "number" ? `Best so far: ${summary.best}` : "";
  };

  const LOCAL_ADVICE = [
    "Join the same Wi-Fi as this computer.",
    "Android: stay connected; mobile data off.",
    "Host: let the game through the firewall.",
    "Guest Wi-Fi? Use a hotspot or a tunnel.",
  ];
  const PUBLIC_ADVICE = [
    "Point the phone's camera at the code.",
    "Or type the address into a browser.",
    "No page? Check that the phone is online.",
  ];

  // What to try when phones cannot join. Empty while all is well.
  /** @param {Scene} scene */
  const advice = ({ world, host, hidden, joinHostname }) => {
    if (world.trouble === "no_network")
      return ["This computer is on no network.", "Join the Wi-Fi that the phones are on."];
    if (world.trouble !== "nobody_joins" || world.locked) return [];
    const isLocal = LOCAL_HOSTNAMES.some((pattern) => pattern.test(joinHostname));
    if (!isLocal && hidden) return [];
    const lines = ["Can't connect?", ...(isLocal ? LOCAL_ADVICE : PUBLIC_ADVICE)];
    if (host && world.more_addresses) lines.push("Host: N tries another address.");
    return lines;
  };

  // The picture in a few words, for a screen reader. They leave out the clocks, which would be read without end.
  /** @param {Scene} scene */
  const description = (scene) => {
    const { phase, snakes, match } = scene.world;
    if (match && match.card)
      return `${match.card}. ${say(match.title, teamWord)}. ${say(match.text, teamWord) || match.points.join(" to ")}`;
    if (phase === "lobby") return `lobby. ${invitation(scene)}`;
    const scores = `${phase} ${snakes.map((snake) => snake.score).join(" to ")}`;
    if (phase !== "results") return scores;
    const hints = hintsToShow(scene.world);
    const lesson = hints ? ` ${oneHint(hints)} ${meanHint(hints)}` : "";
    return `${scores}. ${headline(scene.world)}${lesson}`;
  };

  return {
    STEPS,
    secondsLeft,
    playersNoun,
    clock,
    settings,
    snakeName,
    level,
    twists,
    hintsToShow,
    oneHint,
    meanHint,
    round,
    outlook,
    step,
    teamInvitation,
    state,
    howToShow,
    invitation,
    shortInvitation,
    waiting,
    howToAdmit,
    waitingLine,
    headline,
    subline,
    best,
    advice,
    description,
  };
})();
