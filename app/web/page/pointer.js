// The mouse, the wheel and the trackpad.
import { canvas, pixelsPerCssPixel } from "./elements.js";
import { hasCmd, holdsCtrl } from "./modifiers.js";

/** @import { Application } from "./editor.js" */
/** @import { Frames } from "./frames.js" */

/** The bits of a PointerEvent's `buttons`, in the editor's order: left, right, middle. */
const buttonBits = [1, 2, 4];
/** Wheel events that are no further apart than this belong to one gesture. */
const gestureMilliseconds = 250;

/**
 * A browser does not say what scrolled. But a wheel moves by whole notches, and only up or down.
 * @param {WheelEvent} event
 * @returns {number} The notches turned away from the user, or 0 if this looks like a trackpad.
 */
function notchesOf(event) {
  if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return -Math.sign(event.deltaY);
  if (event.deltaX !== 0 || !event.wheelDeltaY) return 0;
  // Chromium divides a notch's 120 by the page's zoom, or by the screen's scale.
  for (const turned of [event.wheelDeltaY, event.wheelDeltaY * devicePixelRatio]) {
    const notches = Math.round(turned / 120);
    if (notches !== 0 && Math.abs(turned - 120 * notches) < devicePixelRatio) return notches;
  }
  return 0;
}

/** @param {Frames} frames */
export function listenToPointer(frames) {
  let buttons = 0;
  /** Whether the left button went down with Ctrl on a Mac, where that is a right click. */
  let leftIsRight = false;

  /** @type {(app: Application, event: MouseEvent) => void} */
  const move = (app, event) => {
    app.setModifiers(holdsCtrl(event), event.shiftKey);
    app.movePointer(event.clientX * pixelsPerCssPixel(), event.clientY * pixelsPerCssPixel());
  };

  // A second button gives no pointerdown of its own, so every event is compared with the last.
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (!event.isPrimary) return;
    if (event.type === "pointerdown") {
      canvas.setPointerCapture(event.pointerId);
      leftIsRight = hasCmd && event.ctrlKey;
    }
    const now = leftIsRight && event.buttons & 1 ? 2 : event.buttons;
    frames.act((app) => {
      if (event.type !== "pointercancel") move(app, event);
      buttonBits.forEach((bit, button) => {
        if ((now ^ buttons) & bit) app.setButton(button, (now & bit) !== 0);
      });
    });
    buttons = now;
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(type, follow);
  }
  canvas.addEventListener("pointerleave", () => frames.act((app) => app.losePointer()));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would start the browser's own scrolling, or paste.
  for (const type of /** @type {const} */ (["mousedown", "mouseup"])) {
    canvas.addEventListener(type, (event) => {
      if (event.button === 1) event.preventDefault();
    });
  }

  let trackpadUntil = 0;
  let lastSpot = "";
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const notches = event.timeStamp < trackpadUntil ? 0 : notchesOf(event);
      if (notches === 0) trackpadUntil = event.timeStamp + gestureMilliseconds;
      frames.act((app) => {
        // A move between them would keep the editor from merging a gesture's events.
        const spot = `${event.clientX} ${event.clientY}`;
        if (spot !== lastSpot) move(app, event);
        lastSpot = spot;
        if (notches !== 0) {
          app.turnWheel(notches);
        } else if (event.ctrlKey || event.metaKey) {
          // A pinch comes as a scroll with Ctrl.
          app.moveFingers(0, 0, Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100));
        } else {
          app.moveFingers(-event.deltaX * pixelsPerCssPixel(), -event.deltaY * pixelsPerCssPixel(), 1);
        }
      });
    },
    { passive: false },
  );

  // Safari has events of its own for a pinch.
  let spread = 1;
  for (const type of /** @type {const} */ (["gesturestart", "gesturechange"])) {
    canvas.addEventListener(type, (event) => {
      event.preventDefault();
      if (type === "gesturechange") frames.act((app) => app.moveFingers(0, 0, event.scale / spread));
      spread = event.scale;
    });
  }
}
