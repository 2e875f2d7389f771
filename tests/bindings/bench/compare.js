// Times the same trips through C++, C, C# and JavaScript. Usage: compare.js DOTNET MAP...
//
// Each program routes them five times, each time in a newly opened scene, and prints the time for a trip and
// the total length. Only the last pass counts: the others let the runtime compile its code.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { installPackage, root } from "../js/installed.js";

const [dotnet = "", ...maps] = process.argv.slice(2);
const [tripCount, rounds] = [10_000, 5];
const { folder, entry, library } = await installPackage();
const native = path.join(root, "build/bin/fourcorner-bench-native");

/** @type {[string, string, ...string[]][]} */
const programs = [
  ["C++", native, "cpp"],
  ["C", native, "c"],
  ["C#", dotnet, path.join(root, "build-csharp/tests/Tests.dll"), "bench"],
  ["JavaScript", process.execPath, path.join(root, "tests/bindings/bench/wasm.js"), entry],
];

/**
 * Seeded trips between the centres of cells that are joined, a line each.
 * @param {string} map
 */
function tripsOn(map) {
  const rows = fs.readFileSync(map, "utf8").split(/\r?\n/).slice(4);
  const cells = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "." ? [{ x: x + 0.5, y: y + 0.5 }] : [])));
  let seed = 1;
  const anyCell = () => cells[(seed = (seed * 48271) % 2147483647) % cells.length] ?? assert.fail(`${map} has no free cell`);
  const scene = library.Scene.open(map);
  scene.setAgent({ shape: "box", width: 0 });
  const lines = [];
  while (lines.length < tripCount) {
    const [start, goal] = [anyCell(), anyCell()];
    if (scene.route(start, goal).status === "reached") lines.push(`${start.x} ${start.y} ${goal.x} ${goal.y}\n`);
  }
  return lines.join("");
}

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

console.log("| map | C++, µs | C | C# | JavaScript |\n|---|--:|--:|--:|--:|");
for (const map of maps) {
  const trips = path.join(folder, "trips.txt");
  fs.writeFileSync(trips, tripsOn(map));
  const times = programs.map(() => /** @type {number[]} */ ([]));
  const totals = new Set();
  for (let round = 0; round < rounds; ++round) {
    programs.forEach(([name, program, ...words], index) => {
      const [time, total] = execFileSync(program, [...words, map, trips], { encoding: "utf8" }).trim().split(/\s/).slice(-2);
      times[index]?.push(Number(time));
      assert.equal(totals.add(Number(total).toFixed(3)).size, 1, `${name} found other lengths`);
    });
  }
  const [own = NaN, ...others] = times.map(median);
  console.log(`| ${path.parse(map).name} | ${own.toFixed(1)} | ${others.map((time) => (time / own).toFixed(2)).join(" | ")} |`);
}
