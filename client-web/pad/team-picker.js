/* global TEAMS, byId, setText, teamName */
/* exported TeamPicker */
"use strict";

// A change takes two taps, both above the round's bar, where no steering thumb goes.
class TeamPicker {
  /** @param {(team: number) => void} picked */
  constructor(picked) {
    this.buttons = TEAMS.map(({ colour }, team) => {
      const button = byId("teams").appendChild(document.createElement("button"));
      setText(button, teamName(team));
      button.style.setProperty("--team", colour);
      button.onclick = () => {
        this.setOpen(false);
        byId("change-team").focus();
        picked(team);
      };
      return button;
    });
    byId("change-team").onclick = () => this.setOpen(Boolean(byId("teams").hidden));
  }

  /** @param {boolean} open */
  setOpen(open) {
    byId("teams").hidden = !open;
    byId("change-team").setAttribute("aria-expanded", String(open));
  }

  /** @param {Welcome | null} welcome @param {boolean} teamsAreOpen */
  show(welcome, teamsAreOpen) {
    const offered = welcome !== null && welcome.teams > 1 && teamsAreOpen;
    byId("change-team").hidden = !offered;
    if (!offered) return this.setOpen(false);
    this.buttons.forEach((button, team) => {
      button.hidden = team >= welcome.teams;
      button.setAttribute("aria-pressed", String(team === welcome.team));
    });
  }
}
