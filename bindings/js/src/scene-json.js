// Writes what a game passes in as a scene file spells it.
import { refuse } from "./arguments.js";

/** @type {(point: any) => unknown} */
const asPair = (point) => (typeof point?.x === "number" ? [point.x, point.y] : point);

/** @type {Record<string, (value: any) => unknown>} */
const pointKeys = {
  start: asPair,
  goal: asPair,
  touch: (target) => (target?.width ? refuse("to touch an area, add it as a landmark and give its name") : asPair(target)),
  at: asPair,
  to: asPair,
  by: asPair,
  circle: asPair,
  polygon: (points) => points?.map?.(asPair) ?? points,
  line: (points) => points?.map?.(asPair) ?? points,
};

/**
 * A file has `[x, y]` wherever a game may give `{x, y}`.
 * @param {unknown} value
 */
export function sceneJson(value) {
  return JSON.stringify(value, function (key, member) {
    if (typeof member === "number" && !Number.isFinite(member)) refuse(`"${key}" is ${member}, but must be a finite number`);
    // A sprite has a `toJSON` of its own, so look at the member as it was before that.
    return Object.hasOwn(pointKeys, key) ? pointKeys[key]?.(this[key]) : member;
  });
}
