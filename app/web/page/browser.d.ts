// What some browsers have, and TypeScript's own library does not yet describe.

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface WheelEvent {
  wheelDeltaY?: number;
}

interface HTMLElementEventMap {
  gesturestart: Event & { scale: number };
  gesturechange: Event & { scale: number };
}

declare namespace WebAssembly {
  const promising:
    | ((run: (data: number) => undefined) => (data: number) => Promise<void>)
    | undefined;
}

/** For tests. */
declare var inspectEditor: (() => import("./editor.js").Inspection) | undefined;
