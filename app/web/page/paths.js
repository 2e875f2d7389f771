// A browser tells a page no paths, so the page makes them up. What the user opens at one time is a
// *project*, with a folder of its own under /files. page_files.cpp hides those folders from the user.

/** Room for a level to name "../../tiles.tsx" without reaching another project's files. */
const padding = "/-".repeat(12);

/** @returns {string} The folder of a new project, for the files that come in no folder. */
export function newLooseFolder() {
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
  return `/files/${id}${padding}/Levels`;
}

/**
 * @param {string} path
 * @returns {string} Such as "/files/1x9k/", or "" for a path that is in no project.
 */
export function projectOf(path) {
  return /^\/files\/[^/]+\//.exec(path)?.[0] ?? "";
}

/**
 * @param {string} text
 * @returns {string[]} The projects of all the paths in it.
 */
export function projectsNamedIn(text) {
  return text.match(/\/files\/[0-9a-z]+\//g) ?? [];
}

/** @type {(path: string) => string} */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @type {(path: string) => string} */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/"));

/**
 * @param {string} path An absolute one.
 * @returns {string} It without "." and "..".
 */
export function normalised(path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return `/${parts.join("/")}`;
}

/**
 * The candidate that ends in the most parts of `wanted`. There is none unless one has its name, and
 * none if two are equally good: the wrong tileset would give the wrong walls.
 * @param {string} wanted
 * @param {Iterable<string>} candidates
 * @returns {string | undefined}
 */
export function bestMatch(wanted, candidates) {
  /** @type {(path: string) => string[]} */
  const backwards = (path) => path.normalize().split("/").reverse();
  const parts = backwards(wanted);
  let most = 0;
  /** @type {string | undefined} */
  let best;
  for (const candidate of candidates) {
    const shared = backwards(candidate).findIndex((part, index) => part !== parts[index]);
    const score = shared < 0 ? Infinity : shared;
    if (score >= most) best = score > most ? candidate : undefined;
    most = Math.max(most, score);
  }
  return best;
}
