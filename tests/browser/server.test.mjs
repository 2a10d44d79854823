// Pickers, roles, members' menus, DMs and translated names, with the test acting in the bot's name.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { CLUB, GENERAL, GUILD, startSandbox } from "./page.mjs";

/** @import {Tab} from "./page.mjs" */

const sandbox = await startSandbox();
after(sandbox.stop);

const { rest } = sandbox;
const [REN, MEIS_DM, PLAYERS] = ["910000000000000102", "910000000000000201", "910000000000000301"];

/** @param {unknown[]} commands */
async function register(commands) {
  const { id } = await rest("GET", "applications/@me");
  await rest("PUT", `applications/${id}/guilds/${GUILD}/commands`, commands);
}

/**
 * The action that the page sends, kept from the bot, which knows none of these controls and commands.
 * @param {Tab} tab
 * @param {() => Promise<void>} act
 */
async function sentBy(tab, act) {
  await tab.page.route(/page\/act/, (route) => route.fulfill({ json: { choices: [] } }));
  const sent = tab.page.waitForRequest(/page\/act/);
  await act();
  const action = (await sent).postDataJSON();
  await tab.settled();
  return action;
}

test("a picker lists the server's channels or roles, shows its default and can be cleared", async () => {
  const tab = await sandbox.openTab();
  await tab.channel("games");
  const components = [
    { type: 8, custom_id: "c", channel_types: [0], min_values: 0, default_values: [{ type: "channel", id: CLUB }] },
    { type: 6, custom_id: "r", placeholder: "Role" },
  ].map((select) => ({ type: 1, components: [select] }));
  const games = new URL(tab.page.url()).searchParams.get("channel");
  await rest("POST", `channels/${games}/messages`, { content: `Hello <@&${PLAYERS}>`, components });
  await tab.sees(/Hello @players.*Notified players$/);
  assert.deepEqual(await tab.live.locator(".select").allTextContents(), ["#club", "Role"]);
  await tab.live.locator(".select").first().click();
  assert.deepEqual(await tab.page.locator("#sheet .label").allTextContents(), ["#general", "#games", "#club", "Clear selection"]);
  await tab.page.keyboard.press("Escape");
  for (const [label, ids] of Object.entries({ "#general": [GENERAL], "Clear selection": [], "@players": [PLAYERS] })) {
    assert.deepEqual((await sentBy(tab, () => tab.tap(new RegExp(label)))).ids, ids);
  }
  assert.deepEqual(await tab.problems(), []);
});

test("a member's menu opens from the list of members and from a mention", async () => {
  await register([{ type: 2, name: "Wave" }]);
  const tab = await sandbox.openTab();
  const expected = { kind: "user", name: "Wave", target: REN };
  assert.deepEqual(await sentBy(tab, () => tab.userCommand("Ren", "Wave")), expected);
  await rest("POST", `channels/${GENERAL}/messages`, { content: `<@${REN}>` });
  await tab.messages.getByRole("button", { name: "@Ren" }).click();
  assert.deepEqual(await sentBy(tab, () => tab.choose("Wave")), expected);
  assert.deepEqual(await tab.suggestions("/Wa"), []);
  assert.deepEqual([...(await tab.problems()), ...(await tab.overflowing())], []);
});

test("a link with @me leads to the seat's DM, which no other seat sees", async () => {
  const { id } = await rest("POST", `channels/${MEIS_DM}/messages`, { content: "For Mei" });
  await rest("POST", `channels/${CLUB}/messages`, { content: `[there](https://discord.com/channels/@me/${MEIS_DM}/${id})` });
  const tab = await sandbox.openTab();
  await tab.channel("club");
  await tab.messages.getByRole("link", { name: "there" }).click();
  await tab.sees(/For Mei/);
  await tab.seat("Ren");
  assert.equal(await tab.page.locator('#channels [aria-current="true"]').textContent(), "@qipan");
  assert.equal(await tab.messages.count(), 0);
});

test("names are offered in the seat's language, and English ones are accepted too", async () => {
  const named = (/** @type {string} */ name, /** @type {string} */ ja) => ({ name, name_localizations: { ja } });
  const option = { type: 3, ...named("colour", "色"), description: "d", choices: [{ ...named("red", "赤"), value: "red" }] };
  await register([{ ...named("zz", "試す"), description: "d", options: [{ type: 1, ...named("paint", "塗る"), description: "d", options: [option] }] }]);
  const tab = await sandbox.openTab();
  await tab.seat("Tom");
  await tab.page.locator("#locale").selectOption("ja");
  await tab.settled();
  for (const [line, offered] of Object.entries({ "/試": "/試す 塗る", "/zz": "/試す 塗る", "/試す 塗る ": "色:", "/zz paint colour:r": "赤" })) {
    assert.deepEqual(await tab.suggestions(line), [offered]);
  }
  for (const line of ["/試す 塗る 色:赤", "/試す 塗る 色：赤", "/zz paint colour:red"]) {
    await tab.suggestions(line);
    const action = await sentBy(tab, () => tab.page.keyboard.press("Enter"));
    assert.deepEqual(action, { kind: "command", path: "zz paint", options: [["colour", "red"]] });
  }
});
