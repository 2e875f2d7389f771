// Installs the npm package outside the checkout, as a user would.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/** The folder is a new project, which is deleted when this process ends. */
export async function installPackage() {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "fourcorner-game-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, "package.json"), '{"type": "module"}');
  const { version } = JSON.parse(fs.readFileSync(path.join(root, "build-web/bindings/js/package.json"), "utf8"));
  const archive = path.join(root, `build-web/fourcorner-${version}.tgz`);
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", archive], { cwd: folder });

  const entry = pathToFileURL(createRequire(path.join(folder, "package.json")).resolve("fourcorner")).href;
  /** @type {typeof import("fourcorner")} */
  const library = await import(entry);
  return { folder, entry, library };
}
