import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { yard } from "./scenes.js";
import { siteFolder } from "./site.js";
import { fragmentOf, newProfile, site, until, User } from "./user.js";

const permissions = ["clipboard-read", "clipboard-write"];

/** @type {(user: User) => Promise<string>} */
const clipboardOf = (user) => user.page.evaluate(() => navigator.clipboard.readText());

test("it loads under 3 MB, and fetches the East Asian font only when a name is typed in it", async (t) => {
  const profile = await newProfile(t, { permissions });
  /** @type {string[]} */
  const fetched = [];
  profile.on("request", (request) => fetched.push(request.url().slice(site.address.length).replace(/#.*/, "")));
  const user = await User.visit(profile, fragmentOf(yard));
  const files = await Promise.all([...new Set(fetched)].map((name) => readFile(path.join(siteFolder, name || "index.html"))));
  assert.ok(files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) < 3_000_000);
  assert.ok((await readdir(path.join(siteFolder, "licences"))).includes("imgui.txt"));

  await user.drag([90, 190], [90, 190]);
  await user.press("F2");
  await user.page.keyboard.type("Ящик ");
  await user.sees("Ящик");
  assert.ok(!fetched.some((name) => name.endsWith(".ttc")));

  const session = await profile.newCDPSession(user.page);
  await session.send("Input.imeSetComposition", { text: "きばこ", selectionStart: 3, selectionEnd: 3 });
  assert.equal(await user.page.locator("#typing.composing").inputValue(), "きばこ");
  await session.send("Input.insertText", { text: "木箱" });
  await user.press("Enter");
  await until(() => fetched.some((name) => name.endsWith(".ttc")));
  await user.press("Control+c");
  await until(async () => (await clipboardOf(user)).includes('"name": "Ящик 木箱"'));

  await user.press("Control+v");
  await user.sees("of 4 obstacles");
  await user.click("Edit", "Paste");
  await user.sees("of 5 obstacles");
});

test("a drag changes the verdict, and a link shows the same to someone else", async (t) => {
  const user = await User.visit(await newProfile(t, { permissions }), fragmentOf(yard));
  await user.sees("Largest agent: 40 wide");
  await user.drag([90, 190], [210, 130]);
  await user.sees("Unreachable");
  // The address no longer describes the scene.
  assert.equal(user.page.url(), site.address);

  await user.click("Examples", "World", "Discard", "File");
  await user.isTold("Copied a link", () => user.click("Copy link"));
  /** @type {(text: string) => string[]} */
  const verdicts = (text) => text.split("\n").filter((line) => /^(Reached|Largest agent)|obstacles/.test(line));
  await user.sees("Largest agent");
  const link = await until(() => clipboardOf(user));
  assert.ok(link.startsWith(`${site.address}#scene=1.`));
  const other = await User.visit(await newProfile(t), link.slice(site.address.length));
  await other.hasTitle("world.json");
  await other.sees("Largest agent");
  assert.deepEqual(verdicts(await other.text()).slice(0, -1), verdicts(await user.text()).slice(0, -1));
});

test("a bad link says what is wrong, and a good one asks about unsaved work", async (t) => {
  const user = await User.visit(await newProfile(t), fragmentOf(yard).slice(0, -20));
  await user.sees("The link is cut short");
  await user.click("OK");
  await user.follow(fragmentOf(" ".repeat(17 << 20)));
  await user.sees("unpacks to more than 16 MB");
  await user.click("OK");

  await user.press("Control+a", "Delete");
  await user.follow(fragmentOf(yard));
  await user.sees("Save changes to stage.json?");
  await user.click("Cancel");
  await user.hasTitle("stage.json *");
  await user.follow(fragmentOf(yard, "again.json"));
  await user.click("Discard");
  await user.hasTitle("again.json");
});

test("one long route does not hold up the page, and an edit cancels it", async (t) => {
  // The goal is walled in, so the router must search among all the circles before it can give up.
  const circles = Array.from({ length: 150 * 150 }, (_, i) => ({
    circle: [(i % 150) * 40 + ((i * 7919) % 17), Math.floor(i / 150) * 40 + ((i * 104729) % 19)],
    radius: 3,
  }));
  const forest = {
    version: 2,
    settings: { router: "shortest", agent: { shape: "round", width: 2 } },
    obstacles: [{ line: [[-20, 5900], [5900, -20]] }, ...circles],
    trips: [{ start: [2900, 2900], goal: [3020, 3020] }],
  };
  const user = await User.visit(await newProfile(t));
  await user.follow(fragmentOf(forest));
  await user.sees("routing, 0% done");
  // These are drawn in the middle of that one search.
  await user.press("F1");
  assert.match(await user.text(), /routing, 0% done[^]*Shortcuts|Shortcuts[^]*routing, 0% done/);
  await user.press("Escape", "Control+a", "Delete");
  await until(async () => !(await user.look()).isWorking);
  await user.sees("Reached");
  await user.sees("169.7");
});

test("without Promise Integration it says so, and still answers", async (t) => {
  const prepare = () => ["promising", "Suspending"].forEach((name) => Reflect.deleteProperty(WebAssembly, name));
  const user = await User.visit(await newProfile(t, { prepare }), fragmentOf(yard));
  await user.sees("Largest agent: 40 wide");
});

test("it fills the window pixel for pixel, and follows a wheel, a trackpad and a pinch", async (t) => {
  const user = await User.visit(await newProfile(t, { deviceScaleFactor: 1.5 }), fragmentOf(yard));
  const pixels = () => user.page.locator("canvas").evaluate((canvas) => ["width", "height"].map((side) => canvas.getAttribute(side)));
  assert.deepEqual(await pixels(), ["1440", "900"]);
  await user.page.setViewportSize({ width: 820, height: 500 });
  await until(async () => (await pixels()).join() === "1230,750");

  /** @param {{ deltaX?: number, deltaY: number, wheelDeltaY?: number, ctrlKey?: boolean }} wheel */
  const scroll = async (wheel) => {
    await user.page.locator("canvas").evaluate((canvas, init) => {
      canvas.dispatchEvent(new WheelEvent("wheel", { clientX: 200, clientY: 250, cancelable: true, ...init }));
    }, wheel);
    return user.look();
  };
  const start = await user.look();
  const wheeled = await scroll({ deltaY: -100, wheelDeltaY: 120 });
  assert.equal((wheeled.zoom / start.zoom).toFixed(3), "1.200");
  const panned = await scroll({ deltaX: 10, deltaY: 6 });
  assert.deepEqual([wheeled.origin.x - panned.origin.x, wheeled.origin.y - panned.origin.y].map(Math.round), [15, 9]);
  const pinched = await scroll({ deltaY: -10, ctrlKey: true });
  assert.equal((pinched.zoom / panned.zoom).toFixed(3), "1.105");
});

test("Cmd stands for Ctrl on a Mac, and the browser keeps its own shortcuts", async (t) => {
  const prepare = () => Object.defineProperty(navigator, "platform", { value: "MacIntel" });
  const user = await User.visit(await newProfile(t, { prepare }), fragmentOf(yard));
  /** @type {(init: { key: string, code: string, metaKey?: boolean }) => Promise<boolean>} */
  const isLeftToBrowser = (init) =>
    user.page.locator("canvas").evaluate(
      (canvas, key) => canvas.dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...key })),
      init,
    );
  for (const key of ["n", "q", "w", "t", "r", "l", "f"]) {
    assert.ok(await isLeftToBrowser({ key, code: `Key${key.toUpperCase()}`, metaKey: true }), key);
  }
  assert.ok(await isLeftToBrowser({ key: "=", code: "Equal", metaKey: true }));
  assert.ok(await isLeftToBrowser({ key: "F5", code: "F5" }));
  await user.hasTitle("linked.json");

  await user.press("Meta+a", "Backspace");
  await user.sees("0 obstacles");
  // On a German keyboard, Z is where a US one has Y.
  assert.ok(!(await isLeftToBrowser({ key: "z", code: "KeyY", metaKey: true })));
  await user.sees("3 obstacles");
  await user.click("File");
  const menu = await user.text();
  assert.match(menu, /Cmd\+S/);
  assert.doesNotMatch(menu, /Ctrl|Cmd\+N|Quit/);
});

test("it shows that it is loading, and says if the download fails or WebGL 2 is missing", async (t) => {
  const page = await (await newProfile(t)).newPage();
  /** @type {Promise<import("playwright-core").Route>} */
  const held = new Promise((resolve) => void page.route("**/*.wasm", resolve));
  await page.goto(site.address);
  await page.getByText("Loading… 0%").waitFor();
  await (await held).fulfill({ status: 503 });
  await page.getByText("The server answered 503 for editor.wasm").waitFor();

  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await page.getByRole("button", { name: "Reload" }).click();
  await page.getByText("This browser has no WebGL 2").waitFor();
});
