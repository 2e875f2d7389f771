import { isNamed } from "./errors.js";
import { lock } from "./locks.js";
import { imageName, listFolder } from "./offers.js";
import { bestMatch, nameOf, projectOf } from "./paths.js";

/** @import { Memory } from "./memory.js" */
/** @import { Offer, OfferedFile } from "./offers.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Copy
 * @property {FileSystemFileHandle} [handle]
 * @property {() => Promise<File>} [read] Reads the original.
 * @property {string} [stamp] The original's time and size when it was last read.
 * @property {boolean} [isUsed] The editor has read or written it.
 * @property {boolean} [isLoose] It came without its folder, so it may go wherever a level looks for it.
 * @property {boolean} [isFromStore] It is from an earlier visit, and has not been compared with the original.
 */

const megabyte = 2 ** 20;
/** As on the desktop. */
const mostFileBytes = 256 * megabyte;
const mostLevelBytes = 512 * megabyte;
/** Images beyond this are read only when a level asks for them. */
const eagerImageBytes = 64 * megabyte;

/** @type {(file: File) => string} */
const stampOf = (file) => `${file.lastModified} ${file.size}`;

/** @type {(handle: FileSystemHandle | undefined) => Promise<boolean>} */
const canRead = async (handle) => (await handle?.queryPermission({ mode: "read" })) === "granted";

/** The user's files, as copies in the editor's memory that follow their originals where they can. */
export class Copies {
  /** @type {(error: unknown) => void} Is told when a copy cannot be kept for the next visit. */
  onStoreFailure = () => {};
  #memory;
  #store;
  /** @type {Map<string, Copy>} */
  #files = new Map();
  /** @type {Map<string, FileSystemDirectoryHandle>} */
  #folders = new Map();
  /** @type {Map<string, Promise<unknown>>} The projects that this tab keeps in the store, with their locks. */
  #held = new Map();

  /**
   * @param {Memory} memory
   * @param {Store} store
   */
  constructor(memory, store) {
    this.#memory = memory;
    this.#store = store;
  }

  /** @param {string} path */
  get(path) {
    return this.#files.get(path);
  }

  /**
   * Copies what the user has handed over into a folder.
   * @param {Offer} offer
   * @param {string} folder
   * @param {boolean} isLoose
   */
  async add(offer, folder, isLoose) {
    this.#memory.makeFolder(folder);
    await this.#addFiles(offer.files, `${folder}/`, isLoose);
    for (const { name, handle } of offer.folders) {
      const path = `${folder}/${name}`;
      this.#memory.makeFolder(path);
      if (handle && !isLoose) {
        this.#folders.set(path, handle);
        this.#keep({ path, handle });
      }
    }
  }

  /**
   * Brings back a project from an earlier visit.
   * @param {string} project
   */
  async restore(project) {
    if (this.#held.has(project)) return;
    await this.#hold(project);
    for (const { path, bytes, handle } of await this.#store.read(project)) {
      if (handle?.kind === "directory") {
        this.#memory.makeFolder(path);
        this.#folders.set(path, handle);
      } else if (bytes) {
        this.#memory.write(path, bytes);
        this.#files.set(path, { handle, read: handle && (() => handle.getFile()), isFromStore: true });
      }
    }
  }

  /**
   * Notes that the editor reads a file. From then on it is followed, and kept for the next visit.
   * @param {string} path
   * @returns {boolean} Whether this is the first time.
   */
  use(path) {
    const copy = this.#files.get(path);
    if (!copy || copy.isUsed) return false;
    copy.isUsed = true;
    if (!copy.isFromStore) this.#keepFile(path);
    return true;
  }

  /**
   * Moves a loose file of the same project to `path`, if one matches. Each can serve only one path.
   * @param {string} path
   * @param {string} [among] The folder to look in.
   * @returns {boolean} Whether one did.
   */
  fillFromLoose(path, among = projectOf(path)) {
    const loose = [...this.#files].filter(([at, copy]) => copy.isLoose && !copy.isUsed && at.startsWith(among));
    const from = bestMatch(path, loose.map(([at]) => at));
    const copy = from && this.#files.get(from);
    if (!copy) return false;
    this.#files.delete(from);
    this.#files.set(path, { ...copy, isLoose: false });
    if (this.#memory.has(from)) this.#memory.move(from, path);
    return true;
  }

  /**
   * Records that the editor has saved a file.
   * @param {string} path
   * @param {Uint8Array} bytes
   * @param {FileSystemFileHandle} [handle]
   */
  setSaved(path, bytes, handle) {
    this.#memory.write(path, bytes);
    this.#files.set(path, { handle, read: handle && (() => handle.getFile()), isUsed: true });
    this.#keepFile(path);
  }

  /**
   * Where a file that the user has picked lies among the files of a project, if that can be told.
   * @param {FileSystemFileHandle} handle
   * @param {string} project
   * @returns {Promise<string | undefined>}
   */
  async placeOf(handle, project) {
    for (const [path, folder] of this.#folders) {
      const parts = projectOf(path) === project ? await folder.resolve(handle) : null;
      if (parts) return [path, ...parts].join("/");
    }
    for (const [path, copy] of this.#files) {
      const isNamesake = projectOf(path) === project && nameOf(path) === handle.name;
      if (isNamesake && (await copy.handle?.isSameEntry(handle))) return path;
    }
    return undefined;
  }

  /**
   * Where a picker should start, to be in `folder`.
   * @param {string} folder
   * @returns {FileSystemHandle | undefined}
   */
  handleIn(folder) {
    const beside = [...this.#files].find(([path, copy]) => copy.handle && path === `${folder}/${nameOf(path)}`);
    return this.#folders.get(folder) ?? beside?.[1].handle;
  }

  /**
   * Asks the user to let the page read again a file from an earlier visit.
   * @param {string} path
   * @returns {Promise<boolean>} Whether the copy is now the same as the original.
   */
  async reconnect(path) {
    const folder = [...this.#folders].find(([at]) => path.startsWith(`${at}/`))?.[1];
    const copy = this.#files.get(path);
    try {
      await (folder ?? copy?.handle)?.requestPermission({ mode: "read" });
      await this.refresh(path);
    } catch {
      // The browser asks only just after a click or a key.
    }
    return !copy?.isFromStore;
  }

  /**
   * Reads an original again if it has changed, and removes the copy if it has gone.
   * @param {string} path
   * @returns {Promise<boolean>} Whether the copy changed.
   */
  async refresh(path) {
    const copy = this.#files.get(path);
    if (!copy?.read || (copy.handle && !(await canRead(copy.handle)))) return false;
    try {
      const file = await copy.read();
      const hasChanged = stampOf(file) !== copy.stamp && (await this.#load(path, copy, file));
      copy.isFromStore = false;
      if (hasChanged && copy.isUsed) this.#keepFile(path);
      return hasChanged;
    } catch (error) {
      if (!isNamed(error, "NotFoundError")) throw error;
      const wasThere = this.#memory.has(path);
      this.#memory.remove(path);
      Object.assign(copy, { stamp: undefined, isFromStore: false });
      return wasThere;
    }
  }

  /**
   * Looks once at every original that the editor uses, and for new files in their folders.
   * @returns {Promise<boolean>} Whether anything changed.
   */
  async follow() {
    const used = [...this.#files].filter(([, copy]) => copy.isUsed && copy.handle).map(([path]) => path);
    // A file that another program is in the middle of writing is read at the next look.
    const changes = await Promise.all(used.map((path) => this.refresh(path).catch(() => false)));
    for (const [path, folder] of this.#folders) {
      if (used.some((file) => file.startsWith(`${path}/`)) && (await canRead(folder))) {
        changes.push(await this.#addNewFiles(path, folder).catch(() => false));
      }
    }
    return changes.includes(true);
  }

  /**
   * @param {string} path
   * @param {FileSystemDirectoryHandle} folder
   */
  async #addNewFiles(path, folder) {
    const added = (await listFolder(folder, path)).filter((file) => !this.#files.has(file.path));
    await this.#addFiles(added, "", false);
    return added.length > 0;
  }

  /**
   * @param {OfferedFile[]} files
   * @param {string} prefix
   * @param {boolean} isLoose
   */
  async #addFiles(files, prefix, isLoose) {
    let levelBytes = 0;
    let imageBytes = 0;
    for (const { path, read, handle } of files) {
      /** @type {Copy} */
      const copy = { read, handle, isLoose };
      const isImage = imageName.test(path);
      if (!isImage || imageBytes < eagerImageBytes) {
        const file = await read();
        if (isImage) imageBytes += file.size;
        else levelBytes += file.size;
        // Leaving a level out would change the verdict on the rest.
        if (levelBytes > mostLevelBytes) throw new Error("The levels come to more than 512 MB. Choose fewer.");
        await this.#load(prefix + path, copy, file);
      }
      this.#files.set(prefix + path, copy);
    }
  }

  /**
   * @param {string} path
   * @param {Copy} copy
   * @param {File} file
   */
  async #load(path, copy, file) {
    if (file.size > mostFileBytes) throw new Error(`${file.name} is larger than the limit of 256 MB.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    copy.stamp = stampOf(file);
    return this.#memory.write(path, bytes);
  }

  /** @param {string} path */
  #keepFile(path) {
    if (this.#memory.has(path)) this.#keep({ path, bytes: this.#memory.read(path), handle: this.get(path)?.handle });
  }

  /** @param {Parameters<Store["write"]>[0][number]} file */
  #keep(file) {
    this.#hold(projectOf(file.path))
      .then(() => this.#store.write([file]))
      .catch((error) => this.onStoreFailure(error));
  }

  /**
   * Keeps other tabs from clearing a project out of the store.
   * @param {string} project
   */
  #hold(project) {
    const held = this.#held.get(project) ?? lock(project, { mode: "shared" });
    this.#held.set(project, held);
    return held;
  }
}
