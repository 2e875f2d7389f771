// What the user hands to the page, by a picker or a drop. A browser that has the File System Access
// API gives handles, through which a file can be read again and written. Others give only contents.
import { isNamed } from "./errors.js";

/**
 * @typedef {object} OfferedFile
 * @property {string} path Its name, after those of any folders that it came in.
 * @property {() => Promise<File>} read
 * @property {FileSystemFileHandle} [handle]
 *
 * @typedef {object} Offer
 * @property {OfferedFile[]} files
 * @property {{ name: string, handle?: FileSystemDirectoryHandle }[]} folders Those at the top.
 */

export const imageName = /\.(png|jpe?g)$/i;
const levelName = /\.(json|jsonl|map|scen|tm[xj]|ts[xj]|t[xj]|xml|world|tiled-project|ldtkl?)$/i;
const mostFilesInFolder = 20_000;

/** @type {(name: string) => boolean} */
const isSkipped = (name) => name.startsWith(".") || name === "node_modules";
/** @type {(name: string) => boolean} A game's folder holds much that the editor has no use for. */
const isUseful = (name) => imageName.test(name) || levelName.test(name);

/**
 * @param {OfferedFile[]} files
 * @param {OfferedFile} file One from inside a folder.
 */
function addIfUseful(files, file) {
  if (isUseful(file.path) && files.push(file) > mostFilesInFolder) {
    throw new Error("The folder has more than 20,000 levels and images. Choose one inside it.");
  }
}

/**
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} path What the files' paths are to start with.
 * @param {OfferedFile[]} files It adds to these.
 * @returns {Promise<OfferedFile[]>}
 */
export async function listFolder(folder, path, files = []) {
  for await (const handle of folder.values()) {
    const inside = `${path}/${handle.name}`;
    if (isSkipped(handle.name)) continue;
    if (handle.kind === "directory") await listFolder(handle, inside, files);
    else addIfUseful(files, { path: inside, read: () => handle.getFile(), handle });
  }
  return files;
}

/**
 * The same for a folder that was dropped on a browser without handles.
 * @param {FileSystemDirectoryEntry} folder
 * @param {string} path
 * @param {OfferedFile[]} files
 */
async function listEntries(folder, path, files) {
  const reader = folder.createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const entry of batch.filter(({ name }) => !isSkipped(name))) {
      const inside = `${path}/${entry.name}`;
      if (entry.isDirectory) {
        await listEntries(/** @type {FileSystemDirectoryEntry} */ (entry), inside, files);
      } else {
        const file = /** @type {FileSystemFileEntry} */ (entry);
        addIfUseful(files, { path: inside, read: () => new Promise((resolve, reject) => file.file(resolve, reject)) });
      }
    }
  }
}

/**
 * @param {Offer} offer
 * @param {FileSystemHandle} given
 */
async function addHandle(offer, given) {
  const handle = /** @type {FileSystemFileHandle | FileSystemDirectoryHandle} */ (given);
  if (handle.kind === "file") {
    offer.files.push({ path: handle.name, read: () => handle.getFile(), handle });
  } else {
    offer.folders.push({ name: handle.name, handle });
    await listFolder(handle, handle.name, offer.files);
  }
}

/**
 * It must be called during the drop event, after which the browser empties `transfer`.
 * @param {DataTransfer} transfer
 * @returns {Promise<Offer>}
 */
export async function droppedOffer(transfer) {
  const items = [...transfer.items]
    .filter((item) => item.kind === "file")
    .map((item) => ({
      handle: isSecureContext ? item.getAsFileSystemHandle?.().catch(() => null) : null,
      entry: item.webkitGetAsEntry(),
      file: item.getAsFile(),
    }));
  /** @type {Offer} */
  const offer = { files: [], folders: [] };
  for (const { handle, entry, file } of items) {
    const given = await handle;
    if (given) {
      await addHandle(offer, given);
    } else if (entry?.isDirectory) {
      offer.folders.push({ name: entry.name });
      await listEntries(/** @type {FileSystemDirectoryEntry} */ (entry), entry.name, offer.files);
    } else if (file) {
      offer.files.push({ path: file.name, read: async () => file });
    }
  }
  return offer;
}

/**
 * @typedef {object} Choice
 * @property {boolean} [folder]
 * @property {`.${string}`[]} [extensions] With these, one such file is chosen. Without, any files.
 */

/**
 * @param {Choice} choice
 * @returns {Promise<Offer | null>}
 */
async function pickWithInput({ folder = false, extensions }) {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", multiple: !extensions, webkitdirectory: folder, accept: extensions ?? "" });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const chosen = [...(input.files ?? [])];
  const top = chosen[0]?.webkitRelativePath.split("/")[0];
  /** @type {Offer} */
  const offer = { files: [], folders: top ? [{ name: top }] : [] };
  for (const file of chosen) {
    const offered = { path: file.webkitRelativePath || file.name, read: async () => file };
    if (!top) offer.files.push(offered);
    else if (!offered.path.split("/").slice(1).some(isSkipped)) addIfUseful(offer.files, offered);
  }
  return chosen.length > 0 ? offer : null;
}

/**
 * @template T
 * @param {Promise<T>} picking
 * @returns {Promise<T | null>}
 */
export function unlessCancelled(picking) {
  return picking.catch((error) => (isNamed(error, "AbortError") ? null : Promise.reject(error)));
}

/**
 * Shows the browser's picker.
 * @param {Choice} choice
 * @returns {Promise<Offer | null>} Null if the user cancels.
 */
export async function pickOffer(choice) {
  if (!("showOpenFilePicker" in window)) return pickWithInput(choice);
  const { folder, extensions } = choice;
  const types = extensions && [{ description: extensions.join(" "), accept: { "application/x-fourcorner": extensions } }];
  const handles = await unlessCancelled(
    /** @type {Promise<FileSystemHandle[]>} */ (
      folder ? showDirectoryPicker().then((handle) => [handle]) : showOpenFilePicker({ multiple: !extensions, types })
    ),
  );
  /** @type {Offer} */
  const offer = { files: [], folders: [] };
  for (const handle of handles ?? []) await addHandle(offer, handle);
  return handles && offer;
}
