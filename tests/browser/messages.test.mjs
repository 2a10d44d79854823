// Threads, links, files and languages, with the test itself posting in the bot's name.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { CLUB, GENERAL, GUILD, startSandbox } from "./page.mjs";

const sandbox = await startSandbox();
after(sandbox.stop);

const { rest } = sandbox;
const GIF = Buffer.from("R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==", "base64");

test("a new thread is listed, linked and playable, and links stay inside the page", async () => {
  const tab = await sandbox.openTab();
  const { id } = await rest("POST", `channels/${GENERAL}/messages`, { content: "The final" });
  await tab.sees(/The final/);
  await rest("POST", `channels/${GENERAL}/messages/${id}/threads`, { name: "Mei v Ren ".repeat(10) });
  await tab.messages.getByRole("link", { name: /Open thread/ }).click();
  const here = tab.page.locator('#channels [aria-current="true"]');
  await here.getByText("Mei v Ren").waitFor();
  await tab.command("play", { game: "banqi" });
  await tab.sees(/Mei used \/play/);
  assert.deepEqual(await tab.overflowing(), []);

  const content = `<#${id}> [back](<https://discord.com/channels/${GUILD}/${GENERAL}/${id}>)`;
  await rest("POST", `channels/${CLUB}/messages`, { content });
  await tab.channel("club");
  await tab.messages.getByRole("link", { name: "back" }).click();
  await tab.page.locator(`#m${id}:focus`).waitFor();
  await tab.page.goBack();
  await tab.messages.getByRole("link", { name: "#Mei v Ren" }).click();
  await tab.sees(/Mei used \/play/);
  assert.deepEqual(await tab.problems(), []);
});

test("each embed shows its picture, a file downloads and an option has its description", async () => {
  const tab = await sandbox.openTab();
  const embeds = ["a", "b"].map((name) => ({ title: name, image: { url: `attachment://${name}.gif` } }));
  const options = [{ label: "First", value: "1", description: "Small print" }];
  const components = [{ type: 1, components: [{ type: 3, custom_id: "c", options }] }];
  const files = { "a.gif": GIF, "b.gif": GIF, "c.gif": GIF, "data.json": "[1]" };
  await rest("POST", `channels/${GENERAL}/messages`, { embeds, components }, files);
  assert.equal(await readFile(await (await tab.download(/data\.json/)).path(), "utf8"), "[1]");
  const widths = await tab.live.locator(".picture img").evaluateAll((images) =>
    images.map((image) => image instanceof HTMLImageElement && image.naturalWidth));
  assert.deepEqual(widths, [1, 1, 1]);
  await tab.live.locator(".select").click();
  assert.match(await tab.page.locator("#sheet").innerText(), /First\s+Small print/);
});

test("a file is chosen for an option, and descriptions follow the seat's language", async () => {
  const { id } = await rest("GET", "applications/@me");
  const options = [{ type: 11, name: "file", description: "A file", required: true }];
  const command = { name: "zz", description: "English", description_localizations: { fr: "Français" }, options };
  await rest("PUT", `applications/${id}/guilds/${GUILD}/commands`, [command]);
  const tab = await sandbox.openTab();
  await tab.seat("Tom");
  await tab.page.locator("#locale").selectOption("fr");
  await tab.settled();
  await tab.suggestions("/zz");
  assert.match(await tab.page.locator("#suggestions").innerText(), /Français/);
  await tab.page.keyboard.press("Escape");
  await tab.seat("Ada");
  assert.equal(await tab.page.locator("#locale").inputValue(), "en-US");

  await tab.suggestions("/zz file:");
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.page.getByRole("option", { name: /Choose a file/ }).click();
  await (await chooser).setFiles({ name: "my game.pgn", mimeType: "text/plain", buffer: Buffer.from("a1=K") });
  await tab.page.waitForFunction(() => document.querySelector("input")?.value.endsWith(".pgn "));
  const sent = tab.page.waitForRequest(/page\/act/);
  await tab.page.keyboard.press("Enter");
  const [[, upload]] = (await sent).postDataJSON().options;
  assert.equal(await (await fetch(`${sandbox.url}/uploads/${upload}`)).text(), "a1=K");
});
