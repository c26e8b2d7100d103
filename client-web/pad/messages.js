/* global byId, setText */
/* exported showMessages */
"use strict";

// They lie over the keys, which so stay under the thumb. Once they would hide the middle, the keys make way until the
// last of them has gone.
/** @param {string} news @param {PadCard} card */
function showMessages(news, { title = "", stars = "", text = "", rank = "", note = "" }) {
  const messages = byId("messages");
  const hasCard = Boolean(title || text || note);
  setText("news", news);
  for (const [line, words] of Object.entries({ title, stars, text, rank, note })) setText(`card-${line}`, words);
  byId("card").classList.toggle("shown", hasCard);
  if (!news && !hasCard) return messages.classList.remove("apart");
  const hidesCheer = byId("card").getBoundingClientRect().bottom > byId("cheer").getBoundingClientRect().top;
  if (hidesCheer) messages.classList.add("apart");
}
