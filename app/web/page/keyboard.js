// Keys and text. The canvas has the focus unless a field is being typed in, so that an input method
// never swallows a shortcut. Then an unseen <input> has it, and takes what is composed.
import { canvas, pixelsPerCssPixel, typing } from "./elements.js";
import { hasCmd, holdsCtrl } from "./modifiers.js";

/** @import { Application, FrameState } from "./editor.js" */
/** @import { Frames } from "./frames.js" */

/**
 * @param {Application} app
 * @param {string} text
 */
function type(app, text) {
  for (const character of text) app.type(character.codePointAt(0) ?? 0);
}

/**
 * @param {Application} app
 * @param {KeyboardEvent} event
 */
function press(app, event) {
  const isCharacter = [...event.key].length === 1;
  const usesAltGr = hasCmd ? event.altKey : event.getModifierState("AltGraph");
  // Any other chord with these belongs to the browser or the desktop.
  const isForeign = hasCmd ? event.ctrlKey : (event.altKey && !usesAltGr) || event.metaKey;
  app.setModifiers(holdsCtrl(event), event.shiftKey);
  if (isForeign) return;

  if (!usesAltGr || !isCharacter) {
    if (isCharacter && (!event.shiftKey || /^[a-z]$/i.test(event.key))) {
      app.learnKey(event.code, event.key.toLowerCase());
    }
    // A dead key starts a character, and is never a shortcut.
    if (event.key !== "Dead" && app.pressKey(event.code, event.key, event.repeat)) {
      event.preventDefault();
    }
  }
  if (isCharacter && !holdsCtrl(event)) {
    type(app, event.key);
    event.preventDefault();
  }
}

/** @param {FrameState} state */
function followCaret({ caret, density }) {
  const wanted = caret ? typing : canvas;
  if (document.activeElement === (caret ? canvas : typing)) wanted.focus({ preventScroll: true });
  if (caret) {
    const scale = pixelsPerCssPixel();
    typing.style.left = `${caret.x / scale}px`;
    typing.style.top = `${caret.y / scale}px`;
    typing.style.fontSize = `${(13 * density) / scale}px`;
  }
}

/** @param {Frames} frames */
export function listenToKeyboard(frames) {
  for (const target of /** @type {HTMLElement[]} */ ([canvas, typing])) {
    target.addEventListener("keydown", (event) => {
      // The key that starts or ends a composition may have only this old code to mark it.
      if (!event.isComposing && event.keyCode !== 229) frames.act((app) => press(app, event));
    });
    target.addEventListener("keyup", (event) =>
      frames.act((app) => {
        app.setModifiers(holdsCtrl(event), event.shiftKey);
        app.releaseKey(event.code);
      }),
    );
  }
  window.addEventListener("blur", () => frames.act((app) => app.releaseKeys()));

  const takeTyped = () => {
    frames.act((app) => type(app, typing.value));
    typing.value = "";
  };
  typing.addEventListener("compositionstart", () => typing.classList.add("composing"));
  typing.addEventListener("compositionend", () => {
    typing.classList.remove("composing");
    takeTyped();
  });
  typing.addEventListener("input", () => {
    if (!typing.classList.contains("composing")) takeTyped();
  });
  frames.listeners.push(followCaret);

  // Where the browser tells the layout, menus name the right keys before any is pressed.
  const learnLayout = async () => {
    const legends = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    frames.act((app) => legends?.forEach((legend, code) => app.learnKey(code, legend)));
  };
  window.addEventListener("focus", () => void learnLayout());
  void learnLayout();
  canvas.focus();
}
