/* global JoinCode, askAsHost, dialog, t, toastFailure */
/* exported offerRemote */
"use strict";

const REMOTE_CODE_SECONDS = 20;

/** @param {string[]} rows */
function remoteCodePicture(rows) {
  const picture = JoinCode.pictureOf(rows);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", t("stage.remote.code"));
  return picture;
}

// Without the owner key, a renewal would shut this stage out too.
/** @param {HostedRoom} room */
function renewalChoices(room) {
  return room.keys.ownerKey ? [{ label: t("stage.remote.renew"), act: () => room.renew(), look: "grave" }] : [];
}

/** @param {HostedRoom} room */
async function showRemoteCode(room) {
  const waiting = () => ({
    title: t("stage.remote.fetching"),
    text: "",
    choices: [{ label: t("stage.dialog.cancel") }],
  });
  dialog.open(waiting);
  const { refusal, message } = await askAsHost("POST", "remote-invite", room.keys);
  if (dialog.source !== waiting) return;
  dialog.close();
  if (refusal || !message.qr) return toastFailure(t("stage.remote.title"), refusal || "unreachable");
  const showing = () => ({
    title: t("stage.remote.scan"),
    text: t("stage.remote.hides", { count: REMOTE_CODE_SECONDS }),
    content: remoteCodePicture(message.qr),
    // A phone could take the join code for it.
    opaque: true,
    choices: [{ label: t("stage.remote.hide"), look: "strong" }, ...renewalChoices(room)],
  });
  dialog.open(showing);
  setTimeout(() => dialog.source === showing && dialog.close(), REMOTE_CODE_SECONDS * 1000);
}

/** @param {HostedRoom} room */
function offerRemote(room) {
  dialog.open(() => ({
    title: t("stage.remote.warning"),
    text: [t("stage.remote.text"), ...(room.keys.ownerKey ? [t("stage.remote.renewal")] : [])].join("\n"),
    choices: [
      { label: t("stage.dialog.cancel") },
      ...renewalChoices(room),
      { label: t("stage.remote.show"), act: () => showRemoteCode(room), look: "alarming" },
    ],
  }));
}
