/**
 * Fetches one of the site's own files.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress] Is told how much has come so far.
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchAsset(name, onProgress) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`The server answered ${response.status} for ${name}.`);
  }
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  let bytes = 0;
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    bytes += part.value.length;
    onProgress?.(bytes);
  }
  return new Blob(parts).arrayBuffer();
}
