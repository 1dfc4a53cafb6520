// The one WebAssembly instance, its memory, and the room that a call borrows for its arguments.
import type { FunctionName } from "./declarations.js";
import { LedgeError } from "./errors.js";
import type { Filter } from "./types.js";
import base64 from "./wasm.js";

/** Structs go by address, whether C takes them by value or by pointer. */
type CFunction = (...words: (number | bigint)[]) => number;
type Exports = Record<
  FunctionName | "_initialize" | "host_filter" | "malloc" | "free",
  CFunction
> & {
  memory: WebAssembly.Memory;
};

const BAD_FILE = 8; // WASI's EBADF
const FIRST_ERROR = 64;
const ROOM_BYTES = 65536;
const SMALL_BYTES = 2048;
const MAX_DEPTH = 8; // so that filters which ask questions exhaust neither the room nor C's stack

let filter: Filter | undefined;
let filterFailure: { error: unknown } | undefined;

/** An exception must not unwind through C, so it waits until C has returned. */
function allow(x: number, y: number, z: number): boolean {
  if (filterFailure) return false;
  try {
    const allowed: unknown = filter?.({ x, y, z });
    if (typeof allowed !== "boolean") throw new TypeError("a filter must return true or false");
    return allowed;
  } catch (error) {
    filterFailure = { error };
    return false;
  }
}

/** The C library links some calls on files, of which this module has none. */
const noFiles = new Proxy({}, { get: () => () => BAD_FILE });

function instantiate(): Exports {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), {
    host: { allow },
    wasi_snapshot_preview1: noFiles,
  });
  const exports = { ...instance.exports } as unknown as Exports;
  exports._initialize();
  return exports;
}

export const c = instantiate();

let view = new Int32Array(c.memory.buffer);

/** All memory. Any call of C may grow it, which empties older views, so do not keep this one. */
export function words(): Int32Array {
  if (view.length === 0) view = new Int32Array(c.memory.buffer);
  return view;
}

export function bytesAt(address: number, count: number): Uint8Array {
  return new Uint8Array(c.memory.buffer, address >>> 0, count);
}

export function textAt(address: number): string {
  const rest = new Uint8Array(c.memory.buffer, address >>> 0);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(rest.subarray(0, rest.indexOf(0)));
}

const roomStart = c.malloc(ROOM_BYTES);
let roomTop = roomStart;
let depth = 0;
const allocations: number[] = [];

/** Memory that lasts until the current `call` ends. */
export function borrow(bytes: number): number {
  if (bytes <= SMALL_BYTES) {
    const address = roomTop;
    roomTop += (bytes + 7) & ~7;
    return address;
  }
  const address = bytes < 2 ** 31 ? c.malloc(bytes) >>> 0 : 0;
  if (address === 0) throw new LedgeError("out_of_memory");
  allocations.push(address);
  return address;
}

/** Runs work that borrows memory. It nests, since a filter or a getter may ask a question. */
export function call<T>(work: () => T): T {
  if (depth === MAX_DEPTH) throw new RangeError("filters are nested too deeply");
  const top = roomTop;
  const allocated = allocations.length;
  const outerFilter = filter;
  depth++;
  try {
    return work();
  } finally {
    depth--;
    roomTop = top;
    filter = outerFilter;
    while (allocations.length > allocated) c.free(allocations.pop() ?? 0);
  }
}

/** A `call` that changes or frees something, which an unfinished call may be using. */
export function callAlone<T>(work: () => T): T {
  if (depth > 0) throw new LedgeError("busy", "a filter cannot search, change or close anything");
  return call(work);
}

/** The C filter that asks `chosen` for the rest of this call. */
export function useFilter(chosen: Filter | undefined): number {
  if (chosen === undefined) return 0;
  if (typeof chosen !== "function") throw new TypeError("filter must be a function");
  filter = chosen;
  return c.host_filter();
}

const statusNames: (string | undefined)[] = [];

/** The name of an answer. An error is thrown, as is one that a filter left waiting. */
export function statusName(status: number, detail?: string): string {
  if (filterFailure) {
    const { error } = filterFailure;
    filterFailure = undefined;
    throw error;
  }
  const name = (statusNames[status] ??= textAt(c.ledge_status_name(status)));
  if (status >= FIRST_ERROR) throw new LedgeError(name, detail);
  return name;
}

/** For calls in which a refusal too is a failure. */
export function succeed(status: number, detail?: string): void {
  if (status !== 0) throw new LedgeError(statusName(status, detail), detail);
}
