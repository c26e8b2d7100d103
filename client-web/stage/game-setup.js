/* global LEVELS, MODES, PACES, TEAMS, dialog, hasPoints, isBetweenRounds, matchName, t, toast */
/* exported CHOICES, GameSetup, teamCountOf */
"use strict";

const CHOICES = {
  mode: MODES.map(({ name }) => name),
  teams: TEAMS.map((_, team) => team + 1).slice(1),
  seconds: [0, 30, 45, 60, 90, 120],
};
// A second press may come before the world that shows the first.
const CHOICE_ECHO_MS = 500;

// A round of a match may have one snake, whatever the match's teams.
/** @param {World} world */
function teamCountOf({ match, snakes }) {
  return match ? match.points.length : snakes.filter((snake) => !snake.machine).length;
}

// The host's choice of what is played: match, game, pace and teams.
class GameSetup {
  /** @param {HostedRoom} room */
  constructor(room) {
    this.room = room;
    /** @type {{name: string, value: string | number, time: number}} */
    this.lastChoice = { name: "", value: "", time: 0 };
  }

  /** @param {string} name @param {string | number} value */
  choose(name, value) {
    this.lastChoice = { name, value, time: Date.now() };
    this.room.send(t(`stage.setting.${name}`), { name, value });
  }

  /** @template {string | number} T @param {string} name @param {T[]} values @param {T} shown */
  valueAfter(name, values, shown) {
    const last = this.lastChoice;
    const current = last.name === name && Date.now() - last.time < CHOICE_ECHO_MS ? last.value : shown;
    return values[(values.findIndex((value) => value === current) + 1) % values.length];
  }

  /** @param {World} world @param {string} name */
  chooseMatch(world, name) {
    const act = () => this.choose("match", name);
    const { match } = world;
    if (!match || (match.round === 1 && !hasPoints(match))) return act();
    const answer = () => (name === "free" ? t("stage.leave.free") : t("stage.leave.start", { match: matchName(name) }));
    dialog.open(() => ({
      title: t("stage.leave.title", { match: matchName(match.name) }),
      text: t("stage.leave.text"),
      choices: [{ label: t("stage.dialog.cancel") }, { label: answer(), act, look: "alarming" }],
    }));
  }

  // Teams and their codes mean nothing for a lone snake.
  /** @param {World} world */
  bringTeamsIn(world) {
    const forTeams = MODES.find(({ teams }) => teams > 1);
    if (forTeams && teamCountOf(world) === 1) this.choose("mode", forTeams.name);
  }

  /** @param {World} world @param {number} count */
  chooseTeams(world, count) {
    this.bringTeamsIn(world);
    this.choose("teams", count);
  }

  /** @param {World} world @param {boolean} on */
  showTeamCodes(world, on) {
    if (on && isBetweenRounds(world)) this.bringTeamsIn(world);
    this.choose("team_codes", on ? "on" : "off");
  }

  /** @param {World} world */
  nextMode(world) {
    const { match } = world;
    const isUnderWay = match && (match.round > 1 || world.phase === "results") && match.card !== "podium";
    if (isUnderWay) toast(t("stage.toast.match_chooses"));
    else this.choose("mode", this.valueAfter("mode", CHOICES.mode, world.mode));
  }

  /** @param {World} world */
  nextPace(world) {
    this.choose("pace", this.valueAfter("pace", PACES, world.pace || ""));
  }

  /** @param {World} world */
  nextLevel({ level, match }) {
    if (level && !match) this.choose("level", this.valueAfter("level", LEVELS, level));
    else toast(t("stage.toast.no_level"));
  }

  /** @param {World} world */
  nextMatch(world) {
    const names = ["free", ...(world.offers || []).map(({ name }) => name)];
    this.chooseMatch(world, this.valueAfter("match", names, world.match ? world.match.name : "free"));
  }

  /** @param {World} world */
  nextTeams(world) {
    if (hasPoints(world.match)) toast(t("stage.toast.teams_fixed"));
    else this.chooseTeams(world, this.valueAfter("teams", CHOICES.teams, teamCountOf(world)));
  }

  /** @param {World} world */
  toggleTeamCodes(world) {
    const shown = world.team_codes && teamCountOf(world) > 1 ? "on" : "off";
    this.showTeamCodes(world, this.valueAfter("team_codes", ["off", "on"], shown) === "on");
  }
}
