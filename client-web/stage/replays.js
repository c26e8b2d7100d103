/* global askAsHost, dialog, plural, toast */
/* exported offerReplays */
"use strict";

// A browser may still be asking where to save the file.
const DOWNLOAD_KEPT_MS = 60000;

/** @param {RoomKeys} keys @param {{id: number, name: string}} replay */
async function downloadReplay(keys, { id, name }) {
  toast("Fetching the replay…");
  const { refusal, reason, text } = await askAsHost("GET", `replay?id=${id}`, keys);
  if (refusal) return toast(`The download failed. ${reason}`);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  toast(`Downloading ${name}`);
}

/** @param {HostedRoom} room */
function offerReplays({ keys, info }) {
  const replays = (info && info.replays) || [];
  const content = Object.assign(document.createElement("div"), { className: "list" });
  for (const [age, replay] of replays.entries()) {
    const when = age === 0 ? "Latest round" : `${plural(age, "round")} earlier`;
    const label = `${when} · ${replay.mode} · ${replay.scores.join(" : ")}`;
    content.append(dialog.buttonFor({ label, act: () => downloadReplay(keys, replay) }));
  }
  const text =
    replays.length > 0
      ? "Choose a round to download. “crowdsnake replay FILE” plays it."
      : "There is none yet. A round is listed here when it has ended.";
  dialog.open({ title: "Replays", text, content, choices: [{ label: "Close", look: "grave" }] });
}
