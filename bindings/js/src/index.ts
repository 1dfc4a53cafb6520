import { c, textAt } from "./core.js";

export { Builder } from "./builder.js";
export { LedgeError } from "./errors.js";
export { LedgeMap } from "./map.js";
export type { AttackManyOptions } from "./questions.js";
export { Field, Search, Tables } from "./search.js";
export type { AttackSearchOptions, PathOptions, SearchOptions } from "./search.js";
export * from "./types.js";

/** The version of the core. */
export const version: string = textAt(c.ledge_version());
