/* global CHOICES, PACES, buttonFor, dialog, hasPoints, isBetweenRounds, numberText, t, teamCountOf */
/* exported offerOptions, optionGroup */
"use strict";

/** @param {string | number} value */
function optionLabel(value) {
  if (typeof value === "number") return value ? numberText(value) : t("setup.usual");
  if (PACES.includes(value)) return t(`setup.pace.${value}`);
  return value === "on" ? t("setup.on") : t("setup.off");
}

/** @param {GameSetup} setup @returns {OptionRow[]} */
function optionRows(setup) {
  const onOff = ["on", "off"];
  return [
    {
      label: t("stage.setting.teams"),
      values: CHOICES.teams,
      chosen: teamCountOf,
      choose: (world, count) => setup.chooseTeams(world, Number(count)),
      isOpen: (world) => isBetweenRounds(world) && !hasPoints(world.match),
    },
    {
      label: t("stage.setting.seconds"),
      values: CHOICES.seconds,
      chosen: ({ choices }) => choices && choices.seconds,
      choose: (_, seconds) => setup.choose("seconds", seconds),
    },
    {
      label: t("stage.setting.pace"),
      values: PACES,
      chosen: ({ pace }) => pace,
      choose: (_, pace) => setup.choose("pace", pace),
      isOpen: isBetweenRounds,
    },
    {
      label: t("stage.setting.team_codes"),
      values: onOff,
      chosen: (world) => (world.team_codes ? "on" : "off"),
      choose: (world, value) => setup.showTeamCodes(world, value === "on"),
    },
    {
      label: t("stage.setting.rankings"),
      values: onOff,
      chosen: (world) => (world.rankings_off ? "off" : "on"),
      choose: (_, value) => setup.choose("rankings", value),
    },
    {
      label: t("stage.setting.resting"),
      values: onOff,
      chosen: (world) => (world.resting_off ? "off" : "on"),
      choose: (_, value) => setup.choose("resting", value),
    },
  ];
}

// `show` marks the value that the game has, which a remote may change too.
/** @param {HostedRoom} room @param {OptionRow} row */
function optionGroup(room, { label, values, chosen, choose, isOpen = () => true }) {
  const buttons = values.map((value) =>
    buttonFor({ label: optionLabel(value), act: () => room.world && choose(room.world, value) }),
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

/** @param {Actions} actions @returns {DialogPage} */
function optionsPage(actions) {
  const groups = optionRows(actions.setup).map((row) => optionGroup(actions.room, row));
  const content = document.createElement("div");
  content.append(...groups.map(({ element }) => element));
  const choices = [
    { label: t("stage.dialog.close"), look: "grave" },
    { label: t("stage.table_cards.print"), act: () => actions.printCards() },
    { label: t("stage.options.results"), act: () => actions.results() },
    { label: t("stage.options.keys"), act: () => actions.help() },
  ];
  const update = () => groups.forEach(({ show }) => show());
  return { title: t("stage.options.title"), text: "", content, choices, update };
}

// All that a host seldom needs.
/** @param {Actions} actions */
function offerOptions(actions) {
  dialog.open(() => optionsPage(actions));
}
