// Refuses what JavaScript would let pass in silence, since a check could then pass by mistake.
import { FourcornerError } from "./native.js";

/** @type {(message: string) => never} */
export const refuse = (message) => {
  throw new FourcornerError("bad_argument", message);
};

/**
 * @template {object} T
 * @param {T} value
 * @param {string} name
 * @param {string[]} [keys] All that it may have.
 */
export function objectWith(value, name, keys) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) refuse(`${name} must be an object`);
  for (const key of Object.keys(value)) {
    if (keys && !keys.includes(key)) refuse(`${name} cannot have "${key}", only ${keys.join(", ")}`);
  }
  return value;
}

/**
 * WebAssembly would take `undefined`, or 0.5, for 0.
 * @param {number} value
 * @param {string} name
 */
export function wholeNumber(value, name) {
  if (value !== value >>> 0) refuse(`${name} must be a whole number, and not negative`);
  return value;
}
