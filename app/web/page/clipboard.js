import { hasCmd } from "./modifiers.js";

/** @import { Frames } from "./frames.js" */

/**
 * The only way to copy on a page that is not served over HTTPS.
 * @param {string} text
 * @returns {boolean} Whether the browser allowed it.
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

/**
 * @param {Frames} frames
 * @param {string} text
 */
export async function writeClipboard(frames, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // This may be inside a frame, which must end before the editor is called again.
    await Promise.resolve();
    if (!copyByCommand(text)) {
      frames.act((app) => app.notify("Nothing was copied: the browser did not allow it"));
    }
  }
}

/**
 * For Paste in the menu. The browser may ask its user first.
 * @param {Frames} frames
 * @returns {Promise<string | null>}
 */
export async function readClipboard(frames) {
  try {
    return await navigator.clipboard.readText();
  } catch {
    await Promise.resolve();
    const key = hasCmd ? "Cmd+V" : "Ctrl+V";
    frames.act((app) => app.notify(`The browser keeps the clipboard from the menu. Press ${key}`));
    return null;
  }
}

/** @param {Frames} frames */
export function listenToPaste(frames) {
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    frames.act((app) => app.paste(event.clipboardData?.getData("text/plain") ?? ""));
  });
}
