/** On Apple's systems, Cmd does what Ctrl does elsewhere. */
export const hasCmd = /Mac|iPhone|iPad/.test(navigator.platform);

/**
 * @param {KeyboardEvent | MouseEvent} event
 * @returns {boolean} Whether the key for shortcuts is down. Windows reports AltGr as Ctrl with Alt.
 */
export function holdsCtrl(event) {
  return hasCmd ? event.metaKey : event.ctrlKey && !event.altKey;
}
