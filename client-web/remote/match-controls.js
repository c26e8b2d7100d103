/* global TEAMS, ask, byId, matchName, numberText, offerChoice, questionFor, setEnabled, setText, showChoices */
/* global hasPoints, isBetweenRounds, showSetting, showStandings, t */
/* exported MatchControls, isDecided, hasStandings */
"use strict";

const SWITCHES = ["rankings", "resting", "team_codes", "chat_names"];
const ROUND_LENGTHS = [30, 60, 90, 120];

/** @param {Status} status */
const isDecided = ({ phase, match }) =>
  match !== undefined && (match.card === "podium" || (phase === "results" && match.round === match.rounds));

// Whether a round of the match is finished.
/** @param {Status} status */
const hasStandings = (status) =>
  status.match !== undefined && (status.match.round > 1 || status.phase === "results" || isDecided(status));

/** @param {Status} status @param {MatchState} match */
function stepText({ step, phase }, { round, rounds }) {
  const coming = phase === "results" ? round + 1 : round;
  const isFinal = coming === rounds && (step === "title" || step === "start");
  if (isFinal) return t(`remote.next.${step}_final`);
  if (step) return t(`remote.next.${step}`, { round: coming });
  return t(phase === "countdown" || phase === "playing" ? "remote.next.running" : "remote.next.wait");
}

// Runs a match, and sets its choices and switches. A display that sends no `choices` has none of them.
class MatchControls {
  /** @param {SendCommand} send */
  constructor(send) {
    this.send = send;
    /** @type {Status | null} */
    this.status = null;

    offerChoice("match", "free", matchName("free"));
    for (let teams = 2; teams <= TEAMS.length; teams++) offerChoice("teams", teams, numberText(teams));
    offerChoice("seconds", 0, t("setup.usual"));
    for (const seconds of ROUND_LENGTHS) offerChoice("seconds", seconds, t("remote.value.seconds", { seconds }));

    const stands = () => this.status !== null && !isBetweenRounds(this.status);
    const question = Object.assign(questionFor("end"), { stands });
    byId("end").onclick = () => ask(question, () => send(t("remote.command.end"), { name: "end" }));
  }

  /** @param {Status | null} status */
  show(status) {
    this.status = status;
    const choices = status && status.choices;
    if (!status || !choices) return this.showNothing(status !== null);
    byId("controls").classList.remove("plain");

    const { match } = status;
    const between = isBetweenRounds(status);
    const hasScored = match !== undefined && match.worth > 0 && (status.phase === "results" || isDecided(status));
    const teamsAreFixed = hasScored || hasPoints(match);
    this.showNext(status);
    setEnabled(byId("end"), !between);
    showStandings(status);
    this.addOffers(status.offers || []);
    showChoices(
      "match",
      choices.match,
      () => between,
      (_, value) => this.chooseMatch(status, value),
    );
    showSetting(this.send, "teams", choices.teams, between && !teamsAreFixed);
    const { seconds } = choices;
    showSetting(this.send, "seconds", seconds, true);
    setText("seconds-title", t(seconds ? "remote.setting.seconds_chosen" : "remote.setting.seconds", { seconds }));
    this.showSwitches([
      !status.rankings_off,
      !status.resting_off,
      Boolean(status.team_codes),
      Boolean(status.chat && status.chat.names),
    ]);
    byId("of-chat").hidden = !status.chat;
  }

  // Offline, everything keeps its place.
  /** @param {boolean} online */
  showNothing(online) {
    if (online) {
      byId("controls").classList.add("plain");
      this.showNext(null);
    }
    for (const name of ["match", "teams", "seconds"]) showSetting(this.send, name, undefined, false);
  }

  // In free play Start and Pause already do all that `next` would.
  /** @param {Status | null} status */
  showNext(status) {
    const match = status && status.match;
    byId("run").classList.toggle("in-match", Boolean(match));
    byId("start").classList.toggle("strong", !match);
    byId("next").hidden = !match;
    if (!status || !match) return;
    const label = stepText(status, match);
    setText("next", label);
    setEnabled(byId("next"), status.step !== undefined);
    byId("next").onclick = () => this.send(label, { name: "next" });
  }

  // Offers are sent only between rounds, and their buttons stay through the rounds.
  /** @param {Offer[]} offers */
  addOffers(offers) {
    for (const { name, minutes } of offers) {
      offerChoice("match", name, `${matchName(name)}\n${t("remote.value.minutes", { minutes })}`);
    }
  }

  /** @param {Status} status @param {string} value */
  chooseMatch(status, value) {
    const choose = () => this.send(matchName(value), { name: "match", value });
    const { match, offers = [] } = status;
    const fromFile = match !== undefined && !offers.some(({ name }) => name === match.name);
    const losses = [];
    if (hasStandings(status)) losses.push(t("remote.ask.leave.standings"));
    if (fromFile) losses.push(t("remote.ask.leave.file"));
    if (losses.length === 0) return choose();
    const answer = t(value === "free" ? "remote.ask.leave.free" : "remote.ask.leave.begin", {
      match: matchName(value),
    });
    const stands = () => this.status !== null && isBetweenRounds(this.status);
    ask({ title: t("remote.ask.leave.title"), text: losses.join(" "), answer, stands }, choose);
  }

  /** @param {boolean[]} positions in the order of `SWITCHES` */
  showSwitches(positions) {
    SWITCHES.forEach((name, index) => {
      const value = positions[index] ? "off" : "on";
      const label = t(`remote.switch.${name}.turn_${value}`);
      setText(`${name}-text`, t(`remote.switch.${name}.${positions[index] ? "on" : "off"}`));
      setText(name, label);
      byId(name).onclick = () => this.send(label, { name, value });
    });
  }
}
