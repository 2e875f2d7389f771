// Locks between tabs, on folders of the store. The browser releases them when a tab closes or crashes.

/** A page that is not served over HTTPS has none. It must then take every other tab to be open. */
const hasLocks = "locks" in navigator;

/**
 * Takes a lock, and holds it until the function that this gives is called.
 * @param {string} folder
 * @param {LockOptions} [options]
 * @returns {Promise<(() => void) | undefined>} Nothing if the options gave up on it.
 */
export function lock(folder, options = {}) {
  if (!hasLocks) return Promise.resolve(options.ifAvailable ? undefined : () => {});
  return new Promise((resolve) => {
    navigator.locks
      .request(`fourcorner ${folder}`, options, (held) =>
        held ? new Promise((release) => resolve(() => release(null))) : resolve(undefined),
      )
      .catch(() => resolve(undefined));
  });
}
