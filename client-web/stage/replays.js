/* global dialog, download, isolated, modeNamed, scoresText, t */
/* exported offerReplays */
"use strict";

/** @param {ListedReplay} replay @param {number} age in rounds */
function replayLabel({ mode, scores }, age) {
  const when = age === 0 ? t("stage.replays.latest") : t("stage.replays.earlier", { count: age });
  const game = modeNamed(mode) ? t(`game.mode.${mode}.title`) : mode;
  return `${when} · ${game} · ${isolated(scoresText(mode, scores))}`;
}

/** @param {RoomKeys} keys @param {ListedReplay[]} replays @returns {DialogPage} */
function replaysPage(keys, replays) {
  const content = Object.assign(document.createElement("div"), { className: "list" });
  for (const [age, replay] of replays.entries()) {
    const act = () => download(keys, `replay?id=${replay.id}`, replay.name);
    content.append(dialog.buttonFor({ label: replayLabel(replay, age), act }));
  }
  const text = replays.length > 0 ? t("stage.replays.text", { command: "crowdsnake replay" }) : t("stage.replays.none");
  return {
    title: t("stage.replays.title"),
    text,
    content,
    choices: [{ label: t("stage.dialog.close"), look: "grave" }],
  };
}

/** @param {HostedRoom} room */
function offerReplays({ keys, info }) {
  dialog.open(() => replaysPage(keys, (info && info.replays) || []));
}
