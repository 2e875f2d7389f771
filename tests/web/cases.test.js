// The WebAssembly build must give the answers in tests/cases, which the native tests also require.
// The command line has the same compiled core and readers as the page.
import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { root } from "./site.js";

/** @typedef {Record<string, any>} Json */

const bin = path.join(root, "build-web/bin");
const cases = path.join(root, "tests/cases");
const compiled = new WebAssembly.Module(fs.readFileSync(path.join(bin, "fourcorner.wasm")));
const script = new Function("Module", "require", "process", "__dirname", fs.readFileSync(path.join(bin, "fourcorner.js"), "utf8"));
const scratch = fs.mkdtempSync(path.join(tmpdir(), "fourcorner-cases-"));
after(() => fs.rmSync(scratch, { recursive: true }));

/** @type {(text: string) => Json[]} */
const jsonLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

/**
 * Runs the command line in this process, since starting one for each case would take minutes.
 * @param {string[]} words
 * @returns {Promise<Json[]>} What it prints with --json.
 */
async function run(...words) {
  let printed = "";
  /** @type {(descriptor: number, bytes: Int8Array) => number} */
  const writeSync = (descriptor, bytes) => {
    if (descriptor === 1) printed += Buffer.from(bytes).toString();
    return bytes.length;
  };
  /** @type {(descriptor: number) => void} The standard streams are this process's too. */
  const closeSync = (descriptor) => (descriptor > 2 ? fs.closeSync(descriptor) : undefined);
  const require = createRequire(import.meta.url);
  await new Promise((onExit) => {
    script(
      {
        onExit,
        /** @type {(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => void} */
        instantiateWasm: (imports, take) => void WebAssembly.instantiate(compiled, imports).then(take),
      },
      (/** @type {string} */ name) => (/^(node:)?fs$/.test(name) ? { ...fs, writeSync, closeSync } : require(name)),
      { __proto__: process, argv: ["node", "fourcorner", ...words, "--json"], exitCode: 0 },
      bin,
    );
  });
  return jsonLines(printed);
}

/**
 * All that is in `expected` must be in `actual`. Numbers need only be near.
 * @param {any} actual
 * @param {any} expected
 * @param {string} where
 */
function assertHolds(actual, expected, where, tolerance = 1e-5) {
  if (typeof expected === "number") {
    assert.ok(typeof actual === "number" && Math.abs(actual - expected) <= tolerance, `${where} is ${actual}, not ${expected}`);
  } else if (typeof expected === "object" && expected !== null) {
    if (Array.isArray(expected)) assert.equal(actual?.length, expected.length, where);
    for (const key of Object.keys(expected)) assertHolds(actual?.[key], expected[key], `${where}.${key}`);
  } else {
    assert.equal(actual, expected, where);
  }
}

/**
 * The same where a route may go round arcs: see tests/cases/README.md.
 * @param {Json | undefined} actual
 * @param {Json} expected
 * @param {string} where
 */
function assertHoldsAmongShapes(actual, { length, miss, ...exact }, where) {
  assertHolds(actual, exact, where);
  if (miss !== undefined) assertHolds(actual?.miss, miss, `${where}.miss`, 0.01);
  if (length !== undefined) assertHolds(actual?.length, length * 1.0005, `${where}.length`, length * 0.0005 + 0.002);
}

/**
 * @param {string} name
 * @param {(file: string, expect: Json, where: string) => Promise<void>} judge
 */
function testCases(name, judge) {
  test(`it gives the answers of ${name}`, async () => {
    const file = path.join(scratch, "case.json");
    for (const known of jsonLines(fs.readFileSync(path.join(cases, name), "utf8"))) {
      fs.writeFileSync(file, JSON.stringify(known.scene));
      await judge(file, known.expect, known.name);
    }
  });
}

for (const name of ["classic.jsonl", "shortest.jsonl"]) {
  testCases(name, async (file, expect, where) => {
    const [answer] = await run("route", file);
    assertHolds({ ...answer, ...answer?.dots }, expect, where);
  });
}

testCases("check.jsonl", async (file, expect, where) => {
  const [answer] = await run("check", file);
  assertHolds({ ...answer, has_gap: answer?.gap !== undefined }, expect, where);
});

testCases("shapes.jsonl", async (file, expect, where) => {
  const [[route], [verdict]] = [await run("route", file), await run("check", file)];
  assertHoldsAmongShapes({ ...route, max_offset: verdict?.max_offset }, expect, where);
});

testCases("dungeons.jsonl", async (file, expect, where) => {
  const [made, always] = await run("check", file);
  assertHolds({ made: made?.ok, always: always?.ok, max_offset: made?.max_offset }, expect, where);
});

for (const folder of ["shape_levels", "door_levels"]) {
  test(`it gives the answers of ${folder}`, async () => {
    for (const known of jsonLines(fs.readFileSync(path.join(cases, folder, "expected.jsonl"), "utf8"))) {
      const [command, file, ...flags] = known.run.split(" ");
      const answers = await run(command, path.join(cases, folder, file), ...flags);
      for (const [index, expected] of known.answers.entries()) assertHoldsAmongShapes(answers[index], expected, known.run);
    }
  });
}
