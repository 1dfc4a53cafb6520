// What searches use besides a map: scratch memory, tables and fields.
import * as check from "./check.js";
import { borrow, c, call, callAlone, useFilter } from "./core.js";
import { BYTES } from "./declarations.js";
import { Handle, Resource, create } from "./handle.js";
import type { LedgeMap } from "./map.js";
import * as read from "./read.js";
import type { Answer, AttackOptions, Body, Filter, Point } from "./types.js";
import * as write from "./write.js";

/** Scratch with a cap of its own. Searches that are given none share one without a cap. */
export class Search extends Handle {
  /** A search that needs more than `maxBytes` throws `scratch_full`. 0 is no cap. */
  constructor(maxBytes = 0) {
    const cap = check.integer(maxBytes, "maxBytes", 0);
    const address = call(() => create((out) => c.ledge_search_create(cap, out)));
    super(new Resource("Search", address, c.ledge_search_destroy));
  }

  get bytes(): number {
    return c.ledge_search_bytes(Handle.address(this, "Search")) >>> 0;
  }

  /** How much work the last search did, in the units of a budget. */
  get work(): number {
    const work: unknown = c.ledge_search_work(Handle.address(this, "Search")); // a bigint
    return Number(work);
  }

  /** Gives back all its memory if that is more than `keepBytes`, as after one huge search. */
  trim(keepBytes = 0): void {
    const keep = check.integer(keepBytes, "keepBytes", 0);
    callAlone(() => c.ledge_search_trim(Handle.address(this, "Search"), keep));
  }
}

/** Makes paths faster for one kind of body, on a map and all its instances. */
export class Tables extends Handle {
  /**
   * Makes tables of at most `source` bytes a cell: 0 is 8, and more can be faster. Or opens the
   * bytes that `save` gave, which throws `stale_tables` if they are for another map or body.
   */
  constructor(map: LedgeMap, body?: Body, source: number | ArrayBuffer | ArrayBufferView = 0) {
    const make = (out: number): number => {
      const owner = [Handle.address(map, "LedgeMap"), write.body(body)];
      if (typeof source === "number")
        return c.ledge_tables_create(...owner, check.integer(source, "bytesPerCell", 0), out);
      const { address, count } = write.file(source);
      return c.ledge_tables_open_memory(...owner, address, count, out);
    };
    const address = call(() => create(make));
    super(new Resource("Tables", address, c.ledge_tables_destroy));
  }

  /** The bytes of a file, so that the next start need not make the tables again. */
  save(): Uint8Array {
    const tables = Handle.address(this, "Tables");
    return call(() => read.file((...buffer) => c.ledge_tables_save_memory(tables, ...buffer)));
  }

  get bytes(): number {
    return c.ledge_tables_bytes(Handle.address(this, "Tables")) >>> 0;
  }
}

export interface SearchOptions {
  body?: Body;
  /** The most work to do, in about one unit a floor. */
  budget?: number;
  tables?: Tables;
  filter?: Filter;
  search?: Search;
}

export interface PathOptions extends SearchOptions {
  /** The most that the path may cost. Past it, the answer is `too_far`. */
  limit?: number;
  /** Where there is no way, the answer is `nearest`, with a route as near as the body can get. */
  nearest?: boolean;
}

export type AttackSearchOptions = PathOptions & AttackOptions;

const searchKeys = ["body", "budget", "tables", "filter", "search"] as const;
/** @internal */
export const checkSearch = check.keysOf<SearchOptions>("options", ...searchKeys);
const pathKeys = [...searchKeys, "limit", "nearest"] as const;
/** @internal */
export const checkPath = check.keysOf<PathOptions>("options", ...pathKeys);
/** @internal */
export const checkAttackSearch = check.keysOf<AttackSearchOptions>(
  "options",
  ...pathKeys,
  "targetEye",
  "targetWidth",
);

let sharedSearch: Search | undefined;

/** @internal The addresses that every search of the core takes. */
export function searchArguments(options: AttackSearchOptions): [scratch: number, settings: number] {
  const { budget = Infinity, tables, filter, search = (sharedSearch ??= new Search()) } = options;
  const { limit = Infinity, targetWidth = 1, nearest } = options;
  const settings = write.struct(
    BYTES.searchOptions,
    check.limit(budget, "budget"),
    tables === undefined ? 0 : Handle.address(tables, "Tables"),
    useFilter(filter),
    check.limit(limit, "limit"),
    check.integer(targetWidth, "targetWidth"),
    check.flag(nearest, "nearest"),
    0,
  );
  return [Handle.address(search, "Search"), settings];
}

/** The way to one target from every floor around it, for any number of monsters. */
export class Field extends Handle {
  /** A field that needs more than `maxBytes` throws `scratch_full`. 0 is no cap. */
  constructor(maxBytes = 0) {
    const cap = check.integer(maxBytes, "maxBytes", 0);
    const address = call(() => create((out) => c.ledge_field_create(cap, out)));
    super(new Resource("Field", address, c.ledge_field_destroy));
  }

  get #field(): number {
    return Handle.address(this, "Field");
  }

  /** Fills it with the floors from which the floor of `to` costs at most `limit`. */
  build(map: LedgeMap, to: Point, limit: number, options: SearchOptions = {}): Answer {
    return callAlone(() => {
      checkSearch(options);
      const [scratch, settings] = searchArguments(options);
      const question = [
        write.point(to, "to"),
        write.body(options.body),
        check.limit(limit, "limit"),
      ];
      const source = Handle.address(map, "LedgeMap");
      return read.answer(c.ledge_field_build(source, scratch, ...question, settings, this.#field));
    });
  }

  /** The next floor on a cheapest way to the target, and the cost of the whole way. */
  toward(from: Point): Answer<{ at: Point; cost: number }> {
    return call(() => {
      const [next, cost] = [borrow(12), borrow(8)];
      const status = c.ledge_field_toward(this.#field, write.point(from, "from"), next, cost);
      return read.answerWith(status, () => ({ at: read.point(next), cost: read.int64(cost) }));
    });
  }

  /** For fleeing: the first move of the chain that leads furthest from the target. */
  away(from: Point): Answer<{ at: Point }> {
    return call(() => {
      const next = borrow(12);
      return read.place(c.ledge_field_away(this.#field, write.point(from, "from"), next), next);
    });
  }
}
