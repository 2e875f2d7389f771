// Loads the editor, and joins it to the page.
import { fetchAsset } from "./assets.js";
import { listenToPaste, readClipboard, writeClipboard } from "./clipboard.js";
import { Copies } from "./copies.js";
import { showFailure, showProgress, uncover } from "./cover.js";
import createProgram from "./editor.js";
import { canvas } from "./elements.js";
import { messageOf } from "./errors.js";
import { Frames } from "./frames.js";
import { KeptWork } from "./kept_work.js";
import { listenToKeyboard } from "./keyboard.js";
import { Memory } from "./memory.js";
import { MissingFiles } from "./missing.js";
import { hasCmd } from "./modifiers.js";
import { Opening } from "./opening.js";
import { download, Originals } from "./originals.js";
import { nameOf } from "./paths.js";
import { listenToPointer } from "./pointer.js";
import { Store } from "./store.js";

/** @import { PageServices } from "./editor.js" */

const eastAsianFont = "wqy-microhei.ttc";
const frames = new Frames();

/** @returns {string} */
const pageAddress = () => location.href.replace(/#.*/s, "");

function showNoWebGL() {
  showFailure(
    "This browser has no WebGL 2",
    "Fourcorner draws with it. Turn on graphics acceleration in the browser's settings, or try another browser.",
  );
}

/** @param {string} cause */
function showCrash(cause) {
  frames.stop();
  showFailure("The editor has stopped", `${cause}\nReload the page to recover your unsaved work.`);
}

/**
 * @param {{ memory: Memory, missing: MissingFiles, opening: Opening, originals: Originals }} parts
 * @returns {PageServices}
 */
function servicesOf({ memory, missing, opening, originals }) {
  /** @type {(title: string) => (error: unknown) => null} */
  const showError = (title) => (error) => {
    frames.act((app) => app.showError(title, messageOf(error)));
    return null;
  };
  return {
    address: pageAddress(),
    hasCmd,
    wake: () => frames.request(),
    replyWhenDone: async (work, reply) => {
      const value = await work;
      if (value !== null) frames.act(() => reply.send(value));
      reply.delete();
      missing.report();
    },
    forgetLink: () => history.replaceState(null, "", pageAddress()),
    fetchEastAsianFont: async () => {
      try {
        memory.write(`/fonts/${eastAsianFont}`, new Uint8Array(await fetchAsset(eastAsianFont)));
        return `/fonts/${eastAsianFont}`;
      } catch (error) {
        frames.act((app) => app.warn(`The font for Chinese and Japanese did not load. ${messageOf(error)}`));
        return null;
      }
    },
    readClipboard: () => readClipboard(frames),
    writeClipboard: (text) => void writeClipboard(frames, text),
    pickToOpen: (folder) => opening.pickToOpen(folder),
    pickToImport: (extensions, home) => opening.pickToImport(extensions, home),
    pickMissing: (folder) => opening.pickMissing(folder),
    pickToSave: async (name, home) => {
      const path = await originals.pickToSave(name, home).catch(showError("The scene was not saved"));
      missing.pathToSave = path ?? "";
      return path;
    },
    save: (outgoing, path) => originals.save(path, memory.take(outgoing)),
    download: (outgoing) => download(nameOf(outgoing), memory.take(outgoing)),
  };
}

async function start() {
  showProgress(0);
  // This spares the download. The editor makes its own context.
  if (!document.createElement("canvas").getContext("webgl2")) return showNoWebGL();
  const total = Number(document.body.dataset.programBytes);
  const wasmBinary = await fetchAsset("editor.wasm", (bytes) => showProgress(bytes / total));
  const program = await createProgram({ wasmBinary });
  if (!program.startWebGL(`#${canvas.id}`)) return showNoWebGL();

  const memory = new Memory(program.FS);
  const store = new Store();
  const copies = new Copies(memory, store);
  const missing = new MissingFiles(memory, copies, frames);
  const opening = new Opening({ program, memory, copies, missing, frames });
  const originals = new Originals(memory, copies);
  const keptWork = new KeptWork(memory, store, copies, frames);
  const storeFailure = await keptWork.restore().then(() => "", messageOf);

  const app = new program.Application(servicesOf({ memory, missing, opening, originals }));
  window.addEventListener("error", (event) => showCrash(event.message));
  window.addEventListener("unhandledrejection", (event) => showCrash(messageOf(event.reason)));
  canvas.addEventListener("webglcontextlost", () => {
    keptWork.keepNow();
    showCrash("The browser took away its graphics.");
  });
  globalThis.inspectEditor = () => {
    frames.request();
    return app.inspect();
  };

  const openLink = () => frames.act(() => app.openLink(location.hash.slice(1)));
  keptWork.start();
  frames.start(app);
  openLink();
  frames.act(() => {
    app.offerRecovery();
    if (storeFailure) app.warn(`Unsaved work will not survive a reload: ${storeFailure}`);
    if (!WebAssembly.promising) app.notify("In this browser, a long check holds up the page until it ends");
  });
  copies.onStoreFailure = (error) =>
    frames.act(() => app.notify(`The files will have to be opened again after a reload: ${messageOf(error)}`));
  window.addEventListener("hashchange", openLink);
  listenToPointer(frames);
  listenToKeyboard(frames);
  listenToPaste(frames);
  opening.listenToDrops();
  void originals.follow(() => frames.request());
  uncover();
}

start().catch((error) => showFailure("Fourcorner could not start", messageOf(error)));
