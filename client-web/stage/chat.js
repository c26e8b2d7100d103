/* global buttonFor, optionGroup, setText, t */
/* exported chatPage */
"use strict";

/** @param {HostedRoom} room */
function channelForm(room) {
  const form = Object.assign(document.createElement("form"), { className: "row" });
  const field = Object.assign(document.createElement("input"), { dir: "ltr", maxLength: 200, spellcheck: false });
  field.setAttribute("aria-label", t("stage.chat.channel"));
  field.setAttribute("autocapitalize", "none");
  field.placeholder = t("stage.chat.channel");
  field.value = room.world && room.world.chat ? room.world.chat.channel.slice(1) : "";
  /** @param {string} value */
  const choose = (value) => room.send(t("stage.chat.title"), { name: "chat", value });
  const read = Object.assign(document.createElement("button"), { className: "strong" });
  setText(read, t("stage.chat.read"));
  const stop = buttonFor({ label: t("stage.chat.stop"), act: () => choose("") });
  stop.type = "button";
  // An empty field would stop the chat, which a stray Enter must not do.
  form.onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim()) choose(field.value);
    else field.focus();
  };
  form.append(field, read, stop);
  return { form, show: () => (stop.disabled = !(room.world && room.world.chat)) };
}

// Takes votes from a channel's chat.
/** @param {Actions} actions @returns {DialogPage} */
function chatPage({ room, setup }) {
  const channel = channelForm(room);
  const state = document.createElement("p");
  state.setAttribute("role", "status");
  const names = optionGroup(room, {
    label: t("stage.setting.chat_names"),
    values: ["on", "off"],
    chosen: ({ chat }) => chat && (chat.names ? "on" : "off"),
    choose: (_, value) => setup.choose("chat_names", value),
    isOpen: ({ chat }) => chat !== undefined,
  });
  const content = Object.assign(document.createElement("div"), { className: "chat" });
  content.append(channel.form, state, names.element);
  const update = () => {
    const chat = room.world && room.world.chat;
    setText(state, chat ? t(`stage.chat.state.${chat.state}`, { channel: chat.channel.slice(1) }) : "");
    channel.show();
    names.show();
  };
  const choices = [{ label: t("stage.dialog.close"), look: "grave" }];
  return { title: t("stage.chat.title"), text: t("stage.chat.text"), content, choices, update };
}
