// The types of editor.js, which Emscripten makes from app/web/*.cpp. Places are in the canvas's pixels.

export interface Point {
  x: number;
  y: number;
}

export interface FrameState {
  /** The seconds until `frame` must be called again. Null if only an event can require it. */
  sleep: number | null;
  title: string;
  /** A CSS cursor. */
  cursor: string;
  isLight: boolean;
  /** Pixels per point of the interface. */
  density: number;
  /** The top of the caret, while a field is being typed in. */
  caret: Point | null;
}

/** What the last frame showed. Tests read it, as a user reads the screen. */
export interface Inspection {
  items: (Point & { label: string; isControl: boolean; depth: number })[];
  isDrawing: boolean;
  isWorking: boolean;
  /** Where the scene's point (0, 0) is, and the pixels in one of its units. */
  origin: Point;
  zoom: number;
}

export interface Application {
  frame(width: number, height: number, pixelRatio: number): FrameState;
  /** Call it before acting on the editor between frames. The next frame then draws. */
  wakeUp(): void;
  /** Writes the recovery copy and the preferences now. Returns whether any work is unsaved. */
  keepWork(): boolean;

  /** They apply to the events that follow. */
  setModifiers(ctrl: boolean, shift: boolean): void;
  movePointer(x: number, y: number): void;
  losePointer(): void;
  /** 0 is left, 1 right and 2 middle. */
  setButton(button: number, down: boolean): void;
  turnWheel(notches: number): void;
  moveFingers(x: number, y: number, zoom: number): void;
  learnKey(code: string, legend: string): void;
  /** Returns whether the editor takes the key. */
  pressKey(code: string, key: string, repeated: boolean): boolean;
  releaseKey(code: string): void;
  releaseKeys(): void;
  type(codePoint: number): void;
  paste(text: string): void;

  /** The folder of the open scene's files, or "". */
  sceneFolder(): string;
  canTakeDrop(): boolean;
  drop(path: string): void;
  /** Does nothing unless the fragment is meant as a scene. */
  openLink(fragment: string): void;
  offerRecovery(): void;
  askForFiles(paths: string[], areNew: boolean): void;
  isAskingForFiles(): boolean;
  takeArrivals(): void;

  showError(title: string, cause: string): void;
  /** A line that shows for a few seconds. */
  notify(text: string): void;
  /** A line that shows until it is dismissed. */
  warn(text: string): void;

  inspect(): Inspection;
}

export interface Reply {
  send(value: unknown): void;
  delete(): void;
}

export type SaveOutcome = { error: string } | { downloaded: boolean; placeIsGuessed: boolean };

/** What the editor asks of the page. A promise gives null if the user cancels. */
export interface PageServices {
  /** The page's URL with no fragment. */
  address: string;
  hasCmd: boolean;
  wake(): void;
  replyWhenDone(work: Promise<unknown>, reply: Reply): void;
  forgetLink(): void;
  fetchEastAsianFont(): Promise<string | null>;
  readClipboard(): Promise<string | null>;
  writeClipboard(text: string): void;
  pickToOpen(folder: boolean): Promise<string | null>;
  /** `extensions` has commas between them, and `home` is as `sceneFolder` gives it. */
  pickToImport(extensions: string, home: string): Promise<string | null>;
  pickToSave(name: string, home: string): Promise<string | null>;
  pickMissing(folder: boolean): void;
  /** Both take away the file `outgoing` before they return. */
  save(outgoing: string, path: string): Promise<SaveOutcome>;
  download(outgoing: string): void;
}

/** The part of Emscripten's file system that the page uses. A call that fails throws. */
export interface FileSystem {
  open(path: string, flags: number | string, mode?: number): unknown;
  analyzePath(path: string): { exists: boolean };
  stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  readdir(path: string): string[];
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
}

export interface Program {
  FS: FileSystem;
  /** Returns whether the browser has WebGL 2. */
  startWebGL(canvasSelector: string): boolean;
  /** Of some files that came together, the one to open, or else their folder. */
  mainFileAmong(paths: string[]): string;
  Application: new (services: PageServices) => Application;
}

export default function createProgram(options: { wasmBinary: ArrayBuffer }): Promise<Program>;
