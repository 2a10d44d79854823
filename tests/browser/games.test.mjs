// Whole games through the page, against the real bot, at a phone's width.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { startSandbox } from "./page.mjs";

/** @import {Tab} from "./page.mjs" */

const sandbox = await startSandbox();
after(sandbox.stop);

/**
 * Mei challenges Ren, who accepts.
 * @param {string} channel
 * @param {string} game
 */
async function startGame(channel, game) {
  const tab = await sandbox.openTab();
  await tab.channel(channel);
  await tab.command("challenge", { opponent: "@Ren", game });
  await tab.seat("Ren");
  await tab.press("Accept");
  return tab;
}

/**
 * Does something, and waits for the new board: a busy bot answers first and draws later.
 * @param {Tab} tab
 * @param {() => Promise<void>} action
 */
async function redraws(tab, action) {
  const newest = tab.messages.locator(".picture img").last();
  const before = await newest.getAttribute("src");
  await action();
  await newest.and(tab.page.locator(`:not([src="${before}"])`)).waitFor();
}

/** @param {Tab} tab */
async function assertTidy(tab) {
  assert.deepEqual(await tab.problems(), []);
  assert.deepEqual(await tab.overflowing(), []);
}

test("Hasami Shogi is tapped to five in a row, and the winner tops the leaderboard", async () => {
  const tab = await startGame("games", "hasami");
  const winner = await tab.mover();
  for (const step of "a2-a3 a8-a7 b2-b3 a7-a8 c2-c3 a8-a7 d2-d3 a7-a8 e2-e3".split(" ")) {
    await tab.seat(await tab.mover());
    for (const square of step.split("-")) await redraws(tab, () => tab.tap(new RegExp(`\\b${square}\\b`)));
    await assertTidy(tab);
  }
  await tab.sees(new RegExp(`@${winner}.* wins .*five in a row`));
  await tab.command("leaderboard", { game: "hasami" });
  await tab.sees(new RegExp(`#1 ${winner}`));
  await assertTidy(tab);
});

test("Banqi is tapped and typed, resigned and exported", async () => {
  const tab = await startGame("club", "banqi");
  const picture = () => tab.live.locator(".picture img").getAttribute("alt");
  for (const square of ["a1", "b1"]) {
    await tab.seat(await tab.mover());
    const before = await picture();
    await redraws(tab, () => tab.tap(new RegExp(`^${square}$`)));
    assert.notEqual(await picture(), before);
  }
  const width = await tab.live.locator(".picture img").evaluate((image) => image.clientWidth);
  assert.ok(width >= 330, `the board is ${width} pixels wide`);

  const loser = await tab.mover();
  await tab.seat("Ada");
  await tab.tap(/^d4$/);
  await tab.sees(/not playing.*Only you can see this/s);
  await tab.seat(loser);
  assert.equal(await tab.page.locator("article.private").count(), 0);
  assert.ok((await tab.suggestions("/move move:h")).some((label) => label.includes("h4")));
  await redraws(tab, () => tab.command("move", { move: "h4" }));
  await tab.press("More");
  await tab.press("Resign");
  await tab.press("Yes, resign");
  await tab.sees(new RegExp(`wins against .*@${loser}.*resignation`));

  await tab.command("export");
  const record = await readFile(await (await tab.download(/\.pgn/)).path(), "utf8");
  assert.match(record, /1\. a1=. b1=. 2\. h4=. 0-1/);
  await assertTidy(tab);
});

test("the Banqi grid and the pad keep their rows at a phone's width, and the pad plays", async () => {
  const tab = await startGame("side-table", "banqi");
  await tab.seat(await tab.mover());
  /** @param {import("playwright-core").Locator} message */
  const wrappedRows = (message) => message.locator(".row").evaluateAll((rows) =>
    rows.filter((row) => new Set([...row.children].map((button) => button.getBoundingClientRect().top)).size > 1).length);
  assert.equal(await wrappedRows(tab.live), 0);

  await tab.press("Pad");
  const pad = tab.page.locator("article.private:has(.row)").last();
  assert.equal(await pad.locator(".row").count(), 8);
  // Its emojis are uploaded when they are first needed, and show from the next tap on.
  for (let square = 0; !(await pad.locator(".emoji img").count()); square += 1) {
    await pad.locator(".row button").nth(square % 32).click();
    await tab.sees(/flipped on a1/);
  }
  await tab.page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  assert.equal(await pad.locator(".emoji img").count(), 32);
  assert.equal(await wrappedRows(pad), 0);
  await assertTidy(tab);
});

test("a table is opened, joined and played with the keyboard alone", async () => {
  const tab = await sandbox.openTab();
  const { keyboard } = tab.page;
  await keyboard.type("/play game:banqi");
  await keyboard.press("Enter");
  await tab.sees(/Mei used \/play/);
  await tab.tabTo(/^Tom/);
  await tab.tabTo(/Join$/);
  await tab.tabTo(new RegExp(`^${await tab.mover()}`));
  await tab.tabTo(/^c2$/);
  await tab.sees(/Last: /);
  assert.ok(await tab.live.evaluate((board) => board.contains(document.activeElement)), "the focus stays on the game");
  await assertTidy(tab);
});
