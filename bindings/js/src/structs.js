// The structs of fourcorner.h, as they are laid out in WebAssembly. Each `put` returns an address.
import { objectWith, refuse, wholeNumber } from "./arguments.js";
import { doubleAt, memory, putBytes, putText, putWords, reserve, utf8 } from "./native.js";

/** @import { Agent, OpenOptions, Point, PointLike, Rect, RouteOptions, Shape } from "./api.js" */

export const pointSize = 16;

/** Offsets of the members that are read back. */
export const routeStruct = { size: 32, status: 4, length: 8, miss: 16, waypointCount: 24, steppedOut: 28 };
export const poseStruct = { size: 32, hasArrived: 4, position: 8, heading: 24 };
export const reportStruct = { size: 20, json: 8, warnings: 12, passed: 16 };

/**
 * Room for a struct that begins with its size.
 * @param {number} size
 */
export function putStruct(size) {
  const address = reserve(size);
  memory().setUint32(address, size, true);
  return address;
}

/**
 * @param {number} address
 * @param {unknown} value
 * @param {string} name
 */
function setNumber(address, value, name) {
  if (typeof value !== "number") refuse(`${name} must be a number`);
  memory().setFloat64(address, value, true);
}

/**
 * @param {number} address
 * @param {any} point
 */
function setPoint(address, point) {
  setNumber(address, point?.x ?? point?.[0], "a point's x");
  setNumber(address + 8, point?.y ?? point?.[1], "a point's y");
}

/** @param {PointLike} point */
export function putPoint(point) {
  const address = reserve(pointSize);
  setPoint(address, point);
  return address;
}

/** @param {readonly PointLike[]} points */
export function putPoints(points) {
  if (!Array.isArray(points)) refuse("the points must be an array");
  const address = reserve(pointSize * points.length);
  for (let i = 0; i < points.length; ++i) setPoint(address + pointSize * i, points[i]);
  return address;
}

/** @type {(address: number) => Point} */
export const pointAt = (address) => ({ x: doubleAt(address), y: doubleAt(address + 8) });

/**
 * @param {number} address
 * @param {number} count
 */
export function pointsAt(address, count) {
  const points = [];
  for (let i = 0; i < count; ++i) points.push(pointAt(address + pointSize * i));
  return points;
}

/** @param {Rect} rect */
export function putRect(rect, address = reserve(32)) {
  setPoint(address, rect);
  setNumber(address + 16, rect.width, "a rectangle's width");
  setNumber(address + 24, rect.height, "a rectangle's height");
  return address;
}

/**
 * The place of `name` in a list whose order is that of the C constants.
 * @param {string[]} names
 * @param {string} name
 * @param {string} what
 */
function constantFor(names, name, what) {
  if (!names.includes(name)) refuse(`${what} must be one of ${names.join(", ")}`);
  return names.indexOf(name);
}

const agentKeys = ["shape", "width", "height"];
const agentShapes = ["box", "round"];
const routeKeys = ["agent", "router", "dots"];
const routers = ["classic", "refined", "shortest"];

/** @param {Agent | undefined} agent */
export function putAgent(agent) {
  if (agent === undefined) return 0;
  objectWith(agent, "agent", agentKeys);
  const address = reserve(24);
  memory().setInt32(address, constantFor(agentShapes, agent.shape, "agent.shape"), true);
  setNumber(address + 8, agent.width, "agent.width");
  setNumber(address + 16, agent.height ?? agent.width, "agent.height");
  return address;
}

/** @param {Shape} shape */
export function putShape(shape) {
  objectWith(shape, "shape");
  const address = putStruct(56);
  /** @type {(kind: number, points: readonly PointLike[], radius: number) => void} */
  const fill = (kind, points, radius) => {
    const first = putPoints(points);
    memory().setInt32(address + 4, kind, true);
    setNumber(address + 40, radius, "radius");
    memory().setUint32(address + 48, first, true);
    memory().setUint32(address + 52, points.length, true);
  };
  if ("polygon" in shape) fill(1, shape.polygon, 0);
  else if ("line" in shape) fill(2, shape.line, shape.radius ?? 0);
  else if ("circle" in shape) fill(3, [shape.circle], shape.radius);
  else {
    fill(0, [], 0);
    putRect(shape, address + 8);
  }
  return address;
}

/** @param {RouteOptions} options */
export function putRouteOptions(options) {
  const { agent, router = "shortest", dots = 50 } = objectWith(options, "options", routeKeys);
  return putWords([16, constantFor(routers, router, "router"), putAgent(agent), wholeNumber(dots, "dots")]);
}

/** @param {OpenOptions} options */
export function putOpenOptions(options) {
  const { solid = [], level, files = {} } = objectWith(options, "options", ["solid", "level", "files"]);
  if (!Array.isArray(solid)) refuse("solid must be an array of rules");
  const rules = putWords(solid.map((rule) => putText(rule, "a rule")));
  const entries = Object.entries(files).flatMap(([path, contents]) => {
    const bytes = bytesOf(contents);
    return [putText(path, "a path"), putBytes(bytes), bytes.length];
  });
  return putWords([24, solid.length, rules, level ? putText(level, "level") : 0, putWords(entries), entries.length / 3]);
}

/** @param {string | Uint8Array | ArrayBuffer | object} contents */
export function bytesOf(contents) {
  if (contents instanceof Uint8Array) return contents;
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents);
  return utf8(typeof contents === "string" ? contents : JSON.stringify(contents));
}
