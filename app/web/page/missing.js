import { messageOf } from "./errors.js";
import { bestMatch, nameOf, projectOf } from "./paths.js";

/** @import { Copies } from "./copies.js" */
/** @import { Frames } from "./frames.js" */
/** @import { Memory } from "./memory.js" */
/** @import { Offer } from "./offers.js" */

/** Sees what the editor reads, and finds or asks for the files that the page has no true copy of. */
export class MissingFiles {
  #memory;
  #copies;
  #frames;
  /** @type {Set<string>} Since the last frame: what the editor could not read. */
  #missed = new Set();
  /** @type {string[]} And what it read from an earlier visit. */
  #remembered = [];
  /** @type {Set<string>} What the user has been asked for, and has not yet given. */
  #wanted = new Set();
  /** @type {Set<string>} What the user has been told may be out of date. */
  #outdated = new Set();
  #offers = 0;
  /** The editor looks at a file before it saves there, and need not find one. */
  pathToSave = "";

  /**
   * @param {Memory} memory
   * @param {Copies} copies
   * @param {Frames} frames
   */
  constructor(memory, copies, frames) {
    this.#memory = memory;
    this.#copies = copies;
    this.#frames = frames;
    memory.beforeRead = (path) => this.#prepare(path);
    frames.listeners.push(() => this.report());
  }

  /** Call it when another project is opened. */
  forget() {
    this.#wanted.clear();
    this.#outdated.clear();
  }

  /**
   * Whether a drop is only of files that were asked for.
   * @param {Offer} offer
   */
  isAnsweredBy({ files, folders }) {
    const asked = [...this.#wanted, ...this.#outdated].map((path) => nameOf(path).normalize());
    return folders.length === 0 && files.every((file) => asked.includes(file.path.normalize()));
  }

  /**
   * Takes files for those that were asked for. The rest stay at hand, since a tileset names images.
   * @param {Offer} offer
   */
  async supply(offer) {
    const asked = [...this.#wanted, ...this.#outdated];
    for (const project of new Set(asked.map(projectOf))) {
      const folder = `${project}.offer${++this.#offers}`;
      await this.#copies.add(offer, folder, true);
      for (const path of asked.filter((each) => projectOf(each) === project)) {
        // Of two wanted files with one name, the offered one goes to the better match.
        const offered = bestMatch(path, offer.files.map((file) => `/${file.path}`));
        const rival = offered && bestMatch(offered, asked);
        if ((!rival || rival === path) && this.#copies.fillFromLoose(path, `${folder}/`)) {
          await this.#copies.refresh(path);
          this.#wanted.delete(path);
          this.#outdated.delete(path);
        }
      }
    }
    const left = [...this.#wanted];
    this.#frames.act((app) => {
      app.takeArrivals();
      for (const path of left.filter((each) => !this.#memory.has(each))) this.#missed.add(path);
    });
    this.#wanted.clear();
    this.report();
  }

  /** Asks for what the editor has missed since the last call. */
  report() {
    if (this.#remembered.length > 0) void this.#reconnect(this.#remembered.splice(0));
    if (this.#missed.size === 0) return;
    const areNew = [...this.#missed].some((path) => !this.#wanted.has(path));
    const project = projectOf([...this.#missed][0] ?? "");
    this.#wanted = new Set([...this.#wanted, ...this.#missed].filter((path) => projectOf(path) === project));
    this.#missed.clear();
    this.#frames.act((app) => app.askForFiles([...this.#wanted], areNew));
  }

  /** @param {string} path */
  #prepare(path) {
    // With no extension, it is a folder that the editor tries as a file.
    const mayBeAskedFor = nameOf(path).includes(".") || this.#copies.get(path);
    if (!projectOf(path) || !mayBeAskedFor || (path === this.pathToSave && !this.#copies.get(path))) return;
    if (!this.#memory.has(path) && !this.#copies.get(path) && !this.#copies.fillFromLoose(path)) {
      this.#missed.add(path);
    } else if (this.#copies.use(path)) {
      if (this.#copies.get(path)?.isFromStore) this.#remembered.push(path);
      if (!this.#memory.has(path)) void this.#fetchLate(path);
    }
  }

  /** @param {string} path An image that was not read with its folder. The editor sees it arrive. */
  async #fetchLate(path) {
    try {
      await this.#copies.refresh(path);
      this.#frames.request();
    } catch (error) {
      this.#frames.act((app) => app.warn(`${nameOf(path)} cannot be read: ${messageOf(error)}`));
    }
  }

  /** @param {string[]} paths */
  async #reconnect(paths) {
    const names = [];
    let mayAsk = true;
    for (const path of paths) {
      // One refusal stands for all.
      mayAsk &&= await this.#copies.reconnect(path);
      if (!mayAsk) {
        this.#outdated.add(path);
        names.push(nameOf(path));
      }
    }
    const list = names.slice(0, 5).join(", ") + (names.length > 5 ? ` and ${names.length - 5} more` : "");
    this.#frames.act((app) => {
      if (list) {
        app.warn(`This uses the browser's copy of ${list}, which may be out of date. Drop the files here to renew it.`);
      }
    });
  }
}
