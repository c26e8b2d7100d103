/* global ask, byId, setEnabled, setText, showStandings */
/* exported MatchControls, noRoundIsOn, isDecided, hasStandings */
"use strict";

const SWITCHES = [
  { name: "rankings", words: "rankings", on: "Players are ranked", off: "Nobody is ranked" },
  { name: "resting", words: "resting", on: "Wrong-way voters rest", off: "Every vote counts" },
  { name: "team_codes", words: "team codes", on: "A QR code per team", off: "One QR code for all" },
];

/** @param {Status} status */
const noRoundIsOn = ({ phase }) => phase === "lobby" || phase === "results";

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
  const name = coming === rounds ? "the final" : `round ${coming}`;
  const texts = {
    title: `Introduce ${name}`,
    start: `Start ${name}`,
    resume: "Resume the round",
    standings: "Show the standings",
    podium: "Show the podium",
    lobby: "Back to the lobby",
  };
  if (step) return texts[step];
  return phase === "countdown" || phase === "playing" ? "The round is on" : "One moment";
}

// Runs a match, and sets its choices and switches. A display that sends no `choices` has none of them.
class MatchControls {
  /** @param {SendCommand} send */
  constructor(send) {
    this.send = send;
    /** @type {Status | null} */
    this.status = null;

    const isRunning = () => this.status !== null && !noRoundIsOn(this.status);
    const text = "It counts with the score that it has now.";
    const question = { title: "End this round?", text, answer: "End it", stands: isRunning };
    byId("end").onclick = () => ask(question, () => send("End round", { name: "end" }));
  }

  /** @param {Status | null} status */
  show(status) {
    this.status = status;
    const choices = status && status.choices;
    if (!status || !choices) return this.showNothing(status !== null);
    byId("controls").classList.remove("plain");

    const { match } = status;
    const between = noRoundIsOn(status);
    const hasScored = match !== undefined && match.worth > 0 && (status.phase === "results" || isDecided(status));
    const teamsAreFixed = hasScored || (match !== undefined && match.points.some((points) => points > 0));
    this.showNext(status);
    setEnabled(byId("end"), !between);
    showStandings(status);
    this.addOffers(status.offers || []);
    this.showRow("match", choices.match, between, (value) => this.chooseMatch(status, value));
    this.showRow("teams", String(choices.teams), between && !teamsAreFixed);
    this.showRow("seconds", String(choices.seconds), true);
    setText("seconds-title", choices.seconds ? `Round length: ${choices.seconds} s` : "Round length");
    this.showSwitches([!status.rankings_off, !status.resting_off, Boolean(status.team_codes)]);
  }

  // Offline, everything keeps its place.
  /** @param {boolean} online */
  showNothing(online) {
    if (online) {
      byId("controls").classList.add("plain");
      this.showNext(null);
    }
    for (const name of ["match", "teams", "seconds"]) this.showRow(name, "", false);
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
    const buttons = Array.from(byId("match").querySelectorAll("button"));
    for (const { name, minutes } of offers) {
      let button = buttons.find(({ value }) => value === name);
      if (!button) button = byId("match").appendChild(document.createElement("button"));
      button.value = name;
      setText(button, `${name}\n${minutes} min`);
    }
  }

  /** @param {string} name @param {string} chosen @param {boolean} enabled @param {(value: string) => void} [choose] */
  showRow(name, chosen, enabled, choose) {
    for (const button of Array.from(byId(name).querySelectorAll("button"))) {
      const { value } = button;
      setEnabled(button, enabled);
      button.setAttribute("aria-pressed", String(value === chosen));
      button.onclick = () => (choose ? choose(value) : this.send(`${name}: ${value}`, { name, value }));
    }
  }

  /** @param {Status} status @param {string} value */
  chooseMatch(status, value) {
    const choose = () => this.send(value, { name: "match", value });
    const { match, offers = [] } = status;
    const fromFile = match !== undefined && !offers.some(({ name }) => name === match.name);
    const losses = [];
    if (hasStandings(status)) losses.push("Its standings and the players' points are dropped.");
    if (fromFile) losses.push("It came from a file, and this remote cannot bring it back.");
    if (losses.length === 0) return choose();
    const answer = value === "free" ? "Play freely" : `Begin ${value}`;
    const stands = () => this.status !== null && noRoundIsOn(this.status);
    ask({ title: "Leave this match?", text: losses.join(" "), answer, stands }, choose);
  }

  /** @param {boolean[]} positions in the order of `SWITCHES` */
  showSwitches(positions) {
    SWITCHES.forEach(({ name, words, on, off }, index) => {
      const value = positions[index] ? "off" : "on";
      const label = `Turn ${words} ${value}`;
      setText(`${name}-text`, positions[index] ? on : off);
      setText(name, label);
      byId(name).onclick = () => this.send(label, { name, value });
    });
  }
}
