/* global JoinCode, askAsHost, dialog, toast */
/* exported offerRemote */
"use strict";

const REMOTE_CODE_SECONDS = 20;

/** @param {string[]} rows */
function remoteCodePicture(rows) {
  const picture = JoinCode.pictureOf(rows);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", "The remote's QR code");
  return picture;
}

// Without the owner key, a renewal would shut this stage out too.
/** @param {HostedRoom} room */
function renewalChoices(room) {
  return room.keys.ownerKey ? [{ label: "Renew the link", act: () => room.renew(), look: "grave" }] : [];
}

/** @param {HostedRoom} room */
async function showRemoteCode(room) {
  const waiting = { title: "Fetching the code…", text: "", choices: [{ label: "Cancel" }] };
  dialog.open(waiting);
  const { refusal, reason, message } = await askAsHost("POST", "remote-invite", room.keys);
  if (dialog.page !== waiting) return;
  dialog.close();
  if (refusal || !message.qr) return toast(`“Remote” failed. ${reason}`);
  const page = {
    title: "Scan this with your own phone",
    text: `It hides itself after ${REMOTE_CODE_SECONDS} seconds.`,
    content: remoteCodePicture(message.qr),
    // A phone could take the join code for it.
    opaque: true,
    choices: [{ label: "Hide it", look: "strong" }, ...renewalChoices(room)],
  };
  dialog.open(page);
  setTimeout(() => dialog.page === page && dialog.close(), REMOTE_CODE_SECONDS * 1000);
}

/** @param {HostedRoom} room */
function offerRemote(room) {
  const renewal = room.keys.ownerKey ? " If someone else has scanned it, renew the link: that ends every remote." : "";
  dialog.open({
    title: "The room can see this screen",
    text: `The remote's QR code lets any phone run this game and remove players. Freeze or cover the projector first.${renewal}`,
    choices: [
      { label: "Cancel" },
      ...renewalChoices(room),
      { label: "Show the code", act: () => showRemoteCode(room), look: "alarming" },
    ],
  });
}
