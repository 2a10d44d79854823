// From the offer of a lesson to a mistake tried again, by tapping alone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startSandbox } from "./page.mjs";

const sandbox = await startSandbox();
after(sandbox.stop);

test("a player who meets a variant takes its lesson", async () => {
  const tab = await sandbox.openTab();
  await tab.command("play", { game: "banqi", rules: "rush" });
  await tab.press("Show me");
  await tab.tap(/^a2-f2$/);
  await tab.sees(/ranks still count/);
  assert.deepEqual([...(await tab.overflowing()), ...(await tab.problems())], []);
});

test("the loser of a game finds the step that would have saved it", async () => {
  const tab = await sandbox.openTab();
  await tab.channel("games");
  await tab.seat("Ren");
  await tab.command("play", { game: "hasami" });
  await tab.seat("Ada");
  await tab.press("Join");
  for (const move of "a2-a4 i8-i7 b2-b4 h8-h7 c2-c4 d8-d4 e2-e4 a8-a7 d2-d4".split(" ")) {
    await tab.seat(await tab.mover());
    await tab.command("move", { move });
  }
  await tab.press("Review");
  await tab.press("Try again");
  while (!(await tab.live.innerText()).includes("played a8-a7")) {
    await tab.press("Show the answer");
    await tab.press("Next mistake");
  }
  await tab.tap(/^d9$/);
  await tab.tap(/^d4$/);
  await tab.sees(/is right/);
  assert.deepEqual([...(await tab.overflowing()), ...(await tab.problems())], []);
});
