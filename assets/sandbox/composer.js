// The command line and its picker. A command is typed as `/name option:value option:value`,
// with names in the seat's language or in English.

import { find, make } from "./dom.js";
import { DIRECT, SLASH, localName, send, upload, view } from "./session.js";

/** @import {Action, Option} from "./session.js" */
/**
 * @typedef {Option & {label: string}} Shown `label` is its name in the seat's language.
 * @typedef {{path: string, label: string, description: string, options: Shown[]}} Command
 * @typedef {{option: Shown, text: string, start: number}} Given
 * @typedef {{label: string, note?: string, line: string, browse?: boolean}} Suggestion
 *   `line` replaces the input; with `browse`, a file's name is to follow it.
 * @typedef {{hint: string, items: Suggestion[]}} Menu
 */

const GROUP = 2;
const BOOLEAN = 5;
const USER = 6;
const CHANNEL = 7;
const ATTACHMENT = 11;

const input = find("#input", HTMLInputElement);
const picker = find("#picker", HTMLElement);
const list = find("#suggestions", HTMLElement);
const chooser = find("#file", HTMLInputElement);

/** @type {Map<string, string>} The ids of this tab's uploads, by name. */
const uploads = new Map();
/** @type {Suggestion[]} */
let items = [];
let active = -1;
/** Counts menus, so that a slow autocomplete cannot replace a newer one. */
let asked = 0;

/**
 * Every command that can be run, with subcommands spelled out.
 * @returns {Command[]}
 */
function commands(nodes = view.commands.filter(({ type }) => type === SLASH), parent = { path: "", label: "" }) {
  return nodes.flatMap((node) => {
    const { name, label, description, options = [] } = translated(node);
    const own = { path: `${parent.path} ${name}`.trim(), label: `${parent.label} ${label}`.trim() };
    return options.some((option) => option.type <= GROUP)
      ? commands(options, own)
      : [{ ...own, description, options: options.map(translated) }];
  });
}

/**
 * A command's whole name in the seat's language.
 * @param {string} path
 */
export function commandLabel(path) {
  return commands().find((command) => command.path === path)?.label ?? path;
}

/**
 * An option or command as the seat's language describes it.
 * @param {Option} option
 * @returns {Shown}
 */
function translated(option) {
  const description = option.description_localizations?.[view.locale] ?? option.description;
  return { ...option, label: localName(option), description };
}

/** @param {string} line */
function parse(line) {
  const begins = (/** @type {string} */ name) => `${line} `.startsWith(`/${name} `);
  const command = commands().find(({ label }) => begins(label)) ?? commands().find(({ path }) => begins(path));
  if (!command) return undefined;
  const start = (begins(command.label) ? command.label : command.path).length + 2;
  const marks = [...line.matchAll(/ ([^\s:：]+)[:：]/g)].flatMap((match) => {
    const option = command.options.find(({ name, label }) => [name, label].includes(match[1]));
    return option ? [{ option, end: match.index, start: match.index + match[0].length }] : [];
  });
  // Text that names no option goes to the first: `/move c2`.
  const bare = line.slice(start, marks[0]?.end).trim();
  if (bare && command.options[0]) marks.unshift({ option: command.options[0], end: start, start });
  /** @type {Given[]} */
  const given = marks.map(({ option, start }, n) =>
    ({ option, start, text: line.slice(start, marks[n + 1]?.end).trim() }));
  const unused = command.options.filter((option) => !given.some((one) => one.option === option));
  return { command, start, given, unused };
}

/**
 * The values that an option is known to take, each with the text that stands for it.
 * @param {Option} option
 * @returns {{name: string, english?: string, value: string | number}[]}
 */
function knownValues({ type, choices }) {
  if (type === USER) return view.members.map(({ id, name }) => ({ name: `@${name}`, value: id }));
  if (type === CHANNEL) return view.channels.filter(({ type }) => type !== DIRECT).map(({ id, name }) => ({ name: `#${name}`, value: id }));
  if (type === BOOLEAN) return ["true", "false"].map((name) => ({ name, value: name }));
  if (type === ATTACHMENT) return [...uploads].map(([name, value]) => ({ name, value }));
  return choices?.map((choice) => ({ name: localName(choice), english: choice.name, value: choice.value })) ?? [];
}

/** @param {string} text */
function fold(text) {
  return text.toLowerCase().replace(/^[@#/]/, "");
}

/** @param {Given[]} given */
function values(given) {
  return given.filter(({ text }) => text).map(({ option, text }) => {
    const known = knownValues(option).find(({ name }) => fold(name) === fold(text));
    return [option.name, String(known?.value ?? text)];
  });
}

/**
 * @param {string} line
 * @returns {Promise<Menu>}
 */
async function suggest(line) {
  const parsed = parse(line);
  if (!parsed || line.length < parsed.start) {
    const fits = (/** @type {string} */ name) => line.startsWith("/") && name.startsWith(fold(line));
    const items = commands().filter(({ path, label }) => fits(label) || fits(path)).map(({ label, description, options }) => {
      const first = options[0]?.required ? `${options[0].label}:` : "";
      return { label: `/${label}`, note: description, line: `/${label} ${first}` };
    });
    return { hint: "", items };
  }
  const { command, given, unused } = parsed;
  const last = given.at(-1);
  const word = line.slice(line.lastIndexOf(" ") + 1);
  const stem = line.slice(0, line.length - word.length);
  const stillUnused = parse(stem)?.unused ?? [];
  const named = stillUnused.filter(({ name, label }) => label.startsWith(word) || name.startsWith(word));
  const isValue = last && (!last.text || (word && (named.length === 0 || last.text === word)));
  if (!isValue) {
    const items = named.map(({ label, description, required }) =>
      ({ label: `${label}:`, note: required ? description : `${description} (optional)`, line: `${stem}${label}:` }));
    return { hint: command.description, items };
  }
  const { option, text, start } = last;
  const next = unused.find(({ required }) => required);
  const fill = (/** @type {string | number} */ value) => `${line.slice(0, start)}${value} ${next ? `${next.label}:` : ""}`;
  const hint = `${option.label}: ${option.description}`;
  if (!option.autocomplete) {
    const fitting = knownValues(option).filter(({ name, english = name }) =>
      [name, english].some((known) => fold(known).includes(fold(text))));
    const browse = option.type === ATTACHMENT ? [{ label: "Choose a file…", line: line.slice(0, start), browse: true }] : [];
    return { hint, items: [...browse, ...fitting.map(({ name }) => ({ label: name, line: fill(name) }))] };
  }
  const { choices, error } = await send({ kind: "command", path: command.path, options: values(given), focused: option.name });
  return { hint: error ?? hint, items: choices.map(({ name, value }) => ({ label: name, line: fill(value) })) };
}

/** @param {Menu} menu */
function show(menu) {
  asked += 1;
  items = menu.items;
  find("#hint", HTMLElement).textContent = menu.hint;
  list.replaceChildren(...items.map(({ label, note }, n) => make("div",
    { id: `suggestion-${n}`, className: "choice", role: "option", onclick: () => take(items[n]) },
    make("span", { className: "label" }, label),
    note && make("small", {}, note))));
  picker.hidden = items.length === 0 && !menu.hint;
  picker.ariaBusy = "false";
  input.ariaExpanded = String(items.length > 0);
  highlight(-1);
}

function close() {
  show({ hint: "", items: [] });
}

/** @param {number} index */
function highlight(index) {
  active = index;
  [...list.children].forEach((item, n) => (item.ariaSelected = String(n === index)));
  list.children[index]?.scrollIntoView({ block: "nearest" });
  input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
}

async function update() {
  const mine = ++asked;
  picker.ariaBusy = "true";
  highlight(-1);
  const menu = await suggest(input.value);
  if (mine === asked) show(menu);
}

/**
 * Puts a line into the input, ready to be finished or sent.
 * @param {string} line
 */
export function type(line) {
  input.value = line;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  void update();
}

/** @param {Suggestion} suggestion */
function take({ line, browse }) {
  type(line);
  if (browse) chooser.click();
}

/** @param {KeyboardEvent} event */
function navigate(event) {
  const count = items.length;
  if (event.key === "Escape") close();
  else if (count === 0 || event.isComposing) return;
  else if (event.key === "ArrowDown") highlight((active + 1) % count);
  else if (event.key === "ArrowUp") highlight((Math.max(active, 0) + count - 1) % count);
  else if (event.key === "Enter" && active >= 0) take(items[active]);
  else if (event.key === "Tab" && !event.shiftKey) take(items[Math.max(active, 0)]);
  else return;
  event.preventDefault();
}

/**
 * @param {(action: Action) => Promise<boolean>} act Resolves to whether the action worked.
 * @param {(error: string) => void} complain
 */
export function startComposer(act, complain) {
  input.addEventListener("input", update);
  input.addEventListener("keydown", navigate);
  input.addEventListener("blur", close);
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    const { id, error } = await upload(file);
    // Otherwise the same file, chosen again after an edit, would raise no event.
    chooser.value = "";
    complain(error ?? "");
    if (!id) return;
    uploads.set(file.name, id);
    type(`${input.value}${file.name} `);
  });
  // Keeps the focus, and so the picker, while an item is clicked.
  picker.addEventListener("mousedown", (event) => event.preventDefault());
  find("#composer", HTMLFormElement).addEventListener("submit", async (event) => {
    event.preventDefault();
    const line = input.value.trim();
    const parsed = parse(line);
    if (!parsed && items.length > 0) return take(items[0]);
    if (!parsed) return complain("That is not one of this seat’s commands. Type / to see them.");
    const missing = parsed.unused.find(({ required }) => required);
    if (missing) return type(`${line} ${missing.label}:`);
    input.value = "";
    close();
    const worked = await act({ kind: "command", path: parsed.command.path, options: values(parsed.given) });
    if (!worked && !input.value) input.value = line;
  });
}
