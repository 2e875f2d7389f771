// What Emscripten gives the library in fibers.js.

declare function addToLibrary(members: Record<string, unknown>): void;
declare const wasmTable: { get(index: number): (data: number) => undefined };
declare function stackSave(): number;
declare function stackRestore(pointer: number): void;
declare function _emscripten_stack_get_base(): number;

// And what that library adds.
declare function nextTurn(): Promise<void>;
declare const turns: { waiting: (() => void)[]; channel: MessageChannel | null };
