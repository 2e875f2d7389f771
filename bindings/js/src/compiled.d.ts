/** The C library, as Emscripten compiles it. Each function has its C name after an underscore. */
export interface Compiled {
  [name: `_${string}`]: (...values: (number | bigint)[]) => number;
  HEAPU8: Uint8Array;
}

export default function load(): Promise<Compiled>;
