/* global listText, t */
/* exported newLinkText, troubleText, refusalText, unsentText, unansweredText */
"use strict";

const LINK_COMMAND = "crowdsnake remote";
const KNOWN_TROUBLES = ["lost", "no_room", "room_closed", "replaced"];
const KNOWN_REFUSALS = ["no_display", "no_player", "no_removal", "full"];

/** @param {string} label */
const quoted = (label) => t("remote.quoted", { label });

// How the host gets the remote's link.
/** @param {RoomKind} kind */
function newLinkText(kind) {
  return t(`remote.new_link.${kind}`, { command: LINK_COMMAND });
}

// Why the page is not connected.
/** @param {string} cause the connection's @param {RoomKind} kind */
function troubleText(cause, kind) {
  if (cause === "" || cause === "left") return "";
  if (cause === "bad_key") return `${t("remote.trouble.bad_key")} ${newLinkText(kind)}`;
  if (cause === "room_closed" && kind === "hosted") return t("remote.trouble.hosted_room_closed");
  return KNOWN_TROUBLES.includes(cause) ? t(`remote.trouble.${cause}`) : refusalText(cause);
}

/** @param {string} code @param {string} [label] of the command that was refused */
function refusalText(code, label) {
  const reason = KNOWN_REFUSALS.includes(code) ? t(`remote.refusal.${code}`) : t("remote.refusal.other", { code });
  return label ? `${t("remote.failure.refused", { command: quoted(label) })} ${reason}` : reason;
}

/** @param {string} label */
function unsentText(label) {
  return t("remote.failure.unsent", { command: quoted(label) });
}

/** @param {string[]} labels */
function unansweredText(labels) {
  return t("remote.failure.unanswered", { commands: listText(labels.map(quoted)) });
}
