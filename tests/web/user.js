import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { launchChromium, serveSite } from "./site.js";

/** @import { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Inspection } from "../../app/web/page/editor.js" */

/** Only a test that fails waits this long. */
const patienceMilliseconds = 120_000;

/** @type {Browser} */
let browser;
/** @type {Awaited<ReturnType<typeof serveSite>>} */
export let site;
before(async () => {
  [site, browser] = await Promise.all([serveSite(), launchChromium()]);
});
after(async () => {
  await browser.close();
  site.close();
});

/**
 * Asks until the answer is truthy.
 * @template T
 * @param {() => Promise<T> | T} ask
 * @param {() => string} describe What was waited for.
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(ask, describe = () => String(ask)) {
  for (const end = Date.now() + patienceMilliseconds; Date.now() < end; await sleep(30)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`Gave up waiting for ${describe()}`);
}

/**
 * A link's fragment, made as docs/editor.md describes it and not by the editor.
 * @param {object | string} scene
 */
export function fragmentOf(scene, name = "linked.json") {
  const text = typeof scene === "string" ? scene : JSON.stringify(scene);
  return `#scene=1.${deflateSync(`${name}\n${text}`).toString("base64url")}`;
}

/**
 * Writes files into a new folder, which is removed when the test ends.
 * @param {TestContext} test
 * @param {Record<string, string | Uint8Array>} files
 * @returns {Promise<(name: string) => string>} Gives the path of a name in it.
 */
export async function folderWith(test, files) {
  const folder = await mkdtemp(path.join(tmpdir(), "fourcorner-web-"));
  test.after(() => rm(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), contents);
  }
  return (name) => path.join(folder, name);
}

/** Makes a page like that of a browser without the File System Access API. */
export function withoutHandles() {
  for (const name of ["showOpenFilePicker", "showSaveFilePicker", "showDirectoryPicker"]) {
    Reflect.deleteProperty(window, name);
  }
  Reflect.deleteProperty(DataTransferItem.prototype, "getAsFileSystemHandle");
}

/**
 * A browser with nothing stored. The test fails if a page throws, or asks another host for anything.
 * @param {TestContext} test
 * @param {BrowserContextOptions & { prepare?: () => void }} [options] `prepare` runs first in each page.
 */
export async function newProfile(test, { prepare, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 960, height: 600 }, ...options });
  context.setDefaultTimeout(patienceMilliseconds);
  if (prepare) await context.addInitScript(prepare);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("request", (request) => {
    if (!request.url().replace(/^blob:/, "").startsWith(new URL(site.address).origin)) faults.push(request.url());
  });
  context.on("dialog", (dialog) => void dialog.accept());
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/** Someone at the editor in a tab. Controls are found by their labels, and places are the scene's. */
export class User {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {BrowserContext} profile */
  static async visit(profile, fragment = "") {
    const user = new User(await profile.newPage());
    await user.page.goto(site.address + fragment);
    await user.look();
    return user;
  }

  async reload() {
    await this.page.reload();
    await this.look();
  }

  /** @param {string} fragment As if it were pasted into the address bar. */
  async follow(fragment) {
    await this.page.evaluate((hash) => (location.hash = hash), fragment);
  }

  /** @returns {Promise<Inspection>} The screen, once the input so far has been drawn. */
  look() {
    return until(async () => {
      const seen = await this.page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        return globalThis.inspectEditor?.();
      });
      return seen && !seen.isDrawing ? seen : undefined;
    });
  }

  /** @returns {Promise<string>} Every label on the screen, a line each. */
  async text() {
    return (await this.look()).items.map((item) => item.label).join("\n");
  }

  /** @param {string} words Waits for them to be shown. */
  async sees(words) {
    let text = "";
    await until(
      async () => (text = await this.text()).includes(words),
      () => `"${words}" among ${text.replaceAll("\n", " | ")}`,
    );
  }

  /**
   * Waits for a notice that `action` brings up. A notice soon goes, so this watches every frame.
   * @template T
   * @param {string} words
   * @param {() => Promise<T>} action
   */
  async isTold(words, action) {
    const shown = this.page.waitForFunction(
      (wanted) => globalThis.inspectEditor?.().items.some((item) => item.label.includes(wanted)),
      words,
    );
    return (await Promise.all([action(), shown]))[0];
  }

  /** @param {string} title Waits for it to be the tab's, before " - Fourcorner". */
  async hasTitle(title) {
    let found = "";
    await until(
      async () => (found = await this.page.title()) === `${title} - Fourcorner`,
      () => `the title "${title}", not "${found}"`,
    );
  }

  /** @param {string[]} labels Clicks each in turn, as through a menu. */
  async click(...labels) {
    for (const label of labels) {
      let labelsSeen = "";
      const control = await until(
        async () => {
          const controls = (await this.look()).items.filter((item) => item.isControl);
          labelsSeen = controls.map((item) => item.label).join(" | ");
          return controls.filter((item) => item.label === label).sort((a, b) => a.depth - b.depth).at(-1);
        },
        () => `the control "${label}" among ${labelsSeen}`,
      );
      const ratio = await this.page.evaluate(() => devicePixelRatio);
      await this.page.mouse.click(control.x / ratio, control.y / ratio);
    }
    await this.look();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.look();
  }

  /** @param {[number, number]} place */
  async moveTo([x, y]) {
    const { origin, zoom } = await this.look();
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    await this.page.mouse.move((origin.x + x * zoom) / ratio, (origin.y + y * zoom) / ratio);
  }

  /**
   * @param {[number, number]} from
   * @param {[number, number]} to
   */
  async drag(from, to) {
    await this.moveTo(from);
    await this.page.mouse.down();
    await this.moveTo(to);
    await this.page.mouse.up();
    await this.look();
  }

  /** @param {string[]} files Real files or folders, dropped as the desktop would. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
    }
  }

  /**
   * Answers the picker of a browser without handles.
   * @param {() => Promise<unknown>} action What opens it.
   * @param {string[]} files
   */
  async pick(action, ...files) {
    const opened = this.page.waitForEvent("filechooser");
    // Playwright takes a moment to start catching pickers.
    await this.look();
    await action();
    await (await opened).setFiles(files);
  }

  /** @param {() => Promise<unknown>} action */
  async downloadBy(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /**
   * The paths in the browser's store.
   * @returns {Promise<string[]>}
   */
  stored() {
    return this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open("fourcorner");
          opening.onsuccess = () => {
            const keys = opening.result.transaction("files").objectStore("files").getAllKeys();
            keys.onsuccess = () => resolve(keys.result.map(String));
            opening.result.close();
          };
        }),
    );
  }
}
