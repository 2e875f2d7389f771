import { messageOf } from "./errors.js";
import { lock } from "./locks.js";
import { folderOf, projectOf, projectsNamedIn } from "./paths.js";
import { withChangedPreferences } from "./preferences.js";

/** @import { Copies } from "./copies.js" */
/** @import { Frames } from "./frames.js" */
/** @import { Memory } from "./memory.js" */
/** @import { Store, StoredFile } from "./store.js" */

const preferencesPath = "/config/preferences.json";
const recoveryRoot = "/config/recovery";
/** In sessionStorage, which a tab keeps through a reload: the folder of its recovery copy. */
const ownCopyKey = "fourcorner.1.recovery";
/** After a reload, the old page may take a moment to let go of its lock. */
const reloadMilliseconds = 1500;

/** @type {(files: StoredFile[]) => Set<string>} */
const projectsNamedBy = (files) =>
  new Set(files.flatMap((file) => projectsNamedIn(new TextDecoder().decode(file.bytes))));

/**
 * Keeps the editor's config folder in the browser's store: the preferences, and the recovery copy
 * of unsaved work. A tab locks its copy, and sees no copy that another open tab has locked.
 */
export class KeptWork {
  #memory;
  #store;
  #copies;
  #frames;
  /** @type {Map<string, string>} By path, the stamps of the files as they were last stored. */
  #stored = new Map();
  /** @type {Map<string, Promise<(() => void) | undefined>>} By folder, what releases its lock. */
  #locks = new Map();
  /** The copy that was left by an earlier page, and is on offer here. */
  #claimed = "";
  /** @type {Uint8Array} */
  #preferences = new Uint8Array();
  #isFailing = false;

  /**
   * @param {Memory} memory
   * @param {Store} store
   * @param {Copies} copies
   * @param {Frames} frames
   */
  constructor(memory, store, copies, frames) {
    this.#memory = memory;
    this.#store = store;
    this.#copies = copies;
    this.#frames = frames;
  }

  /** Brings back the preferences and one copy of unsaved work. Call it before the editor starts. */
  async restore() {
    await this.#store.open();
    await this.#load(await this.#store.read(preferencesPath));
    await this.#claimCopy();
    await this.#removeUnneededProjects();
  }

  /** Call it once the editor has started. */
  start() {
    this.#stored = new Map(this.#memory.stamps("/config"));
    this.#preferences = this.#memory.read(preferencesPath);
    this.#frames.listeners.push(() => this.#storeChanges());

    // A hidden tab gets no frames, and may be closed with no further event.
    document.addEventListener("visibilitychange", () => this.keepNow());
    window.addEventListener("beforeunload", (event) => {
      if (this.keepNow()) event.preventDefault();
    });
  }

  /** @returns {boolean} Whether any work is unsaved. */
  keepNow() {
    let isUnsaved = false;
    this.#frames.act((app) => (isUnsaved = app.keepWork()));
    this.#storeChanges();
    return isUnsaved;
  }

  /** @param {StoredFile[]} files */
  async #load(files) {
    for (const project of projectsNamedBy(files)) await this.#copies.restore(project);
    for (const { path, bytes } of files) {
      if (bytes) this.#memory.write(path, bytes);
    }
  }

  /** Takes this tab's own copy from before a reload, or else the newest that no tab has. */
  async #claimCopy() {
    const own = sessionStorage.getItem(ownCopyKey);
    const folders = (await this.#store.read(`${recoveryRoot}/`))
      .filter((file) => file.path.endsWith("/scene.json"))
      .map((file) => ({ folder: folderOf(file.path), time: file.time }))
      .sort((a, b) => Number(b.folder === own) - Number(a.folder === own) || b.time - a.time);
    for (const { folder } of folders.filter((each) => !this.#locks.has(each.folder))) {
      const patience = folder === own ? { signal: AbortSignal.timeout(reloadMilliseconds) } : { ifAvailable: true };
      const release = await lock(folder, patience);
      if (release) {
        // It is read again, since its tab may have written it while closing.
        await this.#load(await this.#store.read(`${folder}/`));
        for (const [path, stamp] of this.#memory.stamps(folder)) this.#stored.set(path, stamp);
        this.#locks.set(folder, Promise.resolve(release));
        this.#claimed = folder;
        return;
      }
    }
  }

  async #removeUnneededProjects() {
    for (const project of new Set((await this.#store.list("/files/")).map(projectOf))) {
      const release = await lock(project, { ifAvailable: true });
      if (release && !projectsNamedBy(await this.#store.read("/config/")).has(project)) {
        await this.#store.removeAll(project);
      }
      release?.();
    }
  }

  #storeChanges() {
    const before = this.#stored;
    const now = (this.#stored = new Map(this.#memory.stamps("/config")));
    const changed = [...now.keys()].filter((path) => now.get(path) !== before.get(path));
    const removed = [...before.keys()].filter((path) => !now.has(path));
    if (changed.includes(preferencesPath)) this.#storePreferences();
    const work = changed.filter((path) => path !== preferencesPath);
    if (work.length + removed.length > 0) void this.#storeWork(work, removed);
  }

  #storePreferences() {
    const before = this.#preferences;
    const after = (this.#preferences = this.#memory.read(preferencesPath));
    this.#store
      .update(preferencesPath, (stored) => withChangedPreferences(stored, before, after))
      .catch((error) =>
        this.#frames.act((app) => app.notify(`Preferences are not being kept: ${messageOf(error)}`)),
      );
  }

  /**
   * @param {string[]} changed
   * @param {string[]} removed
   */
  async #storeWork(changed, removed) {
    try {
      for (const folder of new Set(changed.map(folderOf))) {
        if (!this.#locks.has(folder)) this.#locks.set(folder, lock(folder));
        sessionStorage.setItem(ownCopyKey, folder);
      }
      await this.#store.write(
        changed.map((path) => ({ path, bytes: this.#memory.read(path) })),
        removed,
      );
      this.#isFailing = false;
      for (const folder of new Set(removed.map(folderOf))) await this.#letGo(folder);
    } catch (error) {
      // Forgetting their stamps makes a later frame try again.
      setTimeout(() => {
        for (const path of [...changed, ...removed]) this.#stored.set(path, "");
        this.#frames.request();
      }, 1000);
      if (!this.#isFailing) {
        this.#frames.act((app) => app.warn(`Unsaved work is not being kept safe: ${messageOf(error)}`));
      }
      this.#isFailing = true;
    }
  }

  /** @param {string} folder One whose copy has been removed. */
  async #letGo(folder) {
    (await this.#locks.get(folder))?.();
    this.#locks.delete(folder);
    if (folder === this.#claimed) {
      await this.#claimCopy();
      if (this.#claimed !== folder) this.#frames.act((app) => app.offerRecovery());
    }
  }
}
