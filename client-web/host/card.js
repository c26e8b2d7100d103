/* global buttonFor, byId, setText */
/* exported hideCard, showCard, wordsFor */
"use strict";

const ASK_FOR_LINK = "Ask whoever runs this server for a host link. They get one from “crowdsnake-server host-link”.";
const OPEN_WHOLE_LINK = "Open it again from where you got it, and if you copy it, copy all of it.";

// A title, and what to do.
/** @type {Record<string, string[]>} */
const HOSTING_TROUBLES = {
  no_link: ["You need a host link", `If you have one, open it whole, with the part after the #.\n${ASK_FOR_LINK}`],
  cut_off: ["This link is cut off or mistyped", OPEN_WHOLE_LINK],
  wrong_link: [
    "This host link is wrong",
    `It is mistyped, or from another server. ${OPEN_WHOLE_LINK}\n${ASK_FOR_LINK}`,
  ],
  revoked: ["This host link was revoked", ASK_FOR_LINK],
  no_key: ["This browser has no key to this room", "Use the browser that opened the room, or host a new game."],
  bad_key: [
    "This link does not open this room",
    "Its key is wrong, or was renewed. Use the browser that opened the room.",
  ],
  no_room: ["This room has closed", "Host a new game, and let the players scan its code."],
  not_hosted: ["This room has its own display", "The crowdsnake program runs it. Use its window, or its remote."],
  full: ["No room is free", "Close a room that you no longer need, or try again in a few minutes."],
  too_fast: ["Too many attempts from this network", "Wait a minute. This page keeps trying."],
  unreachable: ["Cannot reach the server", "Check this computer's network. This page keeps trying."],
};

/** @param {string} trouble @param {string} reason the server's own sentence */
function wordsFor(trouble, reason) {
  const [title, text] = HOSTING_TROUBLES[trouble] || ["The server refused", reason];
  return { title, text: trouble === "full" ? `${reason}\n${text}` : text };
}

/** @param {{title: string, text: string}} words @param {Choice[]} choices */
function showCard({ title, text }, choices) {
  setText("card-title", title);
  setText("card-text", text);
  const buttons = choices.map(buttonFor);
  byId("card-choices").textContent = "";
  byId("card-choices").append(...buttons);
  byId("card").hidden = false;
  byId("stage").hidden = true;
  if (buttons.length > 0 && choices[0].look === "strong") buttons[0].focus();
}

function hideCard() {
  byId("card").hidden = true;
  byId("stage").hidden = false;
}
