import { canvas } from "./elements.js";

/** @import { Application, FrameState } from "./editor.js" */

/** Runs the editor's frames, and only when it has something to do. */
export class Frames {
  /** @type {((state: FrameState) => void)[]} Each is called after every frame. */
  listeners = [];
  /** @type {Application | undefined} */
  #app;
  #isRequested = false;
  #timer = 0;

  /** @param {Application} app */
  start(app) {
    this.#app = app;
    const observer = new ResizeObserver(([entry]) => {
      if (entry) this.#resize(entry);
    });
    const hasExactSize = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(canvas, { box: hasExactSize ? "device-pixel-content-box" : "content-box" });
    // A move to another screen may change the pixels and not the size.
    const followRatio = () => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener("change", followRatio, { once: true });
      this.#resize();
    };
    followRatio();
  }

  /** The editor is not called again. */
  stop() {
    this.#app = undefined;
  }

  request() {
    if (this.#isRequested) return;
    this.#isRequested = true;
    requestAnimationFrame(() => {
      this.#isRequested = false;
      this.#run();
    });
  }

  /**
   * Acts on the editor between frames, and then draws it.
   * @param {(app: Application) => void} action
   */
  act(action) {
    if (!this.#app) return;
    this.#app.wakeUp();
    action(this.#app);
    this.request();
  }

  /**
   * Gives the canvas one pixel for each of the screen's, so that nothing is ever resampled.
   * @param {ResizeObserverEntry} [entry]
   */
  #resize(entry) {
    const box = canvas.getBoundingClientRect();
    const exact = entry?.devicePixelContentBoxSize?.[0];
    // The exact size says which way the browser rounded. It is wrong where a ratio is emulated.
    /** @type {(size: number, told: number | undefined) => number} */
    const pixels = (size, told) => {
      const expected = size * devicePixelRatio;
      return Math.max(told && Math.abs(told - expected) <= 1 ? told : Math.round(expected), 1);
    };
    canvas.width = pixels(box.width, exact?.inlineSize);
    canvas.height = pixels(box.height, exact?.blockSize);
    // A resize clears the canvas, so it is drawn at once.
    this.#app?.wakeUp();
    this.#run();
  }

  #run() {
    if (!this.#app) return;
    clearTimeout(this.#timer);
    const state = this.#app.frame(canvas.width, canvas.height, devicePixelRatio);
    if (document.title !== state.title) document.title = state.title;
    canvas.style.cursor = state.cursor;
    document.documentElement.classList.toggle("light", state.isLight);
    for (const listener of this.listeners) listener(state);
    if (state.sleep === 0) {
      this.request();
    } else if (state.sleep !== null) {
      this.#timer = window.setTimeout(() => this.request(), state.sleep * 1000);
    }
  }
}
