/** A place. Phaser's vectors, pointers and sprites are all points. y points down. */
export interface Point {
  x: number;
  y: number;
}
export type PointLike = Point | readonly [number, number];

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** As a scene file has it. */
export type Shape =
  | Rect
  | { polygon: readonly PointLike[] }
  | { line: readonly PointLike[]; radius?: number }
  | { circle: PointLike; radius: number };

/** With `needs` it is a door. */
export type Obstacle = Shape & { name?: string; needs?: readonly string[]; spends?: boolean; within?: number; door_group?: number };

/** It never turns. `height` defaults to `width`, and a round agent with unequal sides is a capsule. */
export interface Agent {
  shape: "box" | "round";
  width: number;
  height?: number;
}

/** As a scene file has it, such as `{name: "key", at: [60, 200], gives: ["key"]}`. */
export interface Landmark {
  name: string;
  [key: string]: unknown;
}

/** As a scene file has it. A string is a selector, such as the name of one of a level's objects. */
export interface Trip {
  name?: string;
  start: PointLike | string;
  goal?: PointLike | string;
  touch?: PointLike | string;
  expect?: "reached" | "blocked" | "always";
  agent?: Agent;
  [key: string]: unknown;
}

export interface SceneParts {
  bounds?: Rect;
  obstacles?: readonly Obstacle[];
  landmarks?: readonly Landmark[];
  trips?: readonly Trip[];
}

/** A scene file that has no `source`. Its `version` may be left out. */
export interface SceneContents extends SceneParts {
  version?: 1 | 2;
  settings?: { agent?: Agent; [key: string]: unknown };
  backdrop?: unknown;
}

export interface OpenOptions {
  /** Rules for what is solid, as for `--solid`. With none, the layer that is named for walls is. */
  solid?: readonly string[];
  /** Which level of a project to open, as for `--level`. */
  level?: string;
  /** Files by their paths: as text, as bytes or as parsed JSON. A browser can read no others. */
  files?: Record<string, string | Uint8Array | ArrayBuffer | object>;
}

export type RouteStatus = "reached" | "collides" | "unreachable" | "goal_blocked" | "start_blocked";

export interface RouteOptions {
  /** The scene's, if it is left out. */
  agent?: Agent;
  /** `shortest`, if it is left out. */
  router?: "classic" | "refined" | "shortest";
  /** For `classic` and `refined`. */
  dots?: number;
}

export interface Route {
  /** An `unreachable` or `goal_blocked` route ends as near to the goal as the agent can get. */
  status: RouteStatus;
  waypoints: Point[];
  length: number;
  /** How far from the goal it ends. */
  miss: number;
  /** The start was too near a wall, so the first leg is a step to where the agent fits. */
  steppedOut: boolean;
}

export interface Pose extends Point {
  /** Degrees clockwise from up. */
  heading: number;
  hasArrived: boolean;
}

export interface CheckOptions {
  /** In place of the scene's own. */
  trips?: readonly Trip[];
  /** As for `--narrow`. */
  narrow?: boolean;
}

/** A line of `fourcorner check --json`. */
export interface Verdict {
  trip: number;
  name?: string;
  ok: boolean;
  status: RouteStatus | "no_match" | "soft_lock" | "undecided";
  max_offset: number | null;
  /** Why it is not ok. */
  message?: string;
  [key: string]: unknown;
}

export interface Report {
  /** There is at least one verdict, every one is ok, and every level could be read. */
  passed: boolean;
  verdicts: Verdict[];
  /** The other lines of `fourcorner check --json`: each has a `pocket` or a `narrow`. */
  findings: Record<string, unknown>[];
  warnings: string[];
}

export type ErrorCode = "bad_argument" | "no_such_id" | "bad_input" | "too_large" | "internal_error";

export class FourcornerError extends Error {
  constructor(code: ErrorCode, message: string);
  readonly code: ErrorCode;
}

/** Obstacles, landmarks and trips, with what the router has learned about them. */
export class Scene {
  /** With no contents, it is empty. To read a file, use `Scene.open`. */
  constructor(contents?: SceneContents);
  /** Opens a scene file, a Tiled or LDtk level, or a Moving AI map. */
  static open(path: string, options?: OpenOptions): Scene;
  /** From a Tiled map in JSON, or from what Phaser's `cache.tilemap.get(key)` gives for one. */
  static fromTiled(map: object, options?: OpenOptions): Scene;

  /** What was doubtful in the scene's input. */
  readonly warnings: string[];

  /** Sets the agent for every route, bake and trip that names none. */
  setAgent(agent: Agent): void;
  /** The agent stays inside the bounds. */
  setBounds(bounds: Rect | null): void;
  /** Returns the ids of the obstacles that were added. */
  add(parts: SceneParts): number[];
  /** Returns its id. */
  addObstacle(obstacle: Obstacle): number;
  setShape(id: number, shape: Shape): void;
  moveObstacle(id: number, by: PointLike): void;
  removeObstacle(id: number): void;
  /** Lets routes through an obstacle, or stops them again. Checks take no notice of it. */
  setOpen(id: number, isOpen: boolean): void;
  /** The ids of the obstacles that have this name. */
  findObstacles(name: string): number[];
  /** The centres of the landmarks that a selector matches, such as an object's name or class. */
  findLandmarks(selector: string): Point[];

  /** A goal that cannot be reached is no error, so look at the route's `status`. */
  route(start: PointLike, goal: PointLike, options?: RouteOptions): Route;

  /** Makes `shortest` much faster for one agent, until the obstacles or the bounds change. */
  bake(agent?: Agent): void;
  saveBake(): Uint8Array;
  /** Throws if the bake is damaged, or is for other obstacles or another agent. */
  loadBake(bytes: Uint8Array | ArrayBuffer, agent?: Agent): void;

  /** Does what `fourcorner check` does, doors and keys included. */
  check(options?: CheckOptions): Report;

  /** Frees its memory now. Otherwise that happens some time after the scene is last used. */
  free(): void;
}

/** Where an agent is after `tick` ticks of walking `speed` units a tick. */
export function follow(waypoints: readonly PointLike[], speed: number, tick: number): Pose;

/** Such as "1.0.0". */
export const version: string;
