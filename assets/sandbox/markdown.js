// The markdown that chat messages use, with mentions and timestamps.

import { make } from "./dom.js";
import { DIRECT, address, memberName, roleName, view } from "./session.js";

/** @typedef {[RegExp, (match: string[]) => Node | string]} Rule */

/** @type {Rule[]} Tried in order at each place in a text. */
const INLINE = [
  [/\\([^\sA-Za-z0-9])/uy, (m) => m[1]],
  [/(`{1,2})(.+?)\1(?!`)/sy, (m) => make("code", {}, m[2])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, (m) => make("strong", {}, ...inline(m[1]))],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, (m) => make("u", {}, ...inline(m[1]))],
  [/~~((?:\\.|[^\\])+?)~~/sy, (m) => make("s", {}, ...inline(m[1]))],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, (m) => make("em", {}, ...inline(m[1]))],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, (m) => make("em", {}, ...inline(m[1]))],
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (m) => link(m[2], inline(m[1]))],
  [/<(https?:\/\/[^\s>]+)>|https?:\/\/[^\s<]*[^\s<.,:;)]/y, (m) => link(m[1] ?? m[0])],
  [/<@!?(\d+)>/y, (m) => member(m[1])],
  [/<@&(\d+)>/y, (m) => make("span", { className: "mention" }, `@${roleName(m[1])}`)],
  [/<#(\d+)>/y, (m) => mention(address({ channel: m[1] }), channelName(m[1]))],
  [/<(\/[^:<>\n]+):\d+>/y, (m) => command(m[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (m) => timestamp(Number(m[1]) * 1000, m[2] ?? "f")],
];

/** @type {Rule[]} Tried in order at the start of each line. */
const BLOCKS = [
  [/```(?:[\w-]*\n)?(.+?)\n?```\n?/sy, (m) => make("pre", {}, m[1])],
  [/>>> (.*)/sy, (m) => make("blockquote", {}, ...markdown(m[1]))],
  [/(?:> .*\n?)+/y, (m) => make("blockquote", {}, ...markdown(m[0].replace(/^> /gm, "")))],
  [/(#{1,3}) (.+)\n?/y, (m) => heading(m[1].length, m[2])],
  [/-# (.+)\n?/y, (m) => make("p", { className: "subtext" }, ...inline(m[1]))],
  [/(?: *[-*] .+\n?)+/y, (m) => make("ul", {}, ...items(m[0]))],
  [/(?: *\d+\. .+\n?)+/y, (m) => make("ol", { start: parseInt(m[0]) }, ...items(m[0]))],
];

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [["year", 31536e3], ["month", 2592e3], ["day", 86400], ["hour", 3600], ["minute", 60]];

/**
 * Splits a text into what the rules make of it, and runs of whatever none of them matches.
 * @param {string} text
 * @param {Rule[]} rules
 * @param {RegExp} step How far to move on when no rule matches.
 * @param {(run: string) => Node | string} plain
 */
function scan(text, rules, step, plain) {
  const nodes = [];
  let run = "";
  for (let at = 0; at < text.length; ) {
    const matchHere = (/** @type {RegExp} */ pattern) => {
      pattern.lastIndex = at;
      return pattern.exec(text);
    };
    const rule = rules.find(([pattern]) => matchHere(pattern));
    const match = matchHere(rule?.[0] ?? step) ?? [text.slice(at)];
    at += match[0].length;
    if (!rule) run += match[0];
    if (run && (rule || at >= text.length)) nodes.push(plain(run));
    if (rule) {
      run = "";
      nodes.push(rule[1](match));
    }
  }
  return nodes;
}

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function markdown(text) {
  return scan(text, BLOCKS, /.+?(?=```)|.*\n?/y, (run) => make("p", {}, ...inline(run)));
}

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function inline(text) {
  return scan(text, INLINE, /./sy, (run) => run);
}

/** @param {number} level @param {string} text */
function heading(level, text) {
  const properties = { className: `heading-${level}`, role: "heading", ariaLevel: String(level + 2) };
  return make("p", properties, ...inline(text));
}

/** @param {string} lines */
function items(lines) {
  return lines.trimEnd().split("\n").map((line) => {
    const className = line.startsWith(" ") ? "nested" : "";
    return make("li", { className }, ...inline(line.replace(/^ *\S+ /, "")));
  });
}

/** @param {string} id */
function channelName(id) {
  const channel = view.channels.find((channel) => channel.id === id);
  return `${channel?.type === DIRECT ? "@" : "#"}${channel?.name ?? "unknown"}`;
}

/** @param {string} href @param {string} text */
function mention(href, text) {
  return make("a", { className: "mention", href }, text);
}

/**
 * A tap on a known member opens their menu.
 * @param {string} id
 */
function member(id) {
  const isKnown = view.members.some((member) => member.id === id);
  const element = make(isKnown ? "button" : "span", { className: "mention" }, `@${memberName(id)}`);
  element.dataset.member = id;
  return element;
}

/** @param {string} name */
function command(name) {
  const button = make("button", { className: "mention", type: "button" }, name);
  button.dataset.type = `${name} `;
  return button;
}

/**
 * A link to a message or channel stays inside the page.
 * @param {string} url
 * @param {(Node | string)[]} [label]
 */
export function link(url, label) {
  const [, channel, message] = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/.exec(url) ?? [];
  if (channel) {
    const href = `${address({ channel })}${message ? `#m${message}` : ""}`;
    return label ? make("a", { href }, ...label) : mention(href, `${channelName(channel)} ›`);
  }
  const href = /^https?:\/\//.test(url) ? url : "about:blank";
  return make("a", { href, target: "_blank", rel: "noreferrer" }, ...(label ?? [url]));
}

/** @param {number} millis @param {string} style */
function timestamp(millis, style) {
  const date = new Date(millis);
  const text = style === "R" ? relative(millis) : date.toLocaleString([], TIME_STYLES[style]);
  return make("time", { className: `stamp-${style}`, dateTime: date.toISOString() }, text);
}

/** @param {number} millis */
export function relative(millis) {
  const seconds = (millis - Date.now()) / 1000;
  const [unit, size] = SECONDS_IN.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}
