// Keeps the page in step with the stand-in.

import { startComposer, type } from "./composer.js";
import { find, make } from "./dom.js";
import { relative } from "./markdown.js";
import { renderMessage } from "./message.js";
import { STOPPED, address, channelSign, fetchView, memberName, send, view } from "./session.js";
import { openMemberMenu, openMembers } from "./sheet.js";

/** @import {Action, View} from "./session.js" */

const scroller = find("#scroller", HTMLElement);
const log = find("#messages", HTMLElement);
const status = find("#status", HTMLElement);
const locale = find("#locale", HTMLSelectElement);
const examples = [...document.querySelectorAll("button")].filter((button) => button.dataset.try);

/** @type {Map<string, HTMLElement>} The messages on show, by id, edit and thread. */
let shown = new Map();
/** Views are drawn one after another, since drawing waits for pictures. */
let drawing = Promise.resolve();
let watching = new AbortController();
let busy = 0;

/** @param {string} error */
function complain(error) {
  find("#error", HTMLElement).textContent = error;
}

/**
 * Runs some work and draws its result, with the page marked busy until then.
 * @param {() => Promise<void>} [work]
 */
async function settle(work) {
  document.body.ariaBusy = String(++busy > 0);
  complain("");
  await work?.();
  await refresh(-1).catch(() => (status.textContent = STOPPED));
  document.body.ariaBusy = String(--busy > 0);
}

/** @param {Action} action */
async function act(action) {
  let error = "";
  await settle(async () => {
    error = (await send(action)).error ?? "";
    complain(error);
  });
  if (action.kind === "command" || action.kind === "user") showNewest();
  return !error;
}

/** Scrolls to the foot, or to the newest message's start if it is taller than the screen. */
function showNewest() {
  if (log.lastElementChild) log.lastElementChild.scrollIntoView();
  else scroller.scrollTop = 0;
}

/** @param {number} after @param {AbortSignal} [signal] */
async function refresh(after, signal) {
  const place = location.search;
  const next = await fetchView(after, signal);
  const isCurrent = () => place === location.search && next.revision >= view.revision;
  const drawIfCurrent = () => (isCurrent() ? draw(next) : undefined);
  drawing = drawing.then(drawIfCurrent, drawIfCurrent);
  await drawing;
}

async function watch() {
  for (;;) {
    const { signal } = watching;
    try {
      await refresh(view.revision, signal);
    } catch {
      if (signal.aborted) continue;
      status.textContent = STOPPED;
      // A new sandbox counts its revisions from the start.
      view.revision = -1;
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

/** Shows the seat, channel and message that the address names. */
async function arrive() {
  watching.abort();
  watching = new AbortController();
  await settle();
  document.getElementById(location.hash.slice(1))?.focus();
}

/** @param {string} href */
function go(href) {
  history.pushState(null, "", href);
  void arrive();
}

/** @param {View} next */
async function draw(next) {
  const moved = next.channel !== view.channel;
  const changed = moved || next.seat !== view.seat || next.locale !== view.locale;
  const places = (/** @type {View} */ { channels }) => JSON.stringify(channels);
  const rearranged = places(next) !== places(view);
  Object.assign(view, next);
  if (changed) shown = new Map();
  if (changed || rearranged) drawPlaces();
  status.textContent = view.ready ? "" : "Waiting for the bot to connect…";
  find("#violations", HTMLElement).hidden = view.violations.length === 0;
  find("#violations ul", HTMLElement).replaceChildren(...view.violations.map((text) => make("li", {}, text)));
  await drawMessages(moved);
}

function drawPlaces() {
  const seats = view.members.filter((member) => !member.bot);
  const focused = document.activeElement?.id;
  document.title = `${memberName(view.seat)} · qipan sandbox`;
  find("#channels", HTMLElement).replaceChildren(...view.channels.map((channel) => make("a",
    { id: `c${channel.id}`, href: address({ channel: channel.id }), ariaCurrent: String(channel.id === view.channel) },
    make("span", { ariaHidden: "true" }, channelSign(channel)), channel.name)));
  document.getElementById(`c${view.channel}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  locale.replaceChildren(...view.locales.map((value) => make("option", { value, selected: value === view.locale },
    new Intl.DisplayNames(value, { type: "language" }).of(new Intl.Locale(value).language))));
  find("#seats", HTMLElement).replaceChildren(...seats.map(({ id, name, manages }) => make("button",
    { id: `s${id}`, ariaPressed: String(id === view.seat), onclick: () => go(address({ seat: id })) },
    make("span", { className: "label" }, name), manages && make("small", {}, "manager"))));
  if (focused) document.getElementById(focused)?.focus();
  const other = seats.find(({ id }) => id !== view.seat)?.name;
  for (const example of examples) {
    example.dataset.type = example.dataset.try?.replace("@other", `@${other}`);
    example.querySelector("code")?.replaceChildren(example.dataset.type ?? "");
  }
}

/** @param {boolean} moved Whether this is another channel than before. */
async function drawMessages(moved) {
  shown = new Map(view.messages.map((message) => {
    const key = `${message.id}/${message.edits}/${message.thread?.id}`;
    return [key, shown.get(key) ?? renderMessage(message, act)];
  }));
  const articles = [...shown.values()];
  const fresh = articles.filter((article) => !article.isConnected);
  // Swapping only once the pictures are ready keeps a board from blinking between steps.
  const images = fresh.flatMap((article) => [...article.querySelectorAll("img")]);
  await Promise.allSettled(images.map((image) => image.decode()));

  const last = log.lastElementChild?.getBoundingClientRect();
  const atFoot = !last || last.top < scroller.getBoundingClientRect().bottom;
  const seesEnd = last && last.bottom <= scroller.getBoundingClientRect().bottom + 1;
  const redrawnLast = fresh.find((article) => article === articles.at(-1));
  const focused = document.activeElement?.closest("article");
  const newest = redrawnLast && !document.getElementById(redrawnLast.id) ? redrawnLast : undefined;
  for (const old of [...log.children]) if (!articles.some((article) => article === old)) old.remove();
  articles.forEach((article, n) => article.isConnected || log.insertBefore(article, log.children[n] ?? null));
  if (focused && !focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
  // A private reply answers something that this seat has just done, so it must not be missed.
  if (moved || (seesEnd && redrawnLast) || (newest && (atFoot || newest.matches(".private")))) showNewest();
}

document.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target.closest("a, button") : null;
  if (!(target instanceof HTMLElement)) return;
  if (target.dataset.type) type(target.dataset.type);
  if (target.dataset.member) openMemberMenu(target.dataset.member, act);
  const href = target.getAttribute("href");
  if (href?.startsWith("?") && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    go(href);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  type("/");
});

setInterval(() => {
  for (const time of document.querySelectorAll("time")) {
    if (time.matches(".stamp-R")) time.textContent = relative(Date.parse(time.dateTime));
  }
}, 5000);

locale.addEventListener("change", () => act({ kind: "speak", locale: locale.value }));
find("#members", HTMLElement).addEventListener("click", () => openMembers(act));
addEventListener("popstate", arrive);
startComposer(act, complain);
await arrive();
await watch();
