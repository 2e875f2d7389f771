import { element } from "./elements.js";
import { messageOf } from "./errors.js";
import { droppedOffer, imageName, pickOffer } from "./offers.js";
import { folderOf, newLooseFolder, projectOf } from "./paths.js";

/** @import { Copies } from "./copies.js" */
/** @import { Program } from "./editor.js" */
/** @import { Frames } from "./frames.js" */
/** @import { Memory } from "./memory.js" */
/** @import { MissingFiles } from "./missing.js" */
/** @import { Offer } from "./offers.js" */

/** @type {(name: string) => boolean} Whether it is a backdrop or a file of trips. */
const isImport = (name) => imageName.test(name) || /\.(scen|jsonl)$/i.test(name);

/** Takes in what the user picks or drops, and gives the editor a path for it. */
export class Opening {
  #parts;

  /** @param {{ program: Program, memory: Memory, copies: Copies, missing: MissingFiles, frames: Frames }} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {boolean} folder */
  pickToOpen(folder) {
    return this.#orShowError(async () => {
      const offer = await pickOffer({ folder });
      return offer && this.#addProject(offer);
    });
  }

  /**
   * @param {string} extensions
   * @param {string} home
   */
  pickToImport(extensions, home) {
    return this.#orShowError(async () => {
      const offer = await pickOffer({ extensions: /** @type {`.${string}`[]} */ (extensions.split(",")) });
      return offer && this.#addToScene(offer, home);
    });
  }

  /** @param {boolean} folder */
  pickMissing(folder) {
    void this.#orShowError(async () => {
      const offer = await pickOffer({ folder });
      if (offer) await this.#parts.missing.supply(offer);
    });
  }

  listenToDrops() {
    const hint = element("drop-hint", HTMLElement);
    window.addEventListener("dragover", (event) => {
      event.preventDefault();
      hint.hidden = !event.dataTransfer?.types.includes("Files");
    });
    window.addEventListener("dragleave", () => (hint.hidden = true));
    window.addEventListener("drop", (event) => {
      // Otherwise the browser would leave the page to show the file.
      event.preventDefault();
      hint.hidden = true;
      const transfer = event.dataTransfer;
      if (transfer) void this.#orShowError(async () => this.#takeDrop(await droppedOffer(transfer)));
    });
  }

  /** @param {Offer} offer */
  async #takeDrop(offer) {
    const { frames, missing } = this.#parts;
    if (offer.files.length + offer.folders.length === 0) return;
    let state = { isAsking: false, isFree: false, home: "" };
    frames.act((app) => {
      state = { isAsking: app.isAskingForFiles(), isFree: app.canTakeDrop(), home: app.sceneFolder() };
    });
    if (state.isAsking || missing.isAnsweredBy(offer)) {
      await missing.supply(offer);
    } else if (state.isFree) {
      const joinsScene = offer.folders.length === 0 && offer.files.every(({ path }) => isImport(path));
      const path = await (joinsScene ? this.#addToScene(offer, state.home) : this.#addProject(offer));
      frames.act((app) => app.drop(path));
      missing.report();
    } else {
      frames.act((app) => app.notify("Close the dialog, then drop it again"));
    }
  }

  /**
   * @param {Offer} offer
   * @returns {Promise<string>} What to open.
   */
  async #addProject(offer) {
    const { program, memory, copies, missing } = this.#parts;
    const loose = newLooseFolder();
    const atTop = offer.files.filter(({ path }) => !path.includes("/")).map(({ path }) => `${loose}/${path}`);
    const only = atTop.length === 0 && offer.folders.length === 1 ? offer.folders[0] : undefined;
    await copies.add(offer, only ? folderOf(loose) : loose, !only);
    missing.forget();
    if (only) return `${folderOf(loose)}/${only.name}`;
    return atTop.length > 0 ? memory.unobserved(() => program.mainFileAmong(atTop)) : loose;
  }

  /**
   * Puts a backdrop or a file of trips beside the scene, so that a saved scene names it plainly.
   * @param {Offer} offer
   * @param {string} home
   */
  async #addToScene({ files }, home) {
    const { memory, copies } = this.#parts;
    const name = files[0]?.path ?? "";
    const isFree = home !== "" && !home.startsWith("/files/examples") && !memory.has(`${home}/${name}`);
    const known = files[0]?.handle && (await copies.placeOf(files[0].handle, projectOf(`${home}/`)));
    if (known) return known;
    const folder = isFree ? home : newLooseFolder();
    await copies.add({ files: files.slice(0, 1), folders: [] }, folder, false);
    return `${folder}/${name}`;
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T | null>}
   */
  async #orShowError(work) {
    try {
      return await work();
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      this.#parts.frames.act((app) => app.showError("Nothing was opened", messageOf(error)));
      return null;
    }
  }
}
