/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${id}`);
  return found;
}

export const canvas = element("canvas", HTMLCanvasElement);
export const typing = element("typing", HTMLInputElement);

/** @returns {number} The canvas's pixels in one of the page's. */
export function pixelsPerCssPixel() {
  return canvas.width / Math.max(canvas.getBoundingClientRect().width, 1);
}
