// The package's public names. api.d.ts describes them.
import { objectWith, refuse, wholeNumber } from "./arguments.js";
import { bytesAt, cFunction, doubleAt, fillList, flagAt, FourcornerError, putBytes, putText, putWords } from "./native.js";
import { reserve, textAt, throwIfFailed, withScratch, wordAt } from "./native.js";
import { sceneJson } from "./scene-json.js";
import { bytesOf, pointAt, pointsAt, pointSize, poseStruct, putAgent, putOpenOptions, putPoint } from "./structs.js";
import { putPoints, putRect, putRouteOptions, putShape, putStruct, reportStruct, routeStruct } from "./structs.js";

/** @import * as Api from "./api.js" */

export { FourcornerError };

/** @type {(name: string, ...values: (number | bigint)[]) => void} */
const call = (name, ...values) => throwIfFailed(cFunction(`fourcorner_${name}`)(...values));
const findRoute = cFunction("fourcorner_find_route");
const destroyScene = cFunction("fourcorner_destroy_scene");

const partKeys = ["bounds", "obstacles", "landmarks", "trips"];
const routeStatuses = [0, 1, 2, 3, 4].map((status) => textAt(cFunction("fourcorner_status_name")(status)));

/** @type {(address: number) => string[]} */
const linesAt = (address) => textAt(address).split("\n").slice(0, -1);

/** @type {FinalizationRegistry<number>} */
const forgotten = new FinalizationRegistry(destroyScene);

/** What `Scene.open` passes to the constructor. */
class Opening {
  /**
   * @param {string} path
   * @param {Api.OpenOptions} options
   */
  constructor(path, options) {
    this.path = path;
    this.options = options;
  }
}

/** @param {Api.SceneContents} contents */
function openingOf(contents) {
  objectWith(contents, "a scene's contents", [...partKeys, "version", "settings", "backdrop"]);
  return new Opening("scene", { files: { scene: sceneJson({ version: 2, ...contents }) } });
}

export const version = textAt(cFunction("fourcorner_version")());

/** @implements {Api.Scene} */
export class Scene {
  #handle = 0;

  /** @param {Api.SceneContents | Opening} [contents] */
  constructor(contents = {}) {
    const { path, options } = contents instanceof Opening ? contents : openingOf(contents);
    this.#handle = withScratch(() => {
      const made = reserve(4);
      call("open_scene", putText(path, "path"), putOpenOptions(options), made);
      return wordAt(made);
    });
    forgotten.register(this, this.#handle, this);
  }

  /** @type {typeof Api.Scene.open} */
  static open(path, options = {}) {
    return new Scene(new Opening(path, options));
  }

  /** @type {typeof Api.Scene.fromTiled} */
  static fromTiled(map, options = {}) {
    const json = /** @type {{data?: {layers?: unknown}} | undefined} */ (map)?.data ?? map;
    if (typeof json !== "object" || !json || !("layers" in json) || !("tilewidth" in json)) {
      refuse("map must be Tiled's JSON: in Phaser, pass this.cache.tilemap.get(key)");
    }
    return Scene.open("map.tmj", { ...options, files: { ...options.files, "map.tmj": json } });
  }

  get #scene() {
    if (this.#handle === 0) refuse("the scene has been freed");
    return this.#handle;
  }

  /**
   * Calls a C function on this scene. `values` makes its other arguments.
   * @param {string} name
   * @param {() => number[]} values
   */
  #call(name, values) {
    withScratch(() => call(name, this.#scene, ...values()));
  }

  /**
   * The same for one that writes a 32-bit result through its last argument.
   * @param {string} name
   * @param {() => number[]} values
   */
  #ask(name, values) {
    return withScratch(() => {
      const result = reserve(4);
      call(name, this.#scene, ...values(), result);
      return wordAt(result);
    });
  }

  /**
   * The same for one that fills a buffer. `read` takes the buffer and the number of items.
   * @template T
   * @param {string} name
   * @param {() => number[]} values
   * @param {number} itemSize
   * @param {(buffer: number, count: number) => T} read
   */
  #list(name, values, itemSize, read) {
    return withScratch(() => {
      const [given, count, fill] = [values(), reserve(4), cFunction(`fourcorner_${name}`)];
      const buffer = fillList(itemSize, (first, capacity) => fill(this.#scene, ...given, first, capacity, count), count);
      return read(buffer, wordAt(count));
    });
  }

  get warnings() {
    return linesAt(this.#ask("get_warnings", () => []));
  }

  /** @type {Api.Scene["setAgent"]} */
  setAgent(agent) {
    this.#call("set_agent", () => [putAgent(agent)]);
  }

  /** @type {Api.Scene["setBounds"]} */
  setBounds(bounds) {
    this.#call("set_bounds", () => [bounds ? putRect(bounds) : 0]);
  }

  /** @type {Api.Scene["add"]} */
  add(parts) {
    const first = this.#ask("add_json", () => [putText(sceneJson({ version: 2, ...objectWith(parts, "parts", partKeys) }), "parts")]);
    return (parts.obstacles ?? []).map((_, index) => first + index);
  }

  /** @type {Api.Scene["addObstacle"]} */
  addObstacle(obstacle) {
    return /** @type {number} */ (this.add({ obstacles: [obstacle] })[0]);
  }

  /** @type {Api.Scene["setShape"]} */
  setShape(id, shape) {
    this.#call("set_shape", () => [wholeNumber(id, "id"), putShape(shape)]);
  }

  /** @type {Api.Scene["moveObstacle"]} */
  moveObstacle(id, by) {
    this.#call("move_obstacle", () => [wholeNumber(id, "id"), putPoint(by)]);
  }

  /** @type {Api.Scene["removeObstacle"]} */
  removeObstacle(id) {
    this.#call("remove_obstacle", () => [wholeNumber(id, "id")]);
  }

  /** @type {Api.Scene["setOpen"]} */
  setOpen(id, isOpen) {
    if (typeof isOpen !== "boolean") refuse("isOpen must be true or false");
    this.#call("set_open", () => [wholeNumber(id, "id"), isOpen ? 1 : 0]);
  }

  /** @type {Api.Scene["findObstacles"]} */
  findObstacles(name) {
    return this.#list("find_obstacles", () => [putText(name, "name")], 4, (ids, length) =>
      Array.from({ length }, (_, index) => wordAt(ids + 4 * index)),
    );
  }

  /** @type {Api.Scene["findLandmarks"]} */
  findLandmarks(selector) {
    return this.#list("find_landmarks", () => [putText(selector, "selector")], pointSize, pointsAt);
  }

  /** @type {Api.Scene["route"]} */
  route(start, goal, options) {
    return withScratch(() => {
      const from = putPoint(start);
      const to = putPoint(goal);
      const asked = options ? putRouteOptions(options) : 0;
      const route = putStruct(routeStruct.size);
      const waypoints = fillList(
        pointSize,
        (buffer, capacity) => findRoute(this.#scene, from, to, asked, buffer, capacity, route),
        route + routeStruct.waypointCount,
      );
      return {
        status: /** @type {Api.RouteStatus} */ (routeStatuses[wordAt(route + routeStruct.status)]),
        waypoints: pointsAt(waypoints, wordAt(route + routeStruct.waypointCount)),
        length: doubleAt(route + routeStruct.length),
        miss: doubleAt(route + routeStruct.miss),
        steppedOut: flagAt(route + routeStruct.steppedOut),
      };
    });
  }

  /** @type {Api.Scene["bake"]} */
  bake(agent) {
    this.#call("bake", () => [putAgent(agent)]);
  }

  /** @type {Api.Scene["saveBake"]} */
  saveBake() {
    return this.#list("save_bake", () => [], 1, bytesAt);
  }

  /** @type {Api.Scene["loadBake"]} */
  loadBake(saved, agent) {
    const bytes = bytesOf(saved);
    this.#call("load_bake", () => [putAgent(agent), putBytes(bytes), bytes.length]);
  }

  /** @type {Api.Scene["check"]} */
  check(options = {}) {
    const { trips, narrow = false } = objectWith(options, "options", ["trips", "narrow"]);
    return withScratch(() => {
      const report = putStruct(reportStruct.size);
      call("check", this.#scene, putWords([12, narrow ? 1 : 0, trips ? putText(sceneJson(trips), "trips") : 0]), report);
      const lines = linesAt(wordAt(report + reportStruct.json)).map((line) => JSON.parse(line));
      return {
        passed: flagAt(report + reportStruct.passed),
        verdicts: lines.filter((line) => "ok" in line),
        findings: lines.filter((line) => !("ok" in line)),
        warnings: linesAt(wordAt(report + reportStruct.warnings)),
      };
    });
  }

  free() {
    forgotten.unregister(this);
    destroyScene(this.#handle);
    this.#handle = 0;
  }
}

/** @type {typeof Api.follow} */
export function follow(waypoints, speed, tick) {
  return withScratch(() => {
    const pose = putStruct(poseStruct.size);
    call("follow", putPoints(waypoints), waypoints.length, speed, BigInt(wholeNumber(tick, "tick")), pose);
    return {
      ...pointAt(pose + poseStruct.position),
      heading: doubleAt(pose + poseStruct.heading),
      hasArrived: flagAt(pose + poseStruct.hasArrived),
    };
  });
}
