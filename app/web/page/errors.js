/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {unknown} error
 * @param {string} name
 * @returns {boolean}
 */
export function isNamed(error, name) {
  return error instanceof DOMException && error.name === name;
}
