// One message: its text, embeds, files and controls.

import { commandLabel } from "./composer.js";
import { make } from "./dom.js";
import { inline, link, markdown } from "./markdown.js";
import { DIRECT, USER_COMMAND, address, localName, memberName, roleName, view } from "./session.js";
import { caption, openSheet } from "./sheet.js";

/** @import {Action, Attachment, Control, Embed, Message, SelectOption} from "./session.js" */
/** @typedef {(value?: string) => void} Use */

const BUTTON = 2;
const ROLE_SELECT = 6;

/**
 * @param {Message} message
 * @param {(action: Action) => void} act
 */
export function renderMessage(message, act) {
  const { id, answers, embeds, thread } = message;
  const embedded = embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  const loose = message.attachments.filter((file) => !embedded.includes(`attachment://${file.filename}`));
  // Edits notify nobody, so on a board that has moved on the note would mislead.
  const pinged = message.edits > 0 ? [] : [...message.pinged.map(memberName), ...message.mention_roles.map(roleName)];
  const seatNames = [memberName(view.seat), ...view.roles.filter(({ held }) => held).map(({ name }) => name)];
  if (message.mention_everyone) pinged.push("everyone");
  const time = new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" });
  const dismiss = make("button", { onclick: () => act({ kind: "dismiss", message: id }) }, "Dismiss");
  const rows = message.components.map((row) => make("div", { className: "row" },
    ...row.components.map((control) => {
      /** @type {Use} */
      const use = (value) => act({ kind: "control", message: id, custom_id: control.custom_id, value });
      const pick = (/** @type {string[]} */ ids) => act({ kind: "pick", message: id, custom_id: control.custom_id, ids });
      return control.type === BUTTON ? button(control, use) : select(control, use, pick);
    })));

  const article = make("article", { id: `m${id}`, tabIndex: -1 },
    make("p", { className: "byline" },
      make("img", { src: "/icon.svg", alt: "" }),
      make("b", {}, message.author.username),
      make("span", {}, time),
      answers && make("span", {}, `${memberName(answers.member)} used ${usedCommand(answers)}`)),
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
  article.classList.toggle("pinged", pinged.some((name) => seatNames.includes(name)));
  return article;
}

/** @param {{command: string, target: string | null}} answers */
function usedCommand({ command, target }) {
  if (!target) return `/${commandLabel(command)}`;
  const known = view.commands.find(({ type, name }) => type === USER_COMMAND && name === command);
  return `${known ? localName(known) : command} on ${memberName(target)}`;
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

/** @param {Control} control @param {Use} use */
function button(control, use) {
  const { url, disabled } = control;
  const element = url && !disabled
    ? link(url, caption(control))
    : make("button", { disabled, onclick: () => use() }, ...caption(control));
  element.className = `button style-${control.style}`;
  return element;
}

/**
 * The options of a select. Those of roles and channels are the server's own.
 * @param {Control} control
 * @returns {SelectOption[]}
 */
function optionsOf({ type, options, channel_types, default_values = [] }) {
  if (options) return options;
  const channels = view.channels.filter((channel) => channel_types?.includes(channel.type) ?? channel.type !== DIRECT);
  const [sign, offered] = type === ROLE_SELECT ? ["@", view.roles] : ["#", channels];
  return offered.map(({ id, name }) =>
    ({ label: sign + name, value: id, default: default_values.some((chosen) => chosen.id === id) }));
}

/** @param {Control} control @param {Use} use @param {(ids: string[]) => void} pick */
function select(control, use, pick) {
  const title = control.placeholder ?? "Choose";
  /** @param {Event} event */
  const open = ({ currentTarget }) => {
    const items = optionsOf(control).map((option) =>
      ({ ...option, use: () => (control.options ? use(option.value) : pick([option.value])) }));
    const clear = control.min_values === 0 ? [{ label: "Clear selection", use: () => pick([]) }] : [];
    openSheet(title, [...items, ...clear]);
    // The choice is usually about the message's picture, so the list must not hide that.
    if (currentTarget instanceof Element) currentTarget.closest("article")?.querySelector(".picture")?.scrollIntoView();
  };
  const chosen = optionsOf(control).find((option) => option.default) ?? { label: title };
  const properties = { className: "select", disabled: control.disabled, ariaHasPopup: "dialog", onclick: open };
  return make("button", properties, ...caption(chosen));
}
