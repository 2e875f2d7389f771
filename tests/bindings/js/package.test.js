import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { installPackage, root } from "./installed.js";

const { folder, library } = await installPackage();
const { Scene, follow, FourcornerError } = library;
const nativeProgram = path.join(root, "build/bin/fourcorner");
fs.cpSync(path.join(root, "scenes/levels"), folder, { recursive: true });

/** @type {(text: string) => any[]} */
const jsonLines = (text) => text.split("\n").filter(Boolean).map((line) => JSON.parse(line));
/** @type {(program: string, ...words: string[]) => {status: number | null, stdout: string, stderr: string}} */
const run = (program, ...words) => {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: folder, encoding: "utf8" });
  return { status, stdout, stderr };
};
/** @type {(script: string, ...flags: string[]) => string} */
const runScript = (script, ...flags) =>
  execFileSync(process.execPath, [...flags, "--input-type=module", "--eval", script], { cwd: folder, encoding: "utf8" });

const [west, east] = [{ x: 20, y: 50 }, { x: 280, y: 50 }];

test("the examples in the docs print what the docs say", () => {
  const docs = fs.readFileSync(path.join(root, "docs/bindings.md"), "utf8");
  const [walker = "", generator = ""] = [...docs.matchAll(/```js\n([^]*?)```/g)].map((block) => block[1]);
  assert.equal(runScript(walker), docs.match(/```text\n([^]*?)```/)?.[1]);
  assert.match(runScript(generator), /gate.*key/);
});

test("it has no dependencies and no install script", () => {
  const manifest = JSON.parse(fs.readFileSync(path.join(folder, "node_modules/fourcorner/package.json"), "utf8"));
  assert.deepEqual([manifest.dependencies, manifest.scripts, manifest.version], [undefined, undefined, library.version]);
});

for (const name of ["classic", "shortest", "shapes", "check", "dungeons"]) {
  test(`it gives the native answers on the ${name} cases`, () => {
    const cases = jsonLines(fs.readFileSync(path.join(root, `tests/cases/${name}.jsonl`), "utf8"));
    assert.ok(cases.length > 0);
    for (const { name: where, scene: contents } of cases) {
      fs.writeFileSync(path.join(folder, "case.json"), JSON.stringify(contents));
      const scene = new Scene(contents);
      if (name === "check" || name === "dungeons") {
        const native = run(nativeProgram, "check", "case.json", "--json");
        const { passed, verdicts, findings } = scene.check();
        assert.deepEqual([...verdicts, ...findings].map((line) => ({ file: "case.json", ...line })), jsonLines(native.stdout), where);
        assert.equal(passed, native.status === 0, where);
      } else {
        const [native] = jsonLines(run(nativeProgram, "route", "case.json", "--json").stdout);
        const { router, dots } = contents.settings;
        const route = scene.route(contents.trips[0].start, contents.trips[0].goal, { router, dots });
        const [own, expected] = [route.waypoints.flatMap(({ x, y }) => [x, y]), native.waypoints.flat()];
        assert.deepEqual([route.status, route.steppedOut, own.length], [native.status, "stepped_out" in native, expected.length], where);
        [route.length, ...own].forEach((value, index) => assert.ok(Math.abs(value - [native.length, ...expected][index]) <= 1e-6, where));
      }
      scene.free();
    }
  });
}

test("it routes round each kind of shape until that is moved, opened or removed", () => {
  const corners = [{ x: 150, y: 20 }, { x: 170, y: 80 }, { x: 130, y: 80 }];
  for (const shape of [{ x: 140, y: 20, width: 20, height: 60 }, { polygon: corners }, { line: corners, radius: 2 }, { circle: { x: 150, y: 50 }, radius: 30 }]) {
    const scene = new Scene();
    const length = () => scene.route(west, east).length;
    const id = scene.addObstacle({ ...shape, name: "rock" });
    const roundIt = length();
    assert.ok(roundIt > 262);
    assert.deepEqual(scene.findObstacles("rock"), [id]);
    scene.moveObstacle(id, [0, 100]);
    assert.equal(length(), 260);
    scene.setShape(id, shape);
    assert.equal(length(), roundIt);
    scene.setOpen(id, true);
    assert.equal(length(), 260);
    scene.removeObstacle(id);
    assert.throws(() => scene.setOpen(id, false), { code: "no_such_id" });
  }
});

test("a route may have more waypoints than the first buffer holds", () => {
  const obstacles = Array.from({ length: 1100 }, (_, i) => ({ x: 30 * i + 30, y: (i % 2) * 40, width: 5, height: 60 }));
  const scene = new Scene({ obstacles });
  scene.setBounds({ x: 0, y: 0, width: 33100, height: 100 });
  const { waypoints, length } = scene.route([10, 50], [33090, 50]);
  assert.equal(waypoints.length, 2202);
  assert.deepEqual(follow(waypoints, 1, Math.ceil(length)), { ...follow(waypoints, length, 1), x: 33090, y: 50, hasArrived: true });
});

test("a bake is loaded only for the scene that it was saved from", () => {
  const [first, second] = [Scene.open(path.join(folder, "keep.tmx")), Scene.open(path.join(folder, "keep.tmx"))];
  const { length } = first.route([96, 96], [560, 320]);
  first.bake();
  second.loadBake(first.saveBake());
  assert.equal(second.route([96, 96], [560, 320]).length, length);
  second.moveObstacle(0, [1, 0]);
  assert.throws(() => second.loadBake(first.saveBake()), { code: "bad_input" });
});

test("it takes a map whose layers Phaser has decoded in place", () => {
  const data = JSON.parse(fs.readFileSync(path.join(root, "examples/phaser/public/level.tmj"), "utf8"));
  data.layers[0].compression = "";
  const scene = Scene.fromTiled({ format: 1, data });
  assert.equal(scene.route([80, 300], [500, 320]).waypoints.length, 4);
  assert.match(scene.warnings.join(), /walls/);
});

test("bad arguments throw real errors that name the cause", () => {
  const scene = new Scene({ obstacles: [{ x: 0, y: 0, width: 1, height: 1 }] });
  /** @type {(value: unknown) => any} */
  const loose = (value) => value;
  const anything = loose(undefined);
  /** @type {[() => unknown, RegExp][]} */
  const calls = [
    [() => scene.route(west, anything), /point's x/],
    [() => scene.route(west, [NaN, 0]), /point/],
    [() => scene.route(west, east, { router: loose("best") }), /one of classic/],
    [() => scene.removeObstacle(anything), /id must be/],
    [() => scene.addObstacle({ x: 0, y: 0, width: -1, height: 1 }), /width/],
    [() => scene.check({ trips: [anything] }), /trips\[0\]/],
    [() => Scene.open("missing.tmx"), /missing\.tmx/],
    [() => Scene.fromTiled({}), /cache\.tilemap/],
    [() => Scene.fromTiled(loose("level")), /cache\.tilemap/],
    [() => new Scene(loose("keep.tmx")), /must be an object/],
    [() => new Scene(loose({ agent: {} })), /cannot have "agent"/],
    [() => scene.add(loose({ x: 0, y: 0, width: 1, height: 1 })), /cannot have "x"/],
    [() => scene.route(west, east, loose({ offset: 20 })), /cannot have "offset"/],
    [() => scene.check(loose([{ start: west, goal: east }])), /must be an object/],
    [() => scene.check(loose({ agent: {} })), /cannot have "agent"/],
    [() => scene.check({ trips: [{ start: west, goal: east, offset: NaN }] }), /"offset" is NaN/],
    [() => scene.check({ trips: [{ start: west, touch: loose({ ...east, width: 9, height: 9 }) }] }), /as a landmark/],
    [() => scene.setOpen(0, anything), /true or false/],
    [() => follow([], 2, 0), /empty/],
  ];
  for (const [call, message] of calls) assert.throws(call, (error) => error instanceof FourcornerError && message.test(error.message));
  scene.free();
  scene.free();
  assert.throws(() => scene.route(west, east), /freed/);
});

test("scenes that are never freed do not pile up", () => {
  const growth = runScript(
    `import { Scene } from "fourcorner";
     const obstacles = Array.from({ length: 2000 }, (_, i) => ({ x: 3 * i, y: 0, width: 1, height: 1 }));
     const memoryAfter = async (count) => {
       for (let i = 0; i < count; ++i) {
         new Scene({ obstacles });
         gc();
         await new Promise((done) => setTimeout(done));
       }
       return process.memoryUsage().external;
     };
     const before = await memoryAfter(5);
     console.log((await memoryAfter(100)) - before);`,
    "--expose-gc",
  );
  // Each holds about half a megabyte.
  assert.ok(Number(growth) < 5e6, growth);
});

test("its bin is the command line, with the same bytes and exit status", () => {
  fs.cpSync(path.join(root, "examples/crypt"), path.join(folder, "crypt"), { recursive: true });
  const guard = spawnSync("npx", ["--offline", "fourcorner", "check"], { cwd: path.join(folder, "crypt"), encoding: "utf8" });
  assert.match(guard.stdout, /can be lost/);
  assert.deepEqual([guard.status, guard.stderr], [1, ""]);
  const project = "crypt/fourcorner.json";
  const bin = path.join(folder, "node_modules/.bin/fourcorner");
  for (const words of [["check", project, "--offset", "40"], ["route", project, "--json"], ["render", project, "-o", "-"], ["route", "missing.json"]]) {
    assert.deepEqual(run(bin, ...words), run(nativeProgram, ...words), words.join(" "));
  }
  for (const [program, saved] of [[bin, "wasm.json"], [nativeProgram, "native.json"]]) {
    assert.equal(run(String(program), "import", "keep.tmx", "--solid", "walls", "-o", String(saved)).status, 0);
  }
  assert.deepEqual(fs.readFileSync(path.join(folder, "wasm.json")), fs.readFileSync(path.join(folder, "native.json")));
});
