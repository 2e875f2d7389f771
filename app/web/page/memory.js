import { folderOf, normalised } from "./paths.js";

/** @import { FileSystem } from "./editor.js" */

/** The bits of `open`'s flags that mean writing, or a folder. */
const notReadingAFile = 0o3 | 0o200000;

/** The files that the editor sees, which are in the page's memory. */
export class Memory {
  /** @type {(path: string) => void} Is told of each file that the editor is about to read. */
  beforeRead = () => {};
  #fs;
  #isObserving = true;

  /** @param {FileSystem} fs */
  constructor(fs) {
    this.#fs = fs;
    const open = fs.open.bind(fs);
    fs.open = (path, flags, mode) => {
      if (this.#isObserving && typeof flags === "number" && (flags & notReadingAFile) === 0) {
        this.unobserved(() => this.beforeRead(normalised(path)));
      }
      return open(path, flags, mode);
    };
  }

  /**
   * Runs `work` without telling `beforeRead` what it reads.
   * @template T
   * @param {() => T} work
   * @returns {T}
   */
  unobserved(work) {
    const was = this.#isObserving;
    this.#isObserving = false;
    try {
      return work();
    } finally {
      this.#isObserving = was;
    }
  }

  /** @param {string} path */
  has(path) {
    return this.#fs.analyzePath(path).exists;
  }

  /** @param {string} path */
  read(path) {
    return this.unobserved(() => this.#fs.readFile(path));
  }

  /** @param {string} path */
  makeFolder(path) {
    this.#fs.mkdirTree(path);
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   * @returns {boolean} Whether that changed the file.
   */
  write(path, bytes) {
    const old = this.has(path) ? this.read(path) : undefined;
    if (old?.length === bytes.length && old.every((byte, index) => byte === bytes[index])) return false;
    this.makeFolder(folderOf(path));
    this.#fs.writeFile(path, bytes);
    return true;
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  move(from, to) {
    this.makeFolder(folderOf(to));
    this.#fs.rename(from, to);
  }

  /** @param {string} path */
  remove(path) {
    if (this.has(path)) this.#fs.unlink(path);
  }

  /**
   * Reads a file and removes it.
   * @param {string} path
   */
  take(path) {
    const bytes = this.read(path);
    this.remove(path);
    return bytes;
  }

  /**
   * Every file under a folder, with a stamp that changes whenever the file does.
   * @param {string} folder
   * @returns {Generator<[string, string]>}
   */
  *stamps(folder) {
    for (const name of this.has(folder) ? this.#fs.readdir(folder) : []) {
      if (name.startsWith(".")) continue;
      const path = `${folder}/${name}`;
      const { ino, mode, size, mtime } = this.#fs.stat(path);
      if (this.#fs.isDir(mode)) yield* this.stamps(path);
      else yield [path, `${ino} ${size} ${mtime.getTime()}`];
    }
  }
}
