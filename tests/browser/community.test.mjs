// A new server's first minutes: the welcome, `/setup`, finding a game, and the DM.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startSandbox } from "./page.mjs";

const sandbox = await startSandbox();
after(sandbox.stop);

test("two newcomers get from the welcome to one game by tapping", async () => {
  const tab = await sandbox.openTab();
  await tab.sees(/I host board games/);
  for (const seat of ["Ren", "Ada"]) {
    await tab.seat(seat);
    await tab.press("Find a game");
    await tab.press("⚡ Quick Banqi");
  }
  await tab.sees(/to move/);
  assert.deepEqual([...(await tab.overflowing()), ...(await tab.problems())], []);
});

test("a moderator turns the daily post on, and a member opens its puzzle", async () => {
  const tab = await sandbox.openTab();
  await tab.seat("Mei");
  await tab.command("setup");
  await tab.press("Daily puzzle");
  await tab.tap(/^#club$/);
  await tab.tap(/^00:00$/);
  await tab.seat("Tom");
  await tab.channel("club");
  await tab.press("Solve");
  await tab.sees(/Show the answer/);
  assert.deepEqual([...(await tab.overflowing()), ...(await tab.problems())], []);
});

test("an arena is entered, started and paused from its card", async () => {
  const tab = await sandbox.openTab();
  await tab.channel("games");
  await tab.seat("Mei");
  await tab.command("tournament create", { game: "hasami", format: "arena", name: "Friday Night" });
  for (const seat of ["Tom", "Mei"]) {
    await tab.seat(seat);
    await tab.press("Enter");
  }
  await tab.press("Start");
  await tab.sees(/first step within a minute/);
  await tab.press("Pause");
  await tab.sees(/keep your points/);
  assert.deepEqual([...(await tab.overflowing()), ...(await tab.problems())], []);
});

test("a member challenges from a context menu, and plays the computer in their DM", async () => {
  const tab = await sandbox.openTab();
  await tab.channel("games");
  await tab.userCommand("Ren", "Challenge");
  await tab.press("🐢 Slow Hasami Shogi");
  await tab.sees(/challenges you/);
  await tab.channel("qipan");
  await tab.command("help");
  await tab.press("Play the computer");
  await tab.press("🐢 Slow Banqi");
  await tab.sees(/computer level 1/);
  assert.deepEqual(await tab.problems(), []);
});
