// How each kind of field in a body is written to C's struct, and read from it.
import * as check from "./check.js";
import { c, words } from "./core.js";

export const MAX_SURFACE = 15;
const MAX_LINK_KIND = 31;
type Costs = Readonly<Partial<Record<number, number>>>;

export const number = {
  write(address: number, given: number | undefined, name: string): void {
    words()[address >>> 2] = check.optionalLength(given, name);
  },
  read(address: number): number {
    const value = words()[address >>> 2];
    return value === check.NO_LIMIT ? Infinity : value;
  },
};

interface BitSet {
  write(address: number, given: readonly number[] | undefined, name: string): void;
  read(address: number): number[];
}

function bitSet(item: string, most: number, byDefault: number): BitSet {
  return {
    write(address, given, name) {
      let bits = given === undefined ? byDefault : 0;
      if (given !== undefined)
        for (const bit of check.list(given, name)) bits |= 1 << check.integer(bit, item, 0, most);
      words()[address >>> 2] = bits;
    },
    read(address) {
      const all = Array.from({ length: most + 1 }, (_, bit) => bit);
      return all.filter((bit) => words()[address >>> 2] & (1 << bit));
    },
  };
}

export const surfaces = bitSet("a surface", MAX_SURFACE, 0);
export const kinds = bitSet("a kind of link", MAX_LINK_KIND, 1);

function percentages(address: number): Uint16Array {
  return new Uint16Array(c.memory.buffer, address >>> 0, MAX_SURFACE + 1);
}

export const costs = {
  write(address: number, given: Costs | undefined, name: string): void {
    const memory = words();
    for (let i = 0; i < (MAX_SURFACE + 1) / 2; i++) memory[(address >>> 2) + i] = 0;
    if (given === undefined) return;
    // The entries of a Map would go unseen.
    if (given instanceof Map) throw new TypeError(`${name} must be a plain object, not a Map`);
    check.object(given, name);
    for (const [key, cost] of Object.entries(given)) {
      const surface = check.integer(Number(key), `a surface in ${name}`, 0, MAX_SURFACE);
      percentages(address)[surface] = check.integer(cost, `${name}[${key}]`, 100, 10000);
    }
  },
  read(address: number): Costs {
    return Object.fromEntries([...percentages(address).entries()].filter(([, cost]) => cost > 100));
  },
};
