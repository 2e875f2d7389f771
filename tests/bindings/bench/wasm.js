// One round of the bindings' benchmark, for JavaScript. Usage: wasm.js PACKAGE_ENTRY MAP TRIPS
import fs from "node:fs";

const [entry = "", map = "", tripsFile = ""] = process.argv.slice(2);
/** @type {typeof import("fourcorner")} */
const { Scene } = await import(entry);
const trips = fs.readFileSync(tripsFile, "utf8").trim().split("\n").map((line) => {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = line.split(" ").map(Number);
  return { start: { x: x0, y: y0 }, goal: { x: x1, y: y1 } };
});

for (let pass = 0; pass < 5; ++pass) {
  const scene = Scene.open(map);
  scene.setAgent({ shape: "box", width: 0 });
  let total = 0;
  const began = process.cpuUsage();
  for (const { start, goal } of trips) total += scene.route(start, goal).length;
  const { user, system } = process.cpuUsage(began);
  console.log((user + system) / trips.length, total);
}
