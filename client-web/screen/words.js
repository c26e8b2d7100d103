/* global BotNames, Look, clockText, matchName, say, t, teamWord */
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

  const MOST_TEAMS_LISTED = 4;

  /** @param {(string | false | undefined)[]} parts */
  const joined = (parts) => parts.filter(Boolean).join(" · ");

  // The wire rounds the last moments down to 0, which the room should never read.
  /** @param {World} world */
  const secondsLeft = (world) => String(Math.max(Math.ceil(world.seconds_left || 0), 1));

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
  const levelName = ({ level }) => (level ? t(`setup.level.${level}`) : "");

  /** @param {World} world */
  const freeGame = (world) => {
    const count = Look.teamCount(world);
    return [t(`game.mode.${world.mode}.title`), levelName(world), count > 2 && t("setup.teams", { count })];
  };

  /** @param {World} world */
  const settings = (world) => {
    const { match, choices, pace = "normal" } = world;
    const game = match ? [matchName(match.name), t("setup.teams", { count: match.points.length })] : freeGame(world);
    const length = choices && choices.seconds > 0 && t("screen.seconds", { seconds: choices.seconds });
    return joined([...game, length, t(`setup.pace.${pace}`)]);
  };

  // Of one among several.
  /** @param {World} world @param {number} team */
  const snakeName = (world, team) => {
    if (Look.isMachine(world, team)) return t("screen.machine");
    return BotNames.label(world, team) || (Look.hasTeams(world) ? teamWord(team) : t("screen.room"));
  };

  /** @param {World} world */
  const level = (world) => (world.level ? t("screen.level", { level: levelName(world) }) : "");

  // What sets the round apart: the machine's level and the twists.
  /** @param {World} world */
  const twists = (world) => joined([level(world), ...(world.twists || []).map((twist) => t(`setup.twist.${twist}`))]);

  // None unless they make a lesson.
  /** @param {World} world */
  const hintsToShow = ({ snakes, summary }) =>
    snakes.length === 1 && summary && summary.hints && summary.hints.players > 0 ? summary.hints : null;

  /** @param {Hints} hints */
  const oneHint = ({ players, typical = 0 }) =>
    t(players === 1 ? "screen.hint.only" : "screen.hint.typical", { degrees: typical });

  /** @param {Hints} hints */
  const meanHint = ({ players, mean = 0 }) => {
    if (players === 1) return t("screen.hint.more_players");
    return t(players === 2 ? "screen.hint.mean_of_both" : "screen.hint.mean", { players, degrees: Math.abs(mean) });
  };

  // What the lobby leads to.
  /** @param {World} world */
  const outlook = (world) => {
    const { match, aim, offers = [], choices } = world;
    if (!match) return say(aim);
    if (typeof world.seconds_left === "number") return t("screen.outlook.starts", { seconds: secondsLeft(world) });
    if (match.round > 1) return t("screen.outlook.next", { round: match.round, rounds: match.rounds });
    const offer = offers.find(({ name }) => name === match.name);
    const minutes = offer && choices && choices.seconds === 0 && t("screen.outlook.minutes", { count: offer.minutes });
    return joined([t("screen.outlook.rounds", { count: match.rounds }), minutes]);
  };

  // What the one button will do, or when that comes by itself.
  /** @param {Scene} scene */
  const step = ({ world, host, over }) => {
    const seconds = secondsLeft(world);
    if (over) return "";
    if (world.next === "exit") return t("screen.step.closing", { seconds });
    if (!world.step) return "";
    const values = { step: t(`setup.step.${world.step}`), seconds };
    if (typeof world.seconds_left === "number") return t("screen.step.timed", values);
    return t(host ? "screen.step.by_key" : "screen.wait_for_host", values);
  };

  /** @param {Scene} scene */
  const state = ({ world, muted, readsChat }) =>
    joined([
      world.locked && t("screen.state.locked"),
      muted && t("screen.state.muted"),
      world.chat && !readsChat && t("screen.state.no_chat"),
    ]);

  /** @param {Scene} scene */
  const chatSteering = ({ world, readsChat }) =>
    readsChat ? joined([t("screen.chat.steer"), world.snakes.some(({ dash }) => dash) && t("screen.chat.cheer")]) : "";

  /** @param {Scene} scene */
  const chatTeams = ({ world, readsChat }) => {
    const length = world.match ? world.match.points.length : Look.teamCount(world);
    if (!readsChat || length < 2) return "";
    if (length > MOST_TEAMS_LISTED) return t("screen.chat.many_teams");
    return t("screen.chat.teams", { teams: joined(Array.from({ length }, (_, team) => teamWord(team))) });
  };

  // Any page can undo its own hiding.
  /** @param {Scene} scene */
  const howToShow = ({ world, host }) => (host || !world.join_hidden ? t("screen.show_code") : "");

  /** @param {Scene} scene */
  const invitation = (scene) => {
    const { world, host, roomCode } = scene;
    if (world.trouble === "no_network") return t("screen.invite.nobody");
    if (world.locked) return t(host ? "screen.invite.locked_with_key" : "screen.invite.locked");
    if (scene.readsChat) return t("screen.chat.steer");
    if (scene.hidden) return t(howToShow(scene) ? "screen.invite.hidden_with_key" : "screen.invite.hidden");
    if (!scene.invite) return t("screen.invite.no_code");
    return t(roomCode ? "screen.invite.room" : "screen.invite.scan", { code: roomCode });
  };

  /** @param {Scene} scene */
  const teamInvitation = (scene) =>
    scene.world.locked || scene.world.trouble === "no_network" ? invitation(scene) : t("screen.invite.team");

  /** @param {Scene} scene */
  const shortInvitation = ({ world, host, roomCode }) => {
    if (world.trouble === "no_network") return t("screen.join.offline");
    if (world.locked) return t(host ? "screen.join.unlock" : "screen.join.locked");
    return roomCode || t("screen.join.open");
  };

  /** @param {Scene} scene */
  const waitingLine = ({ world, host }) =>
    world.waiting ? t(host ? "screen.waiting.line_with_key" : "screen.waiting.line", { players: world.waiting }) : "";

  /** @param {World} world */
  const headline = (world) => {
    if (world.phase === "countdown") return secondsLeft(world);
    if (world.phase === "paused") return t("screen.paused");
    return world.phase === "results" ? BotNames.verdict(world) : "";
  };

  /** @param {Scene} scene */
  const afterResults = ({ world, host, over }) => {
    const seconds = secondsLeft(world);
    if (over) return t("screen.after.over");
    if (world.next === "exit") return t("screen.after.closing", { seconds });
    if (world.next === "round") return t("screen.after.round", { seconds });
    if (world.next === "lobby") return t(host ? "screen.after.again_or_lobby" : "screen.after.lobby", { seconds });
    if (typeof world.seconds_left === "number") return "";
    return t(host ? "screen.after.again" : "screen.wait_for_host");
  };

  /** @param {Scene} scene */
  const subline = (scene) => {
    const { phase, match, aim } = scene.world;
    if (phase === "countdown") return say(match && Look.hasTeams(scene.world) ? match.stake : aim);
    if (phase === "paused") return t(scene.host ? "screen.resume" : "screen.wait_for_host");
    return match ? step(scene) : afterResults(scene);
  };

  /** @param {Summary} summary */
  const best = (summary) => {
    if (typeof summary.beaten === "number") return t("screen.best.beaten", { score: summary.beaten });
    return typeof summary.best === "number" ? t("screen.best.so_far", { score: summary.best }) : "";
  };

  const LOCAL_TIPS = [
    "screen.advice.same_network",
    "screen.advice.android",
    "screen.advice.firewall",
    "screen.advice.guests",
  ];
  const PUBLIC_TIPS = ["screen.advice.camera", "screen.advice.type", "screen.advice.online"];

  // What to try when phones cannot join. Empty while all is well.
  /** @param {Scene} scene */
  const advice = ({ world, host, hidden, joinHostname, readsChat }) => {
    if (world.trouble === "no_network") return [t("screen.advice.no_network"), t("screen.advice.join_network")];
    if (world.trouble !== "nobody_joins" || world.locked || world.chat || readsChat) return [];
    const isLocal = LOCAL_HOSTNAMES.some((pattern) => pattern.test(joinHostname));
    if (!isLocal && hidden) return [];
    const keys = ["screen.advice.heading", ...(isLocal ? LOCAL_TIPS : PUBLIC_TIPS)];
    if (host && world.more_addresses) keys.push("screen.advice.next_address");
    return keys.map((key) => t(key));
  };

  /** @param {number[]} scores */
  const spokenScores = (scores) =>
    scores.length > 0 ? scores.map(String).reduce((first, second) => t("screen.spoken.scores", { first, second })) : "";

  // The picture in a few words, for a screen reader. They leave out the clocks, which would be read without end.
  /** @param {Scene} scene */
  const description = (scene) => {
    const { phase, snakes, match } = scene.world;
    if (match && match.card) {
      const detail = say(match.text, teamWord) || spokenScores(match.points);
      return `${t(`screen.spoken.card.${match.card}`)}. ${say(match.title, teamWord)}. ${detail}`;
    }
    const standing = t(`screen.spoken.phase.${phase}`, { scores: spokenScores(snakes.map(({ score }) => score)) });
    if (phase === "lobby") return `${standing}. ${invitation(scene)}`;
    if (phase !== "results") return standing;
    const hints = hintsToShow(scene.world);
    const lesson = hints ? ` ${oneHint(hints)} ${meanHint(hints)}` : "";
    return `${standing}. ${headline(scene.world)}${lesson}`;
  };

  return {
    joined,
    secondsLeft,
    clock,
    settings,
    snakeName,
    level,
    twists,
    hintsToShow,
    oneHint,
    meanHint,
    levelName,
    outlook,
    step,
    teamInvitation,
    state,
    chatSteering,
    chatTeams,
    howToShow,
    invitation,
    shortInvitation,
    waitingLine,
    headline,
    subline,
    best,
    advice,
    description,
  };
})();
