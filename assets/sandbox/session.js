// Talking to the stand-in. The seat and channel live in the address, so each tab has its own.

/**
 * @typedef {{id: string, name: string, bot: boolean, manages: boolean}} Member
 * @typedef {{id: string, name: string, type: number}} Channel
 * @typedef {{id: string, name: string, held: boolean}} Role `held` is whether this seat has it.
 * @typedef {Record<string, string> | null} Translations
 * @typedef {{name: string, value: string | number, name_localizations?: Translations}} Choice
 * @typedef {{type: number, name: string, description: string, required?: boolean,
 *   name_localizations?: Translations, description_localizations?: Translations,
 *   autocomplete?: boolean, choices?: Choice[], options?: Option[]}} Option Also a command.
 * @typedef {{name: string, id?: string}} Emoji With an id, one of the application's own.
 * @typedef {{label: string, value: string, description?: string, emoji?: Emoji,
 *   default: boolean}} SelectOption
 * @typedef {{type: number, custom_id?: string, label?: string, style?: number, emoji?: Emoji,
 *   url?: string, disabled: boolean, placeholder?: string, options?: SelectOption[],
 *   min_values?: number, channel_types?: number[], default_values?: {id: string}[]}} Control
 * @typedef {{title?: string, description?: string, color: number | null,
 *   author: {name: string} | null, fields: {name: string, value: string, inline: boolean}[],
 *   image: {url: string} | null, thumbnail: {url: string} | null,
 *   footer: {text: string} | null}} Embed
 * @typedef {{id: string, filename: string, description: string, size: number}} Attachment
 * @typedef {{id: string, author: {username: string}, timestamp: string, content: string,
 *   embeds: Embed[], components: {components: Control[]}[], attachments: Attachment[],
 *   pinged: string[], mention_roles: string[], mention_everyone: boolean, edits: number,
 *   private: boolean, loading: boolean, thread: {id: string, name: string} | null,
 *   answers?: {member: string, command: string, target: string | null}}} Message
 * @typedef {{revision: number, ready: boolean, seat: string, channel: string, members: Member[],
 *   locale: string, locales: string[], roles: Role[],
 *   channels: Channel[], commands: Option[], messages: Message[], violations: string[]}} View
 * @typedef {{kind: "command", path: string, options: string[][], focused?: string}
 *   | {kind: "control", message: string, custom_id?: string, value?: string}
 *   | {kind: "pick", message: string, custom_id?: string, ids: string[]}
 *   | {kind: "user", name: string, target: string}
 *   | {kind: "dismiss", message: string}
 *   | {kind: "speak", locale: string}} Action
 * @typedef {{choices: Choice[], error?: string | null}} Outcome
 */

export const SLASH = 1;
export const USER_COMMAND = 2;
export const DIRECT = 1;
const THREADS = [11, 12];

export const STOPPED = "The sandbox has stopped. Start it again to go on.";

/** @type {View} What the page shows. */
export const view = {
  revision: -1, ready: false, seat: "", channel: "", locale: "", locales: [],
  members: [], roles: [], channels: [], commands: [], messages: [], violations: [],
};

/** @param {string} id */
export function memberName(id) {
  return view.members.find((member) => member.id === id)?.name ?? "unknown";
}

/** @param {string} id */
export function roleName(id) {
  return view.roles.find((role) => role.id === id)?.name ?? "unknown-role";
}

/** @param {Channel} channel */
export function channelSign({ type }) {
  if (type === DIRECT) return "@";
  return THREADS.includes(type) ? "↳" : "#";
}

/**
 * The name of a command, option or choice in the seat's language.
 * @param {{name: string, name_localizations?: Translations}} named
 */
export function localName({ name, name_localizations }) {
  return name_localizations?.[view.locale] ?? name;
}

/**
 * This page's address with another seat or channel.
 * @param {Record<string, string>} changes
 */
export function address(changes) {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) query.set(name, value);
  return `?${query}`;
}

/**
 * @param {number} after A revision to wait beyond, or -1 not to wait.
 * @param {AbortSignal} [signal]
 * @returns {Promise<View>}
 */
export async function fetchView(after, signal) {
  const query = address(after < 0 ? {} : { after: String(after) });
  return (await fetch(`/page/view${query}`, { signal, cache: "no-store" })).json();
}

/**
 * @param {Action} action
 * @returns {Promise<Outcome>}
 */
export async function send(action) {
  const headers = { "content-type": "application/json" };
  try {
    const request = { method: "POST", headers, body: JSON.stringify(action) };
    return await (await fetch(`/page/act${location.search}`, request)).json();
  } catch {
    return { choices: [], error: "This interaction failed" };
  }
}

/**
 * @param {File} file
 * @returns {Promise<{id?: string, error?: string}>}
 */
export async function upload(file) {
  try {
    return await (await fetch(`/page/upload/${encodeURIComponent(file.name)}`, { method: "POST", body: file })).json();
  } catch {
    return { error: "That file could not be uploaded." };
  }
}
