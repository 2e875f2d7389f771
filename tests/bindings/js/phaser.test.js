import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { build, createServer, preview } from "vite";
import { launchChromium } from "../../web/site.js";
import { installPackage, root } from "./installed.js";

const { folder } = await installPackage();
fs.cpSync(path.join(root, "examples/phaser"), folder, { recursive: true });
fs.symlinkSync(path.join(root, "node_modules/phaser"), path.join(folder, "node_modules/phaser"));

/** @type {import("vite").InlineConfig} */
const config = { root: folder, logLevel: "error", server: { host: "127.0.0.1" }, preview: { host: "127.0.0.1" } };

/** @param {string | undefined} address */
async function play(address = "") {
  // With no graphics card, Phaser is far quicker on a plain canvas.
  const browser = await launchChromium("--disable-3d-apis");
  try {
    const page = await browser.newPage({ viewport: { width: 680, height: 520 } });
    /** @type {Error[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(120_000);
    await page.goto(address);
    await page.getByText("Click to walk").waitFor();
    /** @type {(x: number, y: number) => Promise<string>} */
    const walkTo = async (x, y) => {
      await page.locator("canvas").click({ position: { x, y } });
      return page.getByText(`to ${x}, ${y}.`).innerText();
    };
    const roundTheWall = await walkTo(368, 144);
    await page.screenshot({ path: path.join(root, "build-web/phaser.png") });
    assert.ok(Number(roundTheWall.match(/\d+/)) > 500, roundTheWall);
    assert.match(roundTheWall, /door is shut/);
    assert.match(await walkTo(528, 80), /door is open/);
    await walkTo(368, 144);
    assert.match(await walkTo(80, 144), /Walked 288 pixels/);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
}

test("the Phaser game walks round its door, and then through it, from Vite's own server", async (context) => {
  const server = await (await createServer(config)).listen();
  context.after(() => server.close());
  await play(server.resolvedUrls?.local[0]);
});

test("and as Vite builds it", async (context) => {
  await build({ ...config, build: { minify: false } });
  const server = await preview(config);
  context.after(() => server.close());
  await play(server.resolvedUrls?.local[0]);
});
