// Serves build-web/site as the plainest of hosts would, and opens it in Chromium.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @import { AddressInfo } from "node:net" */

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const siteFolder = path.join(root, "build-web/site");

/** The site is not at the host's root, and the host does not know the type of WebAssembly. */
const folder = "/some/folder/";
const types = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
]);

export async function serveSite() {
  const server = createServer(async (request, response) => {
    const asked = new URL(request.url ?? "", "http://localhost").pathname;
    const file = path.join(siteFolder, asked.slice(folder.length) || "index.html");
    const bytes = asked.startsWith(folder) ? await readFile(file).catch(() => undefined) : undefined;
    response.writeHead(bytes ? 200 : 404, { "Content-Type": types.get(path.extname(file)) ?? "application/octet-stream" });
    response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}${folder}`, close: () => server.close() };
}

/**
 * Finds it through CHROMIUM, or else on the PATH.
 * @param {string[]} moreFlags
 */
export function launchChromium(...moreFlags) {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((each) => path.join(each, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("There is no chromium on the PATH. Set CHROMIUM to its file.");
  return chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-gpu-compositing", ...moreFlags],
  });
}
