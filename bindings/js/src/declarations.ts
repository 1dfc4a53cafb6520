// Written by scripts/generator/generate.py, from ledge.h and description.py.

/** Why the rules say no. */
export type Refusal =
  | "outside"
  | "wall"
  | "void"
  | "out_of_reach"
  | "no_sight"
  | "buried"
  | "too_high"
  | "no_headroom"
  | "too_deep"
  | "surface"
  | "corner"
  | "unreachable"
  | "budget"
  | "filtered"
  | "not_a_move"
  | "no_room"
  | "too_far"
  | "nearest";

/** Who is asking. Lengths are in units, and `Infinity` is no limit. */
export interface Body {
  /** The headroom it needs, at least 1. Default: two cells. */
  height?: number;
  /** Where it sees and strikes from, above its feet. Default: 3/4 of its height, rounded down. */
  eye?: number;
  /** The highest rise it walks up. Default: one cell. */
  step?: number;
  /** The highest rise it jumps onto. Default: 0. */
  jump?: number;
  /** The deepest drop it takes willingly. Default: no limit. */
  drop?: number;
  /** A longer fall hurts. Default: no limit. */
  safeFall?: number;
  /** A fall this long or longer kills; at least 1. Default: no limit. */
  fatalFall?: number;
  /** The surfaces that it will not enter, besides `no_walk`. Default: none. */
  avoid?: readonly number[];
  /** How many of the two cells beside a diagonal step must be open. Default: 2. */
  openSides?: number;
  /** What a jump adds to the cost of a path. Default: 140. */
  jumpCost?: number;
  /** How many cells it covers along each side, from 1 to 16. Default: 1. */
  width?: number;
  /** 8, or 4 for a body that takes no diagonal step. Default: 8. */
  directions?: number;
  /** What a diagonal step costs, from 70 to 1000. Default: 99. */
  diagonalCost?: number;
  /** What a fall that hurts adds to the cost of a path. Default: 700. */
  hurtCost?: number;
  /** The kinds of link that it takes, each from 0 to 31. Default: kind 0 alone. */
  links?: readonly number[];
  /** By surface, the percentage of its cost that a step pays, from 100 to 10000. Default: 100. */
  costs?: Readonly<Partial<Record<number, number>>>;
}

export type FunctionName =
  | "ledge_version"
  | "ledge_status_name"
  | "ledge_map_from_heights"
  | "ledge_map_open"
  | "ledge_map_open_with"
  | "ledge_map_open_memory"
  | "ledge_map_save"
  | "ledge_map_save_memory"
  | "ledge_map_close"
  | "ledge_map_info"
  | "ledge_map_width"
  | "ledge_map_height"
  | "ledge_map_cell_size"
  | "ledge_solids"
  | "ledge_thin_boxes"
  | "ledge_map_link"
  | "ledge_body_resolve"
  | "ledge_map_placement"
  | "ledge_world_to_point"
  | "ledge_point_to_world"
  | "ledge_builder_create"
  | "ledge_builder_destroy"
  | "ledge_builder_set_ground"
  | "ledge_builder_set_surface"
  | "ledge_builder_add_box"
  | "ledge_builder_add_door"
  | "ledge_builder_add_link"
  | "ledge_builder_set_placement"
  | "ledge_builder_build"
  | "ledge_map_fork"
  | "ledge_add_box"
  | "ledge_remove_box"
  | "ledge_open_door"
  | "ledge_shut_door"
  | "ledge_set_cells"
  | "ledge_restore_cells"
  | "ledge_map_door"
  | "ledge_floor"
  | "ledge_lowest_floor"
  | "ledge_surface"
  | "ledge_floor_for"
  | "ledge_fits"
  | "ledge_nearest_fit"
  | "ledge_in_reach"
  | "ledge_sight"
  | "ledge_sight_many"
  | "ledge_ray"
  | "ledge_sight_stepped"
  | "ledge_attack"
  | "ledge_attack_wide"
  | "ledge_attack_box"
  | "ledge_attack_many"
  | "ledge_attack_many_wide"
  | "ledge_view"
  | "ledge_cover"
  | "ledge_lob"
  | "ledge_landing_name"
  | "ledge_land"
  | "ledge_step"
  | "ledge_jump"
  | "ledge_walk_line"
  | "ledge_push_line"
  | "ledge_check_route"
  | "ledge_move_to"
  | "ledge_move_name"
  | "ledge_moves"
  | "ledge_search_create"
  | "ledge_search_destroy"
  | "ledge_search_bytes"
  | "ledge_search_trim"
  | "ledge_search_work"
  | "ledge_tables_create"
  | "ledge_tables_destroy"
  | "ledge_tables_bytes"
  | "ledge_bodies_share_tables"
  | "ledge_tables_save"
  | "ledge_tables_save_memory"
  | "ledge_tables_open"
  | "ledge_tables_open_memory"
  | "ledge_route_moves"
  | "ledge_path"
  | "ledge_path_to_attack"
  | "ledge_waypoints"
  | "ledge_flood"
  | "ledge_random_floor"
  | "ledge_field_create"
  | "ledge_field_destroy"
  | "ledge_field_build"
  | "ledge_field_toward"
  | "ledge_field_away"
  | "ledge_traps"
  | "ledge_perches";

/** The size of each struct. */
export const BYTES = {
  point: 12,
  box: 32,
  link: 36,
  body: 96,
  reach: 16,
  fault: 24,
  mapOptions: 12,
  info: 80,
  solid: 12,
  placement: 48,
  door: 40,
  targets: 16,
  move: 28,
  filter: 8,
  progress: 32,
  edge: 24,
  searchOptions: 32,
  route: 16,
  floors: 8,
} as const;
