import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { bestMatch } from "../../app/web/page/paths.js";
import { level, project, tileset, yard } from "./scenes.js";
import { root } from "./site.js";
import { folderWith, fragmentOf, newProfile, until, User, withoutHandles } from "./user.js";

const game = {
  "game/fourcorner.json": JSON.stringify(project),
  "game/maps/hall.tmx": level("open"),
  "game/sets/keep.tsx": tileset,
  "game/art/keep.png": await readFile(path.join(root, "scenes/levels/keep.png")),
};

/** No test can answer the system's dialog, so the pickers give files of the browser's private disk. */
function withPrivateDisk() {
  const disk = () => navigator.storage.getDirectory();
  Object.assign(window, {
    showOpenFilePicker: async () => [await (await disk()).getFileHandle("yard.json")],
    showSaveFilePicker: async () => (await disk()).getFileHandle("copy.json", { create: true }),
  });
}

/** @type {(user: User, name: string) => Promise<string>} */
const readDisk = (user, name) =>
  user.page.evaluate(async (file) => {
    const handle = await (await navigator.storage.getDirectory()).getFileHandle(file);
    return (await handle.getFile()).text();
  }, name);

/** @type {(user: User, name: string, contents: object) => Promise<void>} */
const writeDisk = (user, name, contents) =>
  user.page.evaluate(
    async ({ file, text }) => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle(file, { create: true });
      const stream = await handle.createWritable();
      await stream.write(text);
      await stream.close();
    },
    { file: name, text: JSON.stringify(contents) },
  );

test("a level is opened with its missing files, checked, saved, and recovered after a reload", async (t) => {
  const file = await folderWith(t, game);
  const user = await User.visit(await newProfile(t, { prepare: withoutHandles }));
  await user.pick(() => user.press("Control+o"), file("game/maps/hall.tmx"));
  await user.sees("More files are needed");
  await user.sees("sets/keep.tsx");
  assert.doesNotMatch(await user.text(), /\/files\//);
  await user.pick(() => user.click("Files…"), file("game/sets/keep.tsx"));
  await user.sees("2 obstacles");
  await user.click("Open");
  await user.sees("art/keep.png");
  await user.drop(file("game/art/keep.png"));
  await until(async () => !(await user.text()).includes("keep.png"));

  await user.press("t");
  await user.drag([16, 48], [144, 48]);
  await user.sees("Largest agent: 32 wide");
  const saved = await user.isTold("Keep it beside hall.tmx", () => user.downloadBy(() => user.press("Control+s")));
  assert.equal(saved.name, "hall.json");
  const scene = JSON.parse(saved.bytes.toString());
  assert.equal(scene.source.file, "hall.tmx");
  assert.deepEqual(scene.trips[0].goal, [144, 48]);

  await user.press("r");
  await user.drag([96, 0], [128, 96]);
  await user.sees("Unreachable");
  await user.reload();
  await user.click("Recover");
  await user.hasTitle("hall.json *");
  await user.sees("3 obstacles");
  await user.sees("Unreachable");
  await user.sees("may be out of date");
});

test("a dropped folder opens its project, which follows the level on disk", async (t) => {
  const file = await folderWith(t, game);
  const user = await User.visit(await newProfile(t));
  await user.drop(file("game"));
  await user.hasTitle("fourcorner.json");
  await user.sees("Reached");
  await writeFile(file("game/maps/hall.tmx"), level("shut"));
  await user.sees("Unreachable");

  // Recovered work has the level as it is now, and not as the browser last saw it.
  await user.press("2");
  await user.reload();
  await writeFile(file("game/maps/hall.tmx"), level("open"));
  await user.click("Recover");
  await user.hasTitle("fourcorner.json *");
  await user.sees("Largest agent: 32 wide");
});

test("a folder of levels gains the map that is added to it", async (t) => {
  const levels = Object.fromEntries(Object.entries(game).filter(([name]) => !name.endsWith(".json")));
  const file = await folderWith(t, { ...levels, "game/maps/yard.tmx": level("shut") });
  const user = await User.visit(await newProfile(t));
  await user.drop(file("game"));
  await user.click("Open");
  await writeFile(file("game/maps/cellar.tmx"), level("open"));
  await user.sees("cellar");
});

test("files that come without their folders are matched by name, and exports download", async (t) => {
  const file = await folderWith(t, game);
  const user = await User.visit(await newProfile(t, { prepare: withoutHandles }));
  await user.drop(...Object.keys(game).map(file));
  await user.hasTitle("fourcorner.json");
  await user.sees("Reached");
  assert.doesNotMatch(await user.text(), /needed|cannot/);

  const png = await user.downloadBy(() => user.press("Control+e"));
  assert.equal(png.name, "fourcorner.png");
  assert.equal(png.bytes.toString("latin1", 1, 4), "PNG");
  const svg = await user.downloadBy(() => user.press("Control+Shift+E"));
  assert.match(svg.bytes.toString(), /<svg[^]*<image/);

  await user.drop(file("game"));
  await user.press("Escape");
  await user.sees("Reached");
});

test("a project file that is opened alone asks for the folder of its levels", async (t) => {
  const everyMap = { ...project, version: 2, source: { file: "maps/*.tmx", solid: ["walls"] } };
  const file = await folderWith(t, { ...game, "game/fourcorner.json": JSON.stringify(everyMap) });
  const user = await User.visit(await newProfile(t, { prepare: withoutHandles }));
  await user.drop(file("game/fourcorner.json"));
  await user.sees("open the folder that holds");
  await user.click("OK");
  await user.pick(() => user.click("File", "Open folder…"), file("game"));
  await user.hasTitle("fourcorner.json");
  await user.sees("2 obstacles");
});

test("Save writes in place, and never over another program's change unasked", async (t) => {
  const user = await User.visit(await newProfile(t, { prepare: withPrivateDisk }));
  await writeDisk(user, "yard.json", yard);
  await user.press("Control+o");
  await user.hasTitle("yard.json");
  await user.drag([90, 190], [150, 190]);
  await user.press("Control+s");
  await user.hasTitle("yard.json");
  assert.equal(JSON.parse(await readDisk(user, "yard.json")).obstacles[2].x, 120);

  await user.press("ArrowRight");
  await writeDisk(user, "yard.json", { ...yard, trips: [] });
  await user.sees("yard.json has changed on disk");
  await user.click("Keep mine");
  await user.press("Control+Shift+S");
  await user.hasTitle("copy.json");
  assert.equal(JSON.parse(await readDisk(user, "copy.json")).obstacles[2].x, 121);
  assert.deepEqual(JSON.parse(await readDisk(user, "yard.json")).trips, []);

  await user.page.evaluate(() => {
    FileSystemFileHandle.prototype.createWritable = () => Promise.reject(new Error("the disk is full"));
  });
  await user.press("ArrowRight", "Control+s");
  await user.sees("copy.json: cannot write: the disk is full");
  await user.hasTitle("copy.json *");
});

test("a bad file is refused, and the open scene stays", async (t) => {
  // Its count of cells is 0 in 32 bits.
  const vast = level("open").replaceAll('width="5" height="3"', 'width="65536" height="65536"').replaceAll('"32"', '"1"');
  const file = await folderWith(t, { "vast.tmx": vast, "keep.tsx": tileset, "bad.json": '{"version": 1e999' });
  const user = await User.visit(await newProfile(t), fragmentOf(yard));
  await user.drop(file("vast.tmx"), file("keep.tsx"));
  await user.sees("past the limit");
  await user.click("OK");
  await user.drop(file("bad.json"));
  await user.sees("this number is too large");
  await user.hasTitle("linked.json");
});

test("two tabs each keep their own work, and share their preferences", async (t) => {
  const profile = await newProfile(t);
  const first = await User.visit(profile, fragmentOf(yard, "first.json"));
  /** @type {(user: User) => Promise<number>} */
  const heightOfMenu = async (user) => 2 * ((await user.look()).items.find((item) => item.label === "File")?.y ?? 0);
  const usualHeight = await heightOfMenu(first);
  await first.drag([90, 190], [150, 190]);
  await until(async () => (await first.stored()).some((each) => each.endsWith("scene.json")));
  const second = await User.visit(profile, fragmentOf(yard, "second.json"));
  assert.doesNotMatch(await second.text(), /Recover/);
  await second.press("Control+a", "Delete");
  await first.click("View", "Light theme");
  await second.click("View", "Interface scale", "125%");

  await first.reload();
  await first.sees("the changes to first.json");
  await first.click("Recover");
  await second.reload();
  await second.sees("the changes to second.json");
  await second.click("Recover");
  await second.sees("0 obstacles");
  await first.sees("3 obstacles");
  assert.ok(await second.page.evaluate(() => document.documentElement.classList.contains("light")));
  assert.ok((await heightOfMenu(second)) > usualHeight);

  // The work of a tab that was closed goes to the next one to open.
  await first.page.close();
  const third = await User.visit(profile);
  await third.click("Discard");
  await until(async () => (await third.stored()).filter((each) => each.endsWith("scene.json")).length === 1);
});

test("a wanted file is never matched to one of two that are equally likely", () => {
  assert.equal(bestMatch("/p/sets/a.tsx", ["/q/old/a.tsx", "/q/sets/a.tsx", "/q/sets/b.tsx"]), "/q/sets/a.tsx");
  assert.equal(bestMatch("/p/sets/a.tsx", ["/q/old/a.tsx", "/q/new/a.tsx"]), undefined);
  assert.equal(bestMatch("/p/sets/a.tsx", ["/p/sets/b.tsx"]), undefined);
});
