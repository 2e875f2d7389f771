// The JavaScript half of jobs_web.cpp, as an Emscripten library. Each function is copied into the
// program as text, so it can use only what its `__deps` list.
addToLibrary({
  // Turns are given one at a time, each in a task of its own, so that input and frames come between.
  $nextTurn__postset: "var turns = { waiting: [], channel: null };",
  /** @returns {Promise<void>} */
  $nextTurn: () =>
    new Promise((resolve) => {
      if (!turns.channel) {
        const channel = (turns.channel = new MessageChannel());
        channel.port1.onmessage = () => {
          turns.waiting.shift()?.();
          if (turns.waiting.length > 0) channel.port2.postMessage(null);
        };
      }
      if (turns.waiting.push(resolve) === 1) turns.channel.port2.postMessage(null);
    }),

  fourcorner_call_later__deps: ["$nextTurn", "$wasmTable"],
  /** @type {(entry: number, data: number) => void} */
  fourcorner_call_later: (entry, data) => {
    void nextTurn().then(() => wasmTable.get(entry)(data));
  },

  // The browser switches the machine's stack. The one that C++ keeps in memory is switched here.
  fourcorner_start_fiber__deps: ["$wasmTable", "$stackSave", "$stackRestore", "emscripten_stack_get_base"],
  /** @type {(entry: number, data: number, stackTop: number) => void} */
  fourcorner_start_fiber: (entry, data, stackTop) => {
    const run = wasmTable.get(entry);
    const outer = stackSave();
    stackRestore(stackTop);
    const ended = (WebAssembly.promising?.(run) ?? run)(data);
    stackRestore(outer);
    void ended?.then(() => stackRestore(_emscripten_stack_get_base()));
  },

  fourcorner_suspend_fiber__deps: ["$nextTurn", "$stackSave", "$stackRestore", "emscripten_stack_get_base"],
  fourcorner_suspend_fiber__postset: `_fourcorner_suspend_fiber =
    WebAssembly.Suspending ? new WebAssembly.Suspending(_fourcorner_suspend_fiber) : () => {};`,
  /** @returns {Promise<void>} */
  fourcorner_suspend_fiber: () => {
    const own = stackSave();
    stackRestore(_emscripten_stack_get_base());
    return nextTurn().then(() => stackRestore(own));
  },
});
