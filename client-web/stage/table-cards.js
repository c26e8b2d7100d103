/* global FIGURES, TEAMS, JoinCode, Language, byId, t, teamWord, toast */
/* exported forgetTableCards, printTableCards */
"use strict";

/** @param {Figure} figure */
function pathOfFigure(figure) {
  const [radius] = figure;
  if (figure.length > 1) return `M${figure.join(" ")}z`;
  return `M${radius} 0A1 1 0 0 0 ${-radius} 0A1 1 0 0 0 ${radius} 0z`;
}

/** @param {string[]} rows */
function pathOfQrCode(rows) {
  /** @param {string} row @param {number} y */
  const pathOfRow = (row, y) => Array.from(row, (module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")).join("");
  return rows.map(pathOfRow).join("");
}

/** @param {number} team @param {Invite} invite @param {string} roomCode */
function tableCard(team, { url, qr }, roomCode) {
  const template = /** @type {HTMLTemplateElement} */ (byId("table-card"));
  const card = document.importNode(template.content, true);
  /** @param {string} selector */
  const part = (selector) => /** @type {Element} */ (card.querySelector(selector));
  part(".emblem path").setAttribute("d", pathOfFigure(FIGURES[team].shape));
  part(".emblem path").setAttribute("fill", TEAMS[team].colour);
  part("h1").textContent = teamWord(team);
  part(".code").setAttribute("viewBox", `0 0 ${qr.length} ${qr.length}`);
  part(".code path").setAttribute("d", pathOfQrCode(qr));
  part(".address").textContent = JoinCode.addressOf(url);
  part(".room").textContent = roomCode ? t("stage.table_cards.room", { code: roomCode }) : "";
  Language.fill(card);
  return card;
}

function forgetTableCards() {
  byId("table-cards").textContent = "";
}

// A page for each team, whose QR code picks that team.
/** @param {number} teams @param {string} roomCode */
async function printTableCards(teams, roomCode) {
  try {
    const invites = await Promise.all(TEAMS.slice(0, teams).map((_, team) => JoinCode.fetchInvite(team)));
    forgetTableCards();
    byId("table-cards").append(...invites.map((invite, team) => tableCard(team, invite, roomCode)));
  } catch (error) {
    console.warn(error);
    return toast(t("stage.table_cards.failed"));
  }
  print();
}
