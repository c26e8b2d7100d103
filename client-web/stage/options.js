/* global CHOICES, areTeamsFixed, buttonFor, dialog, isBetweenRounds, teamCountOf */
/* exported offerOptions */
"use strict";

const OPTIONS_REDRAW_MS = 100;

/** @param {GameSetup} setup @returns {OptionRow[]} */
function optionRows(setup) {
  const onOff = ["on", "off"];
  return [
    {
      label: "Teams",
      values: CHOICES.teams,
      chosen: teamCountOf,
      choose: (world, count) => setup.chooseTeams(world, Number(count)),
      isOpen: (world) => isBetweenRounds(world) && !areTeamsFixed(world),
    },
    {
      label: "Seconds a round",
      values: CHOICES.seconds,
      chosen: ({ choices }) => choices && choices.seconds,
      choose: (_, seconds) => setup.choose("Seconds a round", "seconds", seconds),
    },
    {
      label: "Pace",
      values: CHOICES.pace,
      chosen: ({ pace }) => pace,
      choose: (_, pace) => setup.choose("Pace", "pace", pace),
      isOpen: isBetweenRounds,
    },
    {
      label: "A code per team",
      values: onOff,
      chosen: (world) => (world.team_codes ? "on" : "off"),
      choose: (world, value) => setup.showTeamCodes(world, value === "on"),
    },
    {
      label: "Rankings",
      values: onOff,
      chosen: (world) => (world.rankings_off ? "off" : "on"),
      choose: (_, value) => setup.choose("Rankings", "rankings", value),
    },
    {
      label: "Resting",
      values: onOff,
      chosen: (world) => (world.resting_off ? "off" : "on"),
      choose: (_, value) => setup.choose("Resting", "resting", value),
    },
  ];
}

// `show` marks the value that the game has, which a remote may change too.
/** @param {HostedRoom} room @param {OptionRow} row */
function optionGroup(room, { label, values, chosen, choose, isOpen = () => true }) {
  const buttons = values.map((value) =>
    buttonFor({ label: String(value || "usual"), act: () => room.world && choose(room.world, value) }),
  );
  const element = Object.assign(document.createElement("div"), { className: "row option" });
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", label);
  element.append(Object.assign(document.createElement("span"), { textContent: label }), ...buttons);
  const show = () => {
    const { world } = room;
    buttons.forEach((button, index) => {
      button.disabled = !world || !isOpen(world);
      button.setAttribute("aria-pressed", String(world !== null && chosen(world) === values[index]));
    });
  };
  return { element, show };
}

// All that a host seldom needs.
/** @param {Actions} actions */
function offerOptions(actions) {
  const groups = optionRows(actions.setup).map((row) => optionGroup(actions.room, row));
  const content = document.createElement("div");
  content.append(...groups.map(({ element }) => element));
  const choices = [
    { label: "Close", look: "grave" },
    { label: "Print table cards", act: () => actions.printCards() },
    { label: "Results as CSV", act: () => actions.results() },
    { label: "Keys", act: () => actions.help() },
  ];
  const page = { title: "Options", text: "", content, choices };
  dialog.open(page);
  const showWhileOpen = () => {
    if (dialog.page !== page) return;
    for (const { show } of groups) show();
    setTimeout(showWhileOpen, OPTIONS_REDRAW_MS);
  };
  showWhileOpen();
}
