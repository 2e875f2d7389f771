import { messageOf } from "./errors.js";
import { unlessCancelled } from "./offers.js";
import { nameOf, newLooseFolder, projectOf } from "./paths.js";

/** @import { Copies } from "./copies.js" */
/** @import { SaveOutcome } from "./editor.js" */
/** @import { Memory } from "./memory.js" */

const followMilliseconds = 400;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * The browser writes a temporary file and then swaps it in, so a failure leaves the old one whole.
 * @param {FileSystemFileHandle} handle
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function overwrite(handle, bytes) {
  const stream = await handle.createWritable();
  await stream.write(bytes);
  await stream.close();
}

/** Saves to the user's own files and follows their changes, one task at a time. */
export class Originals {
  #memory;
  #copies;
  /** @type {Promise<unknown>} */
  #lastTask = Promise.resolve();
  /** @type {{ path: string, handle: FileSystemFileHandle, placeIsGuessed: boolean } | undefined} */
  #picked;

  /**
   * @param {Memory} memory
   * @param {Copies} copies
   */
  constructor(memory, copies) {
    this.#memory = memory;
    this.#copies = copies;
  }

  /**
   * A browser reports no change of a file, so this looks for as long as the page is open. Among
   * many files it looks less often.
   * @param {() => void} onChange
   */
  async follow(onChange) {
    for (;;) {
      const took = await this.#inTurn(async () => {
        const began = performance.now();
        if (await this.#copies.follow()) onChange();
        return performance.now() - began;
      });
      await new Promise((resolve) => setTimeout(resolve, Math.min(Math.max(followMilliseconds, 4 * took), 5000)));
    }
  }

  /**
   * @param {string} name
   * @param {string} home The folder of the scene's files, or "".
   * @returns {Promise<string | null>} The path for the editor to save to.
   */
  async pickToSave(name, home) {
    const folder = home || newLooseFolder();
    this.#memory.makeFolder(folder);
    this.#picked = undefined;
    if (!("showSaveFilePicker" in window)) return `${folder}/${name}`;
    const picking = unlessCancelled(
      showSaveFilePicker({
        suggestedName: name,
        startIn: this.#copies.handleIn(folder),
        types: [{ description: "Fourcorner scene", accept: { "application/json": [".json"] } }],
      }),
    );
    return this.#inTurn(async () => {
      const handle = await picking;
      if (!handle) return null;
      const known = await this.#copies.placeOf(handle, projectOf(`${folder}/`));
      // Picking a file empties it. The editor may yet refuse to save there, as it does for a level.
      if (known && this.#memory.has(known) && (await handle.getFile()).size === 0) {
        await overwrite(handle, this.#memory.read(known));
      }
      this.#picked = { path: known ?? `${folder}/${handle.name}`, handle, placeIsGuessed: !known };
      return this.#picked.path;
    });
  }

  /**
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @returns {Promise<SaveOutcome>}
   */
  save(path, bytes) {
    const picked = this.#picked?.path === path ? this.#picked : undefined;
    this.#picked = undefined;
    return this.#inTurn(async () => {
      const handle = picked?.handle ?? this.#copies.get(path)?.handle;
      if (!handle) {
        download(nameOf(path), bytes);
      } else if ((await handle.requestPermission({ mode: "readwrite" })) !== "granted") {
        return { error: "the browser was not allowed to write it. Try again, or use Save as" };
      } else if (!picked && (await this.#copies.refresh(path)) && this.#memory.has(path)) {
        return { error: "has changed on disk" };
      } else {
        await overwrite(handle, bytes);
      }
      this.#copies.setSaved(path, bytes, handle);
      return { downloaded: !handle, placeIsGuessed: picked?.placeIsGuessed ?? !handle };
    }).catch((error) => ({ error: `cannot write: ${messageOf(error)}` }));
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T>}
   */
  #inTurn(task) {
    const done = this.#lastTask.then(task);
    this.#lastTask = done.catch(() => {});
    return done;
  }
}
