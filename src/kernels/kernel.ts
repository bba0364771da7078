interface ArrayType<View> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
}

type Plan = Record<string, readonly [type: ArrayType<ArrayBufferView>, length: number]>;

/** One typed array per entry of a plan. Its `byteOffset` is the pointer that the kernel takes. */
export type Buffers<P extends Plan> = {
  [Name in keyof P]: P[Name][0]['prototype' & keyof P[Name][0]];
};

export type Kernel<Exports> = Exports & { memory: WebAssembly.Memory };

const PAGE = 65_536;
const VECTOR = 16;
const modules = new Map<string, WebAssembly.Module>();

/** A fresh instance, with memory of its own, of a kernel from `built/`. */
export function instantiate<Exports>(base64: string): Kernel<Exports> {
  let module = modules.get(base64);
  if (!module) {
    module = new WebAssembly.Module(Uint8Array.fromBase64(base64));
    modules.set(base64, module);
  }
  return new WebAssembly.Instance(module).exports as Kernel<Exports>;
}

/**
 * Lays arrays out in a kernel's memory, each aligned for SIMD, after a first page that is left to
 * the kernel's static data. A second call reuses the same bytes without clearing them, and the
 * arrays of the first must not be used again.
 */
export function layOut<P extends Plan>(memory: WebAssembly.Memory, plan: P): Buffers<P> {
  let end = PAGE;
  const placed = Object.entries(plan).map(([name, [type, length]]) => {
    const offset = end;
    end += Math.ceil((length * type.BYTES_PER_ELEMENT) / VECTOR) * VECTOR;
    return { name, type, length, offset };
  });
  const missing = end - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE));
  return Object.fromEntries(
    placed.map(({ name, type, length, offset }) => [name, new type(memory.buffer, offset, length)]),
  ) as Buffers<P>;
}
