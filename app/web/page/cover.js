// The screen that covers the editor while it loads, and when it cannot run.
import { element } from "./elements.js";

const cover = element("cover", HTMLElement);
const title = element("cover-title", HTMLElement);
const text = element("cover-text", HTMLElement);
const progress = element("cover-progress", HTMLProgressElement);
const reload = element("cover-reload", HTMLButtonElement);
reload.addEventListener("click", () => location.reload());

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  progress.value = share;
  text.textContent = share < 1 ? `Loading… ${Math.floor(share * 100)}%` : "Starting…";
}

export function uncover() {
  cover.hidden = true;
}

/**
 * @param {string} heading
 * @param {string} advice
 */
export function showFailure(heading, advice) {
  title.textContent = heading;
  text.textContent = advice;
  progress.hidden = true;
  reload.hidden = cover.hidden = false;
}
