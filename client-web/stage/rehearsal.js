/* global dialog, numberText, t */
/* exported offerRehearsal */
"use strict";

const CROWD_SIZES = [10, 30, 100, 300, 1000];

/** @param {HostedRoom} room @returns {DialogPage} */
function rehearsalPage(room) {
  const title = t("stage.rehearse.title");
  const { bots = 0, most_bots: most = 0 } = room.info || {};
  const content = Object.assign(document.createElement("div"), { className: "row" });
  for (const value of [0, ...CROWD_SIZES.filter((size) => size < most), most].slice(most > 0 ? 0 : 1)) {
    const act = () => room.send(title, { name: "bots", value });
    const button = dialog.buttonFor({ label: value ? numberText(value) : t("stage.rehearse.none"), act });
    button.setAttribute("aria-pressed", String(value === bots));
    content.append(button);
  }
  const choices = [{ label: t("stage.dialog.cancel"), look: "grave" }];
  return { title, text: t("stage.rehearse.text"), content, choices };
}

/** @param {HostedRoom} room */
function offerRehearsal(room) {
  dialog.open(() => rehearsalPage(room));
}
