// Starts `qipan sandbox` and drives its page in headless Chromium, at a phone's width.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @import {BrowserContextOptions, Locator, Page} from "playwright-core" */

const TIMEOUT = 60_000;
const TOKEN = "c3RhbmQtaW4.local.only-for-the-stand-in";
export const [GUILD, GENERAL, CLUB] = ["910000000000000000", "910000000000000001", "910000000000000004"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!found) throw new Error("chromium is not on PATH");
  return found;
}

/**
 * @param {import("node:child_process").ChildProcessWithoutNullStreams} child
 * @returns {Promise<string>}
 */
function printedAddress(child) {
  return new Promise((resolve, reject) => {
    let output = "";
    const fail = () => reject(new Error(`the sandbox printed no address:\n${output}`));
    const read = (/** @type {Buffer} */ chunk) => {
      output += chunk;
      const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output);
      if (address) resolve(address[0]);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("error", reject).on("close", fail);
    setTimeout(fail, TIMEOUT).unref();
  });
}

/** Runs `$QIPAN_BIN sandbox` in an empty folder, with a browser to open tabs in. */
export async function startSandbox() {
  const binary = process.env.QIPAN_BIN;
  if (!binary) throw new Error("set QIPAN_BIN to the qipan binary");
  const browser = await chromium.launch({ executablePath: findChromium() });
  const folder = await mkdtemp(path.join(tmpdir(), "qipan-sandbox-"));
  const timing = fileURLToPath(new URL("../common/timing.json", import.meta.url));
  const env = { DISCORD_API_URL: "http://127.0.0.1:0", QIPAN_TEST_TIMING: timing };
  const child = spawn(path.resolve(binary), ["sandbox", "--port", "0"], { cwd: folder, env });
  const stop = async () => {
    await browser.close();
    if (child.kill()) await once(child, "close");
    await rm(folder, { recursive: true, force: true });
  };
  const url = await printedAddress(child).catch(async (error) => {
    await stop();
    throw error;
  });
  /** @param {BrowserContextOptions} [options] */
  const openTab = async (options) => {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, ...options });
    const tab = new Tab(page);
    await page.goto(url);
    await tab.settled();
    return tab;
  };
  /**
   * A request in the bot's name.
   * @param {string} method
   * @param {string} path
   * @param {unknown} [json]
   * @param {Record<string, BlobPart>} [files]
   */
  const rest = async (method, path, json, files = {}) => {
    const body = new FormData();
    Object.entries(files).forEach(([name, bytes], n) => body.set(`files[${n}]`, new Blob([bytes]), name));
    body.set("payload_json", JSON.stringify(json));
    const headers = { authorization: `Bot ${TOKEN}` };
    const response = await fetch(`${url}/api/v10/${path}`, { method, headers, body: json ? body : null });
    assert.ok(response.ok, `${path}: ${response.status}`);
    return response.json();
  };
  return { url, openTab, rest, stop };
}

/** One tab. Each action resolves once the bot's answer is on the page. */
export class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {string[]} */
    this.scriptErrors = [];
    page.setDefaultTimeout(TIMEOUT);
    page.on("pageerror", (error) => this.scriptErrors.push(error.message));
    page.on("console", (line) => {
      // A board can be replaced or deleted before the page has fetched its picture.
      const isLatePicture = line.location().url.includes("/files/");
      if (line.type() === "error" && !isLatePicture) this.scriptErrors.push(line.text());
    });
  }

  /** Waits until the bot is connected and nothing is in flight. */
  async settled() {
    await this.page.locator('body[aria-busy="false"]:has(#status:empty):not(:has(.loading))').waitFor();
  }

  /** @param {string} name Mei (who may manage channels), Ren, Ada or Tom. */
  async seat(name) {
    await this.#click(labelled(this.page.locator("#seats button"), name));
  }

  /** @param {string} name general, games, side-table (a thread of games), club, or qipan for the DM. */
  async channel(name) {
    await this.#click(this.page.locator("#channels").getByRole("link", { name, exact: true }));
  }

  /**
   * Picks a command from the picker, types its options and sends it.
   * @param {string} name Such as `variant set`.
   * @param {Record<string, string>} [options] A member is given by name.
   */
  async command(name, options = {}) {
    const input = this.page.locator("#input");
    await input.fill("/");
    await labelled(this.page.getByRole("option"), `/${name}`).click();
    await input.fill([`/${name}`, ...Object.entries(options).map((pair) => pair.join(":"))].join(" "));
    await input.press("Enter");
    await this.settled();
  }

  /**
   * Runs a command from a member's context menu.
   * @param {string} member
   * @param {string} name
   */
  async userCommand(member, name) {
    await this.page.locator("#members").click();
    await this.choose(member);
    await this.choose(name);
  }

  /**
   * Takes the item with this label from the open list.
   * @param {string} label
   */
  async choose(label) {
    await this.#click(labelled(this.page.locator("#sheet .choice"), label));
  }

  /**
   * What the picker offers for a line, such as `/move move:c`.
   * @param {string} line
   */
  async suggestions(line) {
    await this.page.locator("#input").fill(line);
    await this.page.locator('#picker[aria-busy="false"]').waitFor({ state: "attached" });
    return this.page.locator("#suggestions .label").allTextContents();
  }

  /** The messages that this seat sees here, oldest first. */
  get messages() {
    return this.page.locator("article");
  }

  /** The newest message that has a control to use. */
  get live() {
    return this.page.locator("article:has(.row button:enabled)").last();
  }

  /**
   * Presses the newest enabled button with this label.
   * @param {string | RegExp} label
   */
  async press(label) {
    await this.#click(labelled(this.messages.locator("button.button:enabled"), label).last());
  }

  /**
   * Uses the newest live message's button, or else its first option, with this label.
   * @param {RegExp} label
   */
  async tap(label) {
    const button = labelled(this.live.locator("button.button:enabled"), label);
    if (await button.count()) return this.#click(button.first());
    for (const select of await this.live.locator(".select:enabled").all()) {
      await select.click();
      const option = labelled(this.page.locator("#sheet .choice"), label).first();
      if (await option.count()) return this.#click(option);
      await this.page.keyboard.press("Escape");
    }
    throw new Error(`nothing is labelled ${label}`);
  }

  /**
   * Moves the focus back with Shift-Tab to a control with this text, and presses Enter.
   * @param {RegExp} text
   */
  async tabTo(text) {
    for (let presses = 0; presses < 100; presses += 1) {
      if (await this.page.locator("button:focus", { hasText: text }).count()) {
        await this.page.keyboard.press("Enter");
        return this.settled();
      }
      await this.page.keyboard.press("Shift+Tab");
    }
    throw new Error(`the keyboard does not reach ${text}`);
  }

  /** The name of the player to move in the newest game. */
  async mover() {
    return (await this.live.filter({ has: this.page.locator(".picture") }).locator(".mention").first().innerText()).slice(1);
  }

  /**
   * Waits for a message with this text.
   * @param {RegExp} text
   */
  async sees(text) {
    await this.messages.filter({ hasText: text }).last().waitFor();
  }

  /** @param {RegExp} name */
  async download(name) {
    const download = this.page.waitForEvent("download");
    await this.messages.getByRole("link", { name }).last().click();
    return download;
  }

  /** The parts of the page that are wider than the screen. */
  overflowing() {
    return this.page.locator("html, main, footer").evaluateAll((parts) =>
      parts.filter((part) => part.scrollWidth > innerWidth).map((part) => part.localName));
  }

  /** Script errors so far, broken limits, and the error on show: empty when all is well. */
  async problems() {
    return [...this.scriptErrors, ...(await this.page.locator("#violations li, #error:not(:empty)").allTextContents())];
  }

  /** @param {Locator} target */
  async #click(target) {
    await target.click();
    await this.settled();
  }
}

/** @param {Locator} candidates @param {string | RegExp} label */
function labelled(candidates, label) {
  const page = candidates.page();
  return candidates.filter({ has: page.locator(".label").and(page.getByText(label, { exact: true })) });
}
