// One message: its text, embeds, files and controls.

import { find, make } from "./dom.js";
import { inline, link, markdown } from "./markdown.js";
import { address, memberName, view } from "./session.js";

/** @import {Action, Attachment, Control, Embed, Emoji, Message} from "./session.js" */
/** @typedef {(value?: string) => void} Use */

const sheet = find("#sheet", HTMLDialogElement);

/**
 * @param {Message} message
 * @param {(action: Action) => void} act
 */
export function renderMessage(message, act) {
  const { id, answers, embeds, thread } = message;
  const embedded = embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  const loose = message.attachments.filter((file) => !embedded.includes(`attachment://${file.filename}`));
  // Edits notify nobody, so on a board that has moved on the note would mislead.
  const pinged = message.edits > 0 ? [] : message.pinged.map(memberName);
  if (message.mention_everyone) pinged.push("everyone");
  const time = new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" });
  const dismiss = make("button", { onclick: () => act({ kind: "dismiss", message: id }) }, "Dismiss");
  const rows = message.components.map((row) => make("div", { className: "row" },
    ...row.components.map((control) => {
      /** @type {Use} */
      const use = (value) => act({ kind: "control", message: id, custom_id: control.custom_id, value });
      return control.options ? select(control, use) : button(control, use);
    })));

  const article = make("article", { id: `m${id}`, tabIndex: -1 },
    make("p", { className: "byline" },
      make("img", { src: "/icon.svg", alt: "" }),
      make("b", {}, message.author.username),
      make("span", {}, time),
      answers && make("span", {}, `${memberName(answers.member)} used /${answers.command}`)),
    message.loading && make("p", { className: "subtext" }, "Thinking…"),
    message.content && make("div", { className: "text" }, ...markdown(message.content)),
    ...loose.map((file) => attachment(message, file)),
    ...embeds.map((one) => embed(message, one)),
    ...rows,
    thread && make("a", { className: "file thread", href: address({ channel: thread.id }) }, thread.name, make("small", {}, "Open thread ›")),
    pinged.length > 0 && make("p", { className: "note" }, `Notified ${pinged.join(", ")}`),
    message.private && make("p", { className: "note" }, "Only you can see this · ", dismiss));
  article.classList.toggle("private", message.private);
  article.classList.toggle("loading", message.loading);
  article.classList.toggle("pinged", pinged.includes(memberName(view.seat)));
  return article;
}

/** @param {Message} message @param {Attachment} file */
function attachment(message, file) {
  const href = `/files/${message.id}/${file.id}`;
  if (/\.(png|gif)$/.test(file.filename)) {
    const image = make("img", { src: href, alt: file.description || file.filename });
    return make("a", { className: "picture", href, target: "_blank" }, image);
  }
  const size = make("small", {}, `${Math.ceil(file.size / 1000)} kB`);
  return make("a", { className: "file", href, download: file.filename }, file.filename, size);
}

/** @param {Message} message @param {Embed} embed */
function embed(message, embed) {
  const pictures = [embed.thumbnail, embed.image].map((picture) => {
    const file = message.attachments.find((one) => `attachment://${one.filename}` === picture?.url);
    if (file) return attachment(message, file);
    return picture && make("p", { className: "note" }, `Missing picture: ${picture.url}`);
  });
  pictures[0]?.classList.add("thumbnail");
  const fields = embed.fields.map((field) => make("div", { className: field.inline ? "inline" : "" },
    make("b", {}, ...inline(field.name)),
    make("div", { className: "text" }, ...markdown(field.value))));
  const card = make("section", { className: "embed" },
    pictures[0],
    embed.author && make("b", {}, embed.author.name),
    embed.title && make("p", { className: "heading-3" }, ...inline(embed.title)),
    embed.description && make("div", { className: "text" }, ...markdown(embed.description)),
    fields.length > 0 && make("div", { className: "fields" }, ...fields),
    pictures[1],
    embed.footer && make("p", { className: "subtext" }, embed.footer.text));
  if (embed.color) card.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return card;
}

/** @param {{emoji?: Emoji, label?: string}} item */
function caption({ emoji, label }) {
  return [
    emoji && make("span", { className: "emoji", ariaHidden: String(Boolean(label)) },
      emoji.id ? make("img", { src: `/emojis/${emoji.id}`, alt: emoji.name }) : emoji.name),
    label && make("span", { className: "label" }, label),
  ].filter((part) => part instanceof Node);
}

/** @param {Control} control @param {Use} use */
function button(control, use) {
  const { url, disabled } = control;
  const element = url && !disabled
    ? link(url, caption(control))
    : make("button", { disabled, onclick: () => use() }, ...caption(control));
  element.className = `button style-${control.style}`;
  return element;
}

/** @param {Control} control @param {Use} use */
function select(control, use) {
  const { options = [], disabled } = control;
  const title = control.placeholder ?? "Choose";
  /** @param {Event} event */
  const open = ({ currentTarget }) => {
    const buttons = options.map((option) => make("button",
      { className: "choice", ariaCurrent: String(option.default), onclick: () => use(option.value) },
      ...caption(option),
      option.description && make("small", {}, option.description)));
    sheet.replaceChildren(
      make("header", {}, make("h2", { id: "sheet-title" }, title), make("button", {}, "Close")),
      make("div", {}, ...buttons));
    sheet.showModal();
    (buttons[options.findIndex((option) => option.default)] ?? buttons[0]).focus();
    // The choice is usually about the message's picture, so the list must not hide that.
    if (currentTarget instanceof Element) currentTarget.closest("article")?.querySelector(".picture")?.scrollIntoView();
  };
  const chosen = options.find((option) => option.default) ?? { label: title };
  const properties = { className: "select", disabled, ariaHasPopup: "dialog", onclick: open };
  return make("button", properties, ...caption(chosen));
}

// A click on an option, on Close or on the backdrop all end the choice.
sheet.addEventListener("click", () => sheet.close());
sheet.addEventListener("keydown", (event) => {
  const here = document.activeElement;
  const next = { ArrowDown: here?.nextElementSibling, ArrowUp: here?.previousElementSibling }[event.key];
  if (!(next instanceof HTMLButtonElement)) return;
  event.preventDefault();
  next.focus();
});
