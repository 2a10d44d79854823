// The list that slides up from the foot: a select's options, the members, or a member's menu.

import { find, make } from "./dom.js";
import { USER_COMMAND, localName, memberName, view } from "./session.js";

/** @import {Action, Emoji} from "./session.js" */
/** @typedef {{label: string, emoji?: Emoji, description?: string, default?: boolean, use: () => void}} Item */

const sheet = find("#sheet", HTMLDialogElement);

/** @param {{emoji?: Emoji, label?: string}} item */
export function caption({ emoji, label }) {
  return [
    emoji && make("span", { className: "emoji", ariaHidden: String(Boolean(label)) },
      emoji.id ? make("img", { src: `/emojis/${emoji.id}`, alt: emoji.name }) : emoji.name),
    label && make("span", { className: "label" }, label),
  ].filter((part) => part instanceof Node);
}

/** @param {string} title @param {Item[]} items */
export function openSheet(title, items) {
  const buttons = items.map((item) => {
    const onclick = () => {
      sheet.close();
      item.use();
    };
    return make("button", { className: "choice", ariaCurrent: String(Boolean(item.default)), onclick },
      ...caption(item),
      item.description && make("small", {}, item.description));
  });
  sheet.replaceChildren(
    make("header", {}, make("h2", { id: "sheet-title" }, title), make("button", { onclick: () => sheet.close() }, "Close")),
    make("div", {}, ...buttons, items.length === 0 && make("p", { className: "choice note" }, "Nothing to choose here.")));
  sheet.showModal();
  (buttons[items.findIndex((item) => item.default)] ?? buttons.at(0))?.focus();
}

/** @param {string} target @param {(action: Action) => void} act */
export function openMemberMenu(target, act) {
  const commands = view.commands.filter(({ type }) => type === USER_COMMAND);
  openSheet(`${memberName(target)} › Apps`, commands.map((command) =>
    ({ label: localName(command), use: () => act({ kind: "user", name: command.name, target }) })));
}

/** @param {(action: Action) => void} act */
export function openMembers(act) {
  openSheet("Members", view.members.map(({ id, name }) => ({ label: name, use: () => openMemberMenu(id, act) })));
}

// A click on the backdrop has the dialog itself as its target.
sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
sheet.addEventListener("keydown", (event) => {
  const here = document.activeElement;
  const next = { ArrowDown: here?.nextElementSibling, ArrowUp: here?.previousElementSibling }[event.key];
  if (!(next instanceof HTMLButtonElement)) return;
  event.preventDefault();
  next.focus();
});
