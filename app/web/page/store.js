// What the browser keeps between visits. Every later release must read it.
//
// Version 1 is the IndexedDB database "fourcorner", with the object store "files". Its keys are the
// editor's paths. Under /config are the same files as in a desktop's config folder. Under /files are
// the user's files that unsaved work or the list of recent files depends on.

/**
 * @typedef {object} StoredFile
 * @property {string} path
 * @property {Uint8Array} [bytes] A folder has none.
 * @property {FileSystemFileHandle | FileSystemDirectoryHandle} [handle] The original, on the user's disk.
 * @property {number} time When it was stored, in milliseconds since 1970.
 */

const storeVersion = 1;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {(prefix: string) => IDBKeyRange} */
const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Each call is one transaction, and they take effect in order. One that fails rejects. */
export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;

  async open() {
    const request = indexedDB.open("fourcorner", storeVersion);
    request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "path" });
    this.#database = await resultOf(request);
    // A later release in another tab must be able to upgrade it.
    this.#database.onversionchange = () => this.#database?.close();
  }

  /**
   * @param {string} prefix
   * @returns {Promise<StoredFile[]>}
   */
  async read(prefix) {
    return resultOf(this.#files("readonly").getAll(startingWith(prefix)));
  }

  /**
   * @param {string} prefix
   * @returns {Promise<string[]>}
   */
  async list(prefix) {
    return (await resultOf(this.#files("readonly").getAllKeys(startingWith(prefix)))).map(String);
  }

  /**
   * @param {Omit<StoredFile, "time">[]} files
   * @param {string[]} [removed] Paths.
   */
  write(files, removed = []) {
    return this.#change((store) => {
      for (const file of files) store.put({ ...file, time: Date.now() });
      for (const path of removed) store.delete(path);
      // Without this it would wait for the page's next task, which a closing page never has.
      store.transaction.commit();
    });
  }

  /**
   * Replaces a file by what `change` makes of it, with no other tab's write in between.
   * @param {string} path
   * @param {(old: Uint8Array | undefined) => Uint8Array} change
   */
  update(path, change) {
    return this.#change((store) => {
      const request = store.get(path);
      request.onsuccess = () => store.put({ path, bytes: change(request.result?.bytes), time: Date.now() });
    });
  }

  /** @param {string} prefix */
  removeAll(prefix) {
    return this.#change((store) => store.delete(startingWith(prefix)));
  }

  /** @param {IDBTransactionMode} mode */
  #files(mode) {
    if (!this.#database) throw new Error("the browser gives this page no storage");
    return this.#database.transaction("files", mode).objectStore("files");
  }

  /**
   * @param {(store: IDBObjectStore) => void} change
   * @returns {Promise<void>}
   */
  #change(change) {
    return new Promise((resolve, reject) => {
      const store = this.#files("readwrite");
      store.transaction.oncomplete = () => resolve();
      store.transaction.onabort = () => reject(store.transaction.error ?? new Error("the write was stopped"));
      change(store);
    });
  }
}
