/** @typedef {Record<string, unknown>} Members */

const mostRecentFiles = 10;

/** @type {(value: unknown) => value is Members} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {Uint8Array | undefined} bytes
 * @returns {Members} None, if they are not a JSON object.
 */
function parse(bytes) {
  try {
    const value = JSON.parse(new TextDecoder().decode(bytes));
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

/**
 * @param {Members} stored
 * @param {Members} before
 * @param {Members} after
 * @returns {Members}
 */
function merge(stored, before, after) {
  const merged = { ...stored };
  for (const [key, value] of Object.entries(after)) {
    const [theirs, old] = [stored[key], before[key]];
    if (JSON.stringify(value) === JSON.stringify(old)) continue;
    if (Array.isArray(value) && Array.isArray(theirs)) {
      merged[key] = [...new Set([value[0], ...theirs, ...value])].slice(0, mostRecentFiles);
    } else {
      merged[key] = isObject(value) && isObject(old) ? merge(isObject(theirs) ? theirs : {}, old, value) : value;
    }
  }
  return merged;
}

/**
 * The stored preferences with only this tab's change, so that another tab's changes stay.
 * @param {Uint8Array | undefined} stored
 * @param {Uint8Array} before
 * @param {Uint8Array} after
 * @returns {Uint8Array}
 */
export function withChangedPreferences(stored, before, after) {
  return new TextEncoder().encode(JSON.stringify(merge(parse(stored), parse(before), parse(after))));
}
