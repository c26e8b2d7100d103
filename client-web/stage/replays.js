/* global dialog, download, modeNamed, plural, scoresText, t */
/* exported offerReplays */
"use strict";

/** @param {HostedRoom} room */
function offerReplays({ keys, info }) {
  const replays = (info && info.replays) || [];
  const content = Object.assign(document.createElement("div"), { className: "list" });
  for (const [age, replay] of replays.entries()) {
    const when = age === 0 ? "Latest round" : `${plural(age, "round")} earlier`;
    const mode = modeNamed(replay.mode);
    const label = `${when} · ${mode ? t(`game.mode.${mode.name}.title`) : replay.mode} · ${scoresText(replay.mode, replay.scores)}`;
    content.append(dialog.buttonFor({ label, act: () => download(keys, `replay?id=${replay.id}`, replay.name) }));
  }
  const text =
    replays.length > 0
      ? "Choose a round to download. “crowdsnake replay FILE” plays it."
      : "There is none yet. A round is listed here when it has ended.";
  dialog.open({ title: "Replays", text, content, choices: [{ label: "Close", look: "grave" }] });
}
