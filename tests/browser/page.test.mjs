// The page itself, apart from the games.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startSandbox } from "./page.mjs";

const sandbox = await startSandbox();
after(sandbox.stop);

test("markdown is shown, and markup stays text", async () => {
  const cases = {
    "**a *b* c** __d__ ~~e~~": "p(strong(a em(b) c) u(d) s(e))",
    "\\*a\\* `**b**` snake_case_name 2 * 3 * 4": "p(*a* code(**b**) snake_case_name 2 * 3 * 4)",
    "## a\n- b\n- c\n> d\n-# e": "p(a)ul(li(b)li(c))blockquote(p(d\n))p(e)",
    "a ```text\n# b\n```": "p(a )pre(# b)",
    "[a](https://example.com) <@1> </help:1>": "p(a(a) span(@unknown) button(/help))",
    "<img src=x> [a](javascript:b) &amp;": "p(<img src=x> [a](javascript:b) &amp;)",
  };
  const tab = await sandbox.openTab();
  const outlines = await tab.page.evaluate(async ({ script, texts }) => {
    const { markdown } = await import(script);
    /** @type {(node: Node) => string} */
    const outline = (node) => node instanceof Element
      ? `${node.localName}(${[...node.childNodes].map(outline).join("")})`
      : String(node.textContent);
    return texts.map((text) => markdown(text).map(outline).join(""));
  }, { script: "/markdown.js", texts: Object.keys(cases) });
  assert.deepEqual(outlines, Object.values(cases));
});

test("the picker offers a seat's commands, their options and their values", async () => {
  const tab = await sandbox.openTab();
  assert.ok((await tab.suggestions("/var")).includes("/variant set"));
  assert.deepEqual(await tab.suggestions("/challenge opponent:r"), ["@Ren"]);
  assert.deepEqual(await tab.suggestions("/challenge opponent:q"), ["@qipan"]);
  assert.deepEqual(await tab.suggestions("/play game:banqi ru"), ["rules:"]);
  assert.notDeepEqual(await tab.suggestions("/play game:banqi rules:"), []);
  await tab.page.keyboard.press("Escape");
  await tab.seat("Ren");
  assert.deepEqual(await tab.suggestions("/var"), []);
  assert.deepEqual(await tab.problems(), []);
});

test("a command that lacks an option asks for it, and a long answer is shown from its start", async () => {
  const tab = await sandbox.openTab({ viewport: { width: 390, height: 500 } });
  await tab.command("rules");
  assert.equal(await tab.page.locator("#input").inputValue(), "/rules game:");
  await tab.command("rules", { game: "banqi" });
  const [answer, screen] = [await tab.messages.last().boundingBox(), await tab.page.locator("main").boundingBox()];
  assert.ok(answer && screen && answer.height > screen.height);
  assert.ok(Math.abs(answer.y - screen.y) < 2, `it starts at ${answer.y}`);
});

test("a command run by keyboard appears live in another seat's tab", async () => {
  const [mei, ren] = [await sandbox.openTab(), await sandbox.openTab()];
  await ren.seat("Ren");
  for (const key of ["/", "p", "l", "Tab", "ArrowDown", "Enter", "Enter"]) {
    await mei.page.keyboard.press(key);
  }
  await ren.sees(/Mei used \/play/);
  assert.deepEqual(await ren.overflowing(), []);
  assert.deepEqual([...(await mei.problems()), ...(await ren.problems())], []);
});

test("the controls that come back with the computer's reply are scrolled into view", async () => {
  const tab = await sandbox.openTab({ viewport: { width: 390, height: 1200 } });
  await tab.channel("club");
  await tab.command("rules", { game: "banqi" });
  await tab.command("play", { game: "hasami", level: "8" });
  await tab.sees(/@Mei \(\w+\) to move/);
  await tab.tap(/^e[28]$/);
  await tab.tap(/^e[3-7]/);
  await tab.sees(/, then /);
  const [board, screen] = [await tab.messages.last().boundingBox(), await tab.page.locator("#scroller").boundingBox()];
  assert.ok(board && screen && board.y + board.height <= screen.y + screen.height + 1);
});
