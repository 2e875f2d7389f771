// Calls the C library, and passes values to and from its memory.
import load from "#compiled";

/** @import { ErrorCode } from "./api.js" */

const compiled = await load();
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class FourcornerError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "FourcornerError";
    this.code = code;
  }
}

/**
 * @param {string} name
 * @returns {(...values: (number | bigint)[]) => number}
 */
export function cFunction(name) {
  const found = compiled[`_${name}`];
  if (!found) throw new FourcornerError("internal_error", `the library has no ${name}`);
  return found;
}

const [malloc, free, errorMessage] = [cFunction("malloc"), cFunction("free"), cFunction("fourcorner_error_message")];

export const bufferTooSmall = 4;
/** @type {Record<number, ErrorCode>} */
const errorCodes = { 1: "bad_argument", 2: "no_such_id", 3: "bad_input", 5: "too_large" };

/** @param {number} error What a C function returned. */
export function throwIfFailed(error) {
  if (error !== 0) throw new FourcornerError(errorCodes[error] ?? "internal_error", textAt(errorMessage()));
}

let heap = compiled.HEAPU8;
let view = new DataView(heap.buffer);

/** Any call may grow the memory, and that leaves earlier views of it empty. Reading `buffer` is slow. */
export function memory() {
  if (heap !== compiled.HEAPU8) {
    heap = compiled.HEAPU8;
    view = new DataView(heap.buffer);
  }
  return view;
}

/** @type {(address: number, count: number) => Uint8Array} */
export const bytesAt = (address, count) => compiled.HEAPU8.slice(address, address + count);

/** @type {(address: number) => string} */
export const textAt = (address) => decoder.decode(compiled.HEAPU8.subarray(address, compiled.HEAPU8.indexOf(0, address)));

/** Memory for the arguments of one call. Small ones come from a block that is used again and again. */
const block = { size: 1 << 16, first: malloc(1 << 16), used: 0 };
/** @type {number[]} */
const large = [];

/**
 * Room that lasts until the end of `withScratch`. It is not cleared.
 * @param {number} size
 */
export function reserve(size) {
  const rounded = Math.ceil(size / 8) * 8;
  if (block.used + rounded <= block.size) return block.first + (block.used += rounded) - rounded;
  const address = malloc(rounded);
  if (address === 0) throw new FourcornerError("too_large", "there is not enough memory");
  large.push(address);
  return address;
}

/**
 * Runs `work`, and then takes back all that it reserved.
 * @template T
 * @param {() => T} work
 * @returns {T}
 */
export function withScratch(work) {
  const [used, count] = [block.used, large.length];
  try {
    return work();
  } finally {
    block.used = used;
    while (large.length > count) free(large.pop() ?? 0);
  }
}

/** @param {Uint8Array} bytes */
export function putBytes(bytes) {
  const address = reserve(bytes.length + 1);
  compiled.HEAPU8.set(bytes, address);
  compiled.HEAPU8[address + bytes.length] = 0;
  return address;
}

/** @type {(text: string) => Uint8Array} */
export const utf8 = (text) => encoder.encode(text);

/**
 * @param {string} text
 * @param {string} name What a message calls it.
 */
export function putText(text, name) {
  if (typeof text !== "string" || text.includes("\0")) throw new FourcornerError("bad_argument", `${name} must be text`);
  return putBytes(utf8(text));
}

/**
 * Writes 32-bit numbers and addresses side by side.
 * @param {number[]} words
 */
export function putWords(words) {
  const address = reserve(4 * words.length);
  words.forEach((word, index) => memory().setUint32(address + 4 * index, word, true));
  return address;
}

/** @type {(address: number) => number} */
export const wordAt = (address) => memory().getUint32(address, true);
/** @type {(address: number) => number} */
export const doubleAt = (address) => memory().getFloat64(address, true);
/** @type {(address: number) => boolean} */
export const flagAt = (address) => memory().getUint8(address) !== 0;

/**
 * Calls a function that fills a buffer, and calls it again if that was too small.
 * @param {number} itemSize
 * @param {(buffer: number, capacity: number) => number} fill
 * @param {number} countAddress Where `fill` writes how many items there are.
 */
export function fillList(itemSize, fill, countAddress) {
  const firstTry = Math.floor(block.size / 2 / itemSize);
  let buffer = reserve(firstTry * itemSize);
  let error = fill(buffer, firstTry);
  if (error === bufferTooSmall) {
    buffer = reserve(wordAt(countAddress) * itemSize);
    error = fill(buffer, wordAt(countAddress));
  }
  throwIfFailed(error);
  return buffer;
}
