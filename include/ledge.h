/* Ledge gives a 2D grid game server its third dimension, in integers alone. MIT licence.
 *
 * Units     x and y count cells from 0. z, ranges and bodies share one length unit, and a cell is
 *           `cell_size` units wide. Every 32-bit value is safe to pass: nothing overflows.
 * Order     Arguments go: the map, scratch, where from, where to, the body, the rest, the outputs.
 * Pointers  None may be NULL unless it is called optional. A NULL body is the default body, NULL
 *           options are the default options, and closing or destroying NULL does nothing.
 * Statuses  A refusal is a status that says why. Any call that returns one gives
 *           LEDGE_BAD_ARGUMENT for nonsense, such as a negative length, and then changes nothing.
 * Threads   A call that takes a const handle only reads it, so any number of threads may make such
 *           calls at once. A call that takes a handle without const needs it to itself.
 * Memory    Questions never allocate, except that a search grows its scratch, up to its cap.
 * Growth    A struct that begins with `size` may gain fields: start it from its _INIT macro. Fields
 *           that a program was compiled without have their defaults. Other structs never change.
 *
 * docs/rules.md defines every answer. */
#ifndef LEDGE_H
#define LEDGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(LEDGE_API)
/* The embedding build has chosen the linkage. */
#elif defined(_WIN32) && defined(LEDGE_BUILDING_SHARED)
#define LEDGE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define LEDGE_API __attribute__((visibility("default")))
#else
#define LEDGE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics --------------------------------------------------------------------------------- */

#define LEDGE_VERSION "0.2.0"

/* The LEDGE_VERSION of the library that is linked. */
LEDGE_API const char *ledge_version(void);

typedef int32_t ledge_status; /* not the enum, whose width the compiler chooses */
enum {
    LEDGE_OK = 0, /* the rules allow it */

    /* Answers: the question made sense, and the rules say no. */
    LEDGE_OUTSIDE = 1,      /* the cell is off the map */
    LEDGE_WALL = 2,         /* the cell is solid at every height */
    LEDGE_VOID = 3,         /* there is nothing to stand on */
    LEDGE_OUT_OF_REACH = 4, /* the target is too far away */
    LEDGE_NO_SIGHT = 5,     /* a solid is in the way */
    LEDGE_BURIED = 6,       /* the body is inside a solid */
    LEDGE_TOO_HIGH = 7,     /* the rise is more than the body takes */
    LEDGE_NO_HEADROOM = 8,  /* a ceiling is too low */
    LEDGE_TOO_DEEP = 9,     /* the drop is more than the body takes */
    LEDGE_SURFACE = 10,     /* the body does not enter that surface */
    LEDGE_CORNER = 11,      /* a diagonal step would cut a corner */
    LEDGE_UNREACHABLE = 12, /* it is certain that there is no way */
    LEDGE_BUDGET = 13,      /* the search ran out of its budget */
    LEDGE_FILTERED = 14,    /* the caller's filter refused the floor */
    LEDGE_NOT_A_MOVE = 15,  /* a claimed step is to no neighbour, or does not end at its z */
    LEDGE_NO_ROOM = 16,     /* the body fits on no floor nearby */
    LEDGE_TOO_FAR = 17,     /* there is no way within the search's `limit` */
    LEDGE_NEAREST = 18,     /* the route ends as near to the goal as the body can get */

    /* Errors, from LEDGE_FIRST_ERROR up: the call could not be carried out. */
    LEDGE_BAD_ARGUMENT = 64,    /* nonsense, such as a negative length */
    LEDGE_OUT_OF_MEMORY = 65,   /* an allocation failed */
    LEDGE_SCRATCH_FULL = 66,    /* the search needs more memory than its cap */
    LEDGE_TOO_LARGE = 67,       /* past one of the LEDGE_MAX_ limits */
    LEDGE_BAD_HEIGHT = 68,      /* a height to store is beyond LEDGE_MAX_HEIGHT */
    LEDGE_BAD_BOX = 69,         /* the box is empty, or not wholly on the map */
    LEDGE_TOO_MANY_SOLIDS = 70, /* a cell would have more than LEDGE_MAX_SOLIDS */
    LEDGE_NAME_TAKEN = 71,      /* a box or a shut door has that name */
    LEDGE_UNKNOWN_NAME = 72,    /* no box or door has that name */
    LEDGE_READ_ONLY = 73,       /* only an instance can change: fork the map first */
    LEDGE_SHORT_BUFFER = 74,    /* the buffer is too small; the size needed is reported */
    LEDGE_FILE_ERROR = 75,      /* the file could not be read or written; errno says why */
    LEDGE_NOT_A_MAP = 76,       /* the bytes are not a .ledge file */
    LEDGE_DAMAGED_MAP = 77,     /* the file is cut short or altered */
    LEDGE_NEWER_MAP = 78,       /* written by a later release, in a format this one lacks */
    LEDGE_BAD_LINK = 79,        /* an end is off the map, or has no floor to take its z from */
    LEDGE_STALE_TABLES = 80,    /* saved for another map or body, or by another release */
    LEDGE_DAMAGED_TABLES = 81,  /* the file is not one of tables, or is not as it was saved */

    LEDGE_FIRST_ERROR = LEDGE_BAD_ARGUMENT
};

/* The constant's name in lower case, such as "too_high", or "unknown_status". Never NULL. */
LEDGE_API const char *ledge_status_name(ledge_status status);

/* Limits. Input past one is refused. */
#define LEDGE_MAX_SIDE 32768         /* cells along one side of a map */
#define LEDGE_MAX_CELLS 268435456    /* cells in a map: 2^28 */
#define LEDGE_MAX_CELL_SIZE 1024     /* units to a cell */
#define LEDGE_MAX_HEIGHT 32000       /* stored heights run from minus this to this */
#define LEDGE_MAX_SOLIDS 127         /* separate solids in a cell, its ground included */
#define LEDGE_MAX_BOXES 65535        /* boxes added to one instance */
#define LEDGE_MAX_DOORS 16384        /* doors baked into a map */
#define LEDGE_MAX_NAME 255           /* bytes in the name of a box or door */
#define LEDGE_MAX_RADIUS 1024        /* cells, for ledge_view and ledge_nearest_fit */
#define LEDGE_MAX_APEX 65535         /* units, for ledge_lob */
#define LEDGE_MAX_WIDTH 16           /* cells along one side of a body */
#define LEDGE_MAX_LINKS 65535        /* links baked into a map */
#define LEDGE_MAX_LINK_KIND 31       /* kinds of link run from 0 to this */
#define LEDGE_MAX_LINK_COST 16777216 /* 2^24 */
#define LEDGE_MAX_THIN 1024          /* thin boxes that belong to one cell */

#define LEDGE_DEFAULT INT32_MIN  /* in place of a length: "use the default" */
#define LEDGE_NO_LIMIT INT32_MAX /* in place of a limit */

#define LEDGE_GROUND_WALL INT16_MAX /* in place of a ground height: solid at every height */
#define LEDGE_GROUND_VOID INT16_MIN /* in place of a ground height: no ground */

/* Each floor has a surface, from 0 to LEDGE_MAX_SURFACE. Those without a name are the game's. */
enum {
    LEDGE_SURFACE_PLAIN = 0,
    LEDGE_SURFACE_NO_WALK = 1,
    LEDGE_SURFACE_WATER = 2,
    LEDGE_MAX_SURFACE = 15
};

typedef struct ledge_point {
    int32_t x, y, z;
} ledge_point;

/* Solid for bottom <= z < top, over the w by h cells from (x, y). */
typedef struct ledge_box {
    int32_t x, y, w, h;
    int32_t bottom, top;
    int32_t surface; /* of its top */
    uint32_t flags;  /* LEDGE_BOX_ bits */
} ledge_box;

/* A box stops bodies, sight and shots, but for those that it passes. It must stop one of them. */
enum {
    LEDGE_BOX_SEE_THROUGH = 1,   /* a fence or a grating: it passes both sight and shots */
    LEDGE_BOX_PASSES_BODIES = 2, /* smoke passes bodies and shots */
    LEDGE_BOX_PASSES_SIGHT = 4,  /* glass */
    LEDGE_BOX_PASSES_SHOTS = 8,
    LEDGE_BOX_SIDES = 0xF0, /* the bits of LEDGE_BOX_SIDE: if any is set, the box is thin */
    LEDGE_BOX_ONE_WAY = 256 /* a thin box that stops only bodies that leave its own cell */
};

/* Makes a box thin: it fills none of its cells, and stands between each and its neighbour (dx, dy).
 * Each is from -1 to 1. A diagonal one stands only between those two cells, as a corner post. */
#define LEDGE_BOX_SIDE(dx, dy) (((uint32_t)(dx)&3U) << 4 | ((uint32_t)(dy)&3U) << 6)
#define LEDGE_BOX_SIDE_DX(flags) ((int32_t)(((flags) >> 4 & 3U) ^ 2U) - 2)
#define LEDGE_BOX_SIDE_DY(flags) ((int32_t)(((flags) >> 6 & 3U) ^ 2U) - 2)

/* A baked way between two points: stairs, a ladder or a portal. */
typedef struct ledge_link {
    ledge_point from, to; /* a z of LEDGE_DEFAULT is the cell's lowest floor as baked */
    int32_t kind;         /* 0 to LEDGE_MAX_LINK_KIND */
    int32_t cost;   /* 1 to LEDGE_MAX_LINK_COST. LEDGE_DEFAULT: as over open ground, at least 70 */
    uint32_t flags; /* LEDGE_LINK_ bits */
} ledge_link;
enum { LEDGE_LINK_BOTH_WAYS = 1 };

/* Who is asking. One map serves every body. LEDGE_DEFAULT in a signed field gives its default. */
typedef struct ledge_body {
    uint32_t size;
    int32_t height;     /* the headroom it needs, at least 1. Default: two cells */
    int32_t eye;        /* where it sees and strikes from, above its feet. 3/4 of `height` */
    int32_t step;       /* the highest rise it walks up. One cell */
    int32_t jump;       /* the highest rise it jumps onto. 0 */
    int32_t drop;       /* the deepest drop it takes of its own will. No limit */
    int32_t safe_fall;  /* a longer fall hurts. No limit */
    int32_t fatal_fall; /* a fall this long or longer kills; at least 1. No limit */
    uint32_t avoid;     /* bit s is set for each surface s that it will not enter. None */
    int32_t open_sides; /* how many of the cells beside a diagonal step must be open, 0 to 2. 2 */
    int32_t jump_cost;  /* what a jump adds to the cost of a path. 140 */
    int32_t width;      /* the cells along each side of its footprint, to LEDGE_MAX_WIDTH. 1 */
    int32_t directions; /* 8, or 4 for a body that takes no diagonal step. 8 */
    int32_t diagonal_cost; /* of a diagonal step, from 70 to 1000. 99 */
    int32_t hurt_cost;     /* what a fall that hurts adds to the cost of a path. 700 */
    uint32_t links;        /* bit k is set for each kind k of link that it takes. Kind 0 alone */
    uint16_t
        costs[LEDGE_MAX_SURFACE + 1]; /* by surface, a percentage from 100 to 10000. 0 is 100 */
} ledge_body;
#define LEDGE_BODY_INIT                                                                            \
    {                                                                                              \
        sizeof(ledge_body), LEDGE_DEFAULT, LEDGE_DEFAULT, LEDGE_DEFAULT, LEDGE_DEFAULT,            \
            LEDGE_DEFAULT, LEDGE_DEFAULT, LEDGE_DEFAULT, 0, LEDGE_DEFAULT, LEDGE_DEFAULT,          \
            LEDGE_DEFAULT, LEDGE_DEFAULT, LEDGE_DEFAULT, LEDGE_DEFAULT, 1, {                       \
            0                                                                                      \
        }                                                                                          \
    }

/* How far an attack carries, in units. */
typedef struct ledge_reach {
    int32_t shape;    /* LEDGE_SPHERE, LEDGE_CYLINDER or LEDGE_SQUARE */
    int32_t range;    /* at least 0 */
    int32_t up, down; /* LEDGE_DEFAULT is `range`, and is the only value that a sphere takes */
} ledge_reach;
enum {
    LEDGE_SPHERE = 0,
    LEDGE_CYLINDER = 1,
    LEDGE_SQUARE = 2 /* a diagonal counts as one cell: the shape for melee */
};
#define LEDGE_REACH_INIT(shape, range)                                                             \
    { (shape), (range), LEDGE_DEFAULT, LEDGE_DEFAULT }

/* ---- Maps ----------------------------------------------------------------------------------- */

/* A baked map, which never changes, or an instance of one. Every question works on both.
 * Each call that makes a handle sets *out to NULL when it fails. */
typedef struct ledge_map ledge_map;

/* Where and why a map could not be opened or built. */
typedef struct ledge_fault {
    const char *cause; /* a static English phrase; never NULL after a failure */
    int64_t offset;    /* the byte of the file, or -1 */
    int32_t x, y;      /* the cell, or -1 */
} ledge_fault;

typedef struct ledge_map_options {
    uint32_t size;
    uint32_t flags;     /* LEDGE_MAP_ bits. None of them changes any answer */
    ledge_fault *fault; /* optional: filled in on failure */
} ledge_map_options;
enum {
    LEDGE_MAP_LEAN = 1,   /* at most 3 bytes a cell, not 6, for slower sight */
    LEDGE_MAP_NO_SIMD = 2 /* use the scalar code, whatever the CPU has */
};
#define LEDGE_MAP_OPTIONS_INIT                                                                     \
    { sizeof(ledge_map_options), 0, NULL }

/* Copies heights[y * width + x]. INT16_MAX is a wall and INT16_MIN a void.
 * Errors: LEDGE_TOO_LARGE, LEDGE_BAD_HEIGHT, LEDGE_OUT_OF_MEMORY. */
LEDGE_API ledge_status ledge_map_from_heights(const int16_t *heights, int32_t width, int32_t height,
                                              int32_t cell_size, ledge_map **out);

/* Opens a .ledge file, checking all of it, so an untrusted one is safe. The file or the bytes are
 * not needed afterwards. Errors: LEDGE_FILE_ERROR, LEDGE_NOT_A_MAP, LEDGE_DAMAGED_MAP,
 * LEDGE_NEWER_MAP, LEDGE_OUT_OF_MEMORY. */
LEDGE_API ledge_status ledge_map_open(const char *path, ledge_map **out);
LEDGE_API ledge_status ledge_map_open_with(const char *path, const ledge_map_options *options,
                                           ledge_map **out);
LEDGE_API ledge_status ledge_map_open_memory(const void *bytes, size_t size,
                                             const ledge_map_options *options, ledge_map **out);

/* Writes the baked map, without what an instance has changed. The new file takes the place of an
 * old one only once it is whole. Errors: LEDGE_FILE_ERROR, LEDGE_OUT_OF_MEMORY. */
LEDGE_API ledge_status ledge_map_save(const ledge_map *map, const char *path);

/* The same bytes, into memory. Sets *size, and gives LEDGE_SHORT_BUFFER if that is more than
 * `capacity`; `bytes` is optional when `capacity` is 0. */
LEDGE_API ledge_status ledge_map_save_memory(const ledge_map *map, void *bytes, size_t capacity,
                                             size_t *size);

/* Closes a map or an instance, in any order: instances outlive the map that they came from. */
LEDGE_API void ledge_map_close(ledge_map *map);

typedef struct ledge_info {
    uint32_t size;
    int32_t width, height, cell_size;
    int32_t min, max; /* the lowest and the highest floor; 0 when there is none */
    int64_t floors;   /* how many floors there are */
    int64_t
        layered;   /* how many baked cells have air under a solid, or a box that passes something */
    uint64_t hash; /* of the baked content: a client and a server can compare theirs */
    int64_t bytes; /* of memory held by this handle; an instance counts only its own */
    int32_t doors; /* how many doors are baked in */
    int32_t simd;  /* 1 if sight runs on a SIMD kernel */
    int32_t links; /* how many links are baked in */
    int32_t version; /* of the file format that it is saved in: the lowest that holds it */
    int64_t thin;    /* how many thin boxes stand, counted by the cell */
} ledge_info;
#define LEDGE_INFO_INIT                                                                            \
    { sizeof(ledge_info), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }

/* Describes the map as it stands. This visits every cell. */
LEDGE_API ledge_status ledge_map_info(const ledge_map *map, ledge_info *info);

/* The size of the map. Unlike ledge_map_info, these take no time. */
LEDGE_API int32_t ledge_map_width(const ledge_map *map);
LEDGE_API int32_t ledge_map_height(const ledge_map *map);
LEDGE_API int32_t ledge_map_cell_size(const ledge_map *map);

/* One solid of a cell. The ground's `bottom` is INT32_MIN, and a wall's `top` is INT32_MAX. */
typedef struct ledge_solid {
    int32_t bottom, top, surface;
} ledge_solid;
enum { LEDGE_STOPS_BODIES = 0, LEDGE_STOPS_SIGHT = 1, LEDGE_STOPS_SHOTS = 2 };

/* Lists a cell's solids from the bottom up: those that stop bodies, whose tops are its floors, or
 * those that stop sight or shots, whose surface is 0. A void has none. Refusal: LEDGE_OUTSIDE. */
LEDGE_API ledge_status ledge_solids(const ledge_map *map, int32_t x, int32_t y, int32_t stops,
                                    ledge_solid solids[LEDGE_MAX_SOLIDS], size_t *count);

/* Lists the thin boxes that stand in a cell, shut doors and added boxes among them, each cut to
 * that one cell. A border's other boxes belong to the cell across it. Baked ones that are exactly
 * alike have become one. Sets *count, and gives LEDGE_SHORT_BUFFER if that is more than
 * `capacity`; `boxes` is optional when `capacity` is 0. Refusal: LEDGE_OUTSIDE. */
LEDGE_API ledge_status ledge_thin_boxes(const ledge_map *map, int32_t x, int32_t y,
                                        ledge_box *boxes, size_t capacity, size_t *count);

/* The link of that number, from 0 to ledge_info's `links` less one, with its defaults filled in. */
LEDGE_API ledge_status ledge_map_link(const ledge_map *map, int32_t index, ledge_link *link);

/* Writes `body` to *out, which starts from LEDGE_BODY_INIT, with this map's defaults filled in. */
LEDGE_API ledge_status ledge_body_resolve(const ledge_map *map, const ledge_body *body,
                                          ledge_body *out);

/* ---- The map's place in the editor's world --------------------------------------------------- */

#define LEDGE_WORLD_ONE 1000000 /* world positions count millionths of the editor's unit */

/* A map without a placement of its own has its origin at 0, cells one unit wide and axes 1, 2, 3.
 * Origins and the cell width are at most 2^44 in magnitude. */
typedef struct ledge_placement {
    int64_t origin[3];  /* the world position of the outer corner of cell (0, 0), at z = 0 */
    int64_t cell_width; /* a cell's width in the world, at least 1 */
    int32_t axes[3];    /* the world axis, 1 to 3, of the map's x, y and z; negative if reversed */
    int32_t reserved;   /* 0 */
} ledge_placement;

LEDGE_API void ledge_map_placement(const ledge_map *map, ledge_placement *placement);

/* The cell that holds a world position, with its height rounded to the nearest unit.
 * Refusal: LEDGE_OUTSIDE, also when z would not fit in 32 bits. */
LEDGE_API ledge_status ledge_world_to_point(const ledge_map *map, const int64_t world[3],
                                            ledge_point *point);

/* The world position of the centre of a cell, at height z.
 * Refusal: LEDGE_OUTSIDE, also when z times the cell width passes 2^61. */
LEDGE_API ledge_status ledge_point_to_world(const ledge_map *map, ledge_point point,
                                            int64_t world[3]);

/* ---- Building a map ------------------------------------------------------------------------- */

typedef struct ledge_builder ledge_builder;

/* Starts a map in which every cell is a void. Errors: LEDGE_TOO_LARGE, LEDGE_OUT_OF_MEMORY. */
LEDGE_API ledge_status ledge_builder_create(int32_t width, int32_t height, int32_t cell_size,
                                            ledge_builder **out);
LEDGE_API void ledge_builder_destroy(ledge_builder *builder);

/* Sets the ground of `count` cells of one row, from (x, y) on, to heights, LEDGE_GROUND_WALL or
 * LEDGE_GROUND_VOID. Fails with LEDGE_OUTSIDE or LEDGE_BAD_HEIGHT. */
LEDGE_API ledge_status ledge_builder_set_ground(ledge_builder *builder, int32_t x, int32_t y,
                                                const int16_t *heights, size_t count);

/* Paints the ground of a cell. Paint on a wall or a void is lost. Fails with LEDGE_OUTSIDE. */
LEDGE_API ledge_status ledge_builder_set_surface(ledge_builder *builder, int32_t x, int32_t y,
                                                 int32_t surface);

/* Adds an obstacle, a bridge or a storey. Errors: LEDGE_BAD_BOX, LEDGE_BAD_HEIGHT,
 * LEDGE_OUT_OF_MEMORY. */
LEDGE_API ledge_status ledge_builder_add_box(ledge_builder *builder, const ledge_box *box);

/* Adds a box that each instance can open by name. It is shut in the map and in each new instance.
 * Errors: those of ledge_add_box, with LEDGE_TOO_LARGE past LEDGE_MAX_DOORS. */
LEDGE_API ledge_status ledge_builder_add_door(ledge_builder *builder, const char *name,
                                              const ledge_box *box);

/* Errors: LEDGE_BAD_LINK, LEDGE_BAD_HEIGHT, LEDGE_TOO_LARGE past LEDGE_MAX_LINKS, and
 * LEDGE_OUT_OF_MEMORY. */
LEDGE_API ledge_status ledge_builder_add_link(ledge_builder *builder, const ledge_link *link);

LEDGE_API ledge_status ledge_builder_set_placement(ledge_builder *builder,
                                                   const ledge_placement *placement);

/* Makes a map of what has been built so far. Errors: LEDGE_TOO_MANY_SOLIDS, LEDGE_BAD_LINK and
 * LEDGE_TOO_LARGE past LEDGE_MAX_THIN, with the cell in the options' fault; LEDGE_OUT_OF_MEMORY. */
LEDGE_API ledge_status ledge_builder_build(const ledge_builder *builder,
                                           const ledge_map_options *options, ledge_map **out);

/* ---- Instances, boxes and doors ------------------------------------------------------------- */

/* Makes an instance: a map with doors and boxes of its own, which shares all the terrain. It takes
 * under 4 KiB, whatever the map's size. Forking an instance copies its changes as well.
 * Changing an instance concerns no other: threads that use the map or other instances run on. */
LEDGE_API ledge_status ledge_map_fork(const ledge_map *map, ledge_map **out);

/* Adds a box under a name of 1 to LEDGE_MAX_NAME bytes, which is copied. Every question sees it at
 * once. Errors: LEDGE_READ_ONLY, LEDGE_BAD_BOX, LEDGE_BAD_HEIGHT, LEDGE_NAME_TAKEN (by a box or a
 * shut door), LEDGE_TOO_LARGE, LEDGE_TOO_MANY_SOLIDS, LEDGE_OUT_OF_MEMORY. */
LEDGE_API ledge_status ledge_add_box(ledge_map *instance, const char *name, const ledge_box *box);

/* Removes an added box, or opens a shut door. Errors: LEDGE_READ_ONLY, LEDGE_UNKNOWN_NAME,
 * LEDGE_OUT_OF_MEMORY, and LEDGE_TOO_MANY_SOLIDS if the box is all that holds a cell's solids
 * together within the limit. */
LEDGE_API ledge_status ledge_remove_box(ledge_map *instance, const char *name);

/* Opens or shuts a baked door; it is no error if it is so already. Errors: those of
 * ledge_remove_box, and LEDGE_NAME_TAKEN if an added box has the name of the door to shut. */
LEDGE_API ledge_status ledge_open_door(ledge_map *instance, const char *name);
LEDGE_API ledge_status ledge_shut_door(ledge_map *instance, const char *name);

/* Gives w by h cells a new ground, which is a height, LEDGE_GROUND_WALL or LEDGE_GROUND_VOID, in
 * place of their baked ground and boxes. Thin boxes, doors and added boxes stay. Errors:
 * LEDGE_READ_ONLY, LEDGE_BAD_BOX, LEDGE_BAD_HEIGHT, LEDGE_TOO_MANY_SOLIDS, LEDGE_OUT_OF_MEMORY. */
LEDGE_API ledge_status ledge_set_cells(ledge_map *instance, int32_t x, int32_t y, int32_t w,
                                       int32_t h, int32_t ground, int32_t surface);

/* Brings back what was baked in those cells. Errors: as ledge_set_cells. */
LEDGE_API ledge_status ledge_restore_cells(ledge_map *instance, int32_t x, int32_t y, int32_t w,
                                           int32_t h);

typedef struct ledge_door {
    const char *name; /* lives as long as the handle that was asked */
    ledge_box box;
    int32_t open; /* 1 or 0 */
} ledge_door;

/* The baked door of that number, from 0 to ledge_info's `doors` less one. */
LEDGE_API ledge_status ledge_map_door(const ledge_map *map, int32_t index, ledge_door *door);

/* ---- Standing ------------------------------------------------------------------------------- */

/* Sets point->z to the top of the highest solid that starts at or below it: what a point in the air
 * lands on, or the top of the solid that it is sunk in.
 * Refusals, which leave the point alone: LEDGE_OUTSIDE, LEDGE_WALL, LEDGE_VOID. */
LEDGE_API ledge_status ledge_floor(const ledge_map *map, ledge_point *point);

/* The same for a character that has no z yet: sets point->z to the cell's lowest floor. */
LEDGE_API ledge_status ledge_lowest_floor(const ledge_map *map, ledge_point *point);

/* The surface of the floor that ledge_floor gives, with the same refusals. */
LEDGE_API ledge_status ledge_surface(const ledge_map *map, ledge_point point, int32_t *surface);

/* Those three for a body of any width, which rests on the highest thing beneath its footprint. A z
 * of LEDGE_DEFAULT asks for the lowest floor. `surface` is optional. */
LEDGE_API ledge_status ledge_floor_for(const ledge_map *map, ledge_point *point,
                                       const ledge_body *body, int32_t *surface);

/* Whether a body with its feet exactly there is clear of all solids, and of the optional `extra`,
 * such as a gate that is about to close. Refusals: LEDGE_OUTSIDE, LEDGE_WALL, LEDGE_BURIED (its
 * feet are in a solid), LEDGE_NO_HEADROOM, and LEDGE_VOID (nothing is below it). */
LEDGE_API ledge_status ledge_fits(const ledge_map *map, ledge_point feet, const ledge_body *body,
                                  const ledge_box *extra);

/* The floor nearest to `point`, in 3D, where the body fits and whose surface it does not shun,
 * within `radius` cells. Ties go to the lowest y, x and z. From a point in the air it crosses no
 * wall; `point` may also be inside the terrain, or off the map. Refusal: LEDGE_NO_ROOM. */
LEDGE_API ledge_status ledge_nearest_fit(const ledge_map *map, ledge_point point,
                                         const ledge_body *body, int32_t radius,
                                         ledge_point *floor);

/* ---- Fighting ------------------------------------------------------------------------------- */

/* LEDGE_OK or LEDGE_OUT_OF_REACH. It takes only the cell size from the map, and no square root. */
LEDGE_API ledge_status ledge_in_reach(const ledge_map *map, ledge_point from, ledge_point to,
                                      const ledge_reach *reach);

/* True if no solid meets the segment between the centres of two cells, each at its own z. Grazing
 * a top is clear, and a point off the map or in a solid gives false. Exact, and the same both ways.
 * Time is at most linear in the cells crossed. */
LEDGE_API bool ledge_sight(const ledge_map *map, ledge_point eye, ledge_point target);

/* Sets clear[i] to 1 or 0, as ledge_sight would, in less time a pair. */
LEDGE_API void ledge_sight_many(const ledge_map *map, const ledge_point *eyes,
                                const ledge_point *targets, size_t count, uint8_t *clear);

/* ledge_sight with its reason: LEDGE_OUTSIDE or LEDGE_NO_SIGHT. With the latter, the optional *hit
 * is the first blocking cell, and the height, rounded down, at which the ray meets its solid. */
LEDGE_API ledge_status ledge_ray(const ledge_map *map, ledge_point eye, ledge_point target,
                                 ledge_point *hit);

/* The classic walk in 24.7 fixed point, for agreeing with a client that mirrors it. It can slip
 * past corners, is not symmetric, and is no faster. Answers as ledge_ray does. */
LEDGE_API ledge_status ledge_sight_stepped(const ledge_map *map, ledge_point eye,
                                           ledge_point target, ledge_point *hit);

/* Whether a body standing at `from` can hit one standing at `to`: in reach from feet to feet, and
 * with a line for the shot from eye to eye, or as the upper one stoops or leans over an edge.
 * `target_eye` is the target's own eye, or LEDGE_DEFAULT for a like body. Refusals, in order:
 * LEDGE_OUTSIDE, LEDGE_OUT_OF_REACH, and LEDGE_NO_SIGHT, with the optional *hit as in ledge_ray,
 * for the line from eye to eye. It is quicker without `hit`. */
LEDGE_API ledge_status ledge_attack(const ledge_map *map, ledge_point from, ledge_point to,
                                    const ledge_body *body, const ledge_reach *reach,
                                    int32_t target_eye, ledge_point *hit);

/* The same on a target of any width. An attack runs between the two bodies' nearest cells. */
LEDGE_API ledge_status ledge_attack_wide(const ledge_map *map, ledge_point from, ledge_point to,
                                         const ledge_body *body, const ledge_reach *reach,
                                         int32_t target_eye, int32_t target_width,
                                         ledge_point *hit);

/* Whether a body can hit an added box or a shut door, which does not hide itself: whether one of
 * its cells is in reach, at the box's height nearest the feet, and can be shot at any height.
 * The optional *hit is a point struck in the nearest such cell, or with LEDGE_NO_SIGHT what hides
 * the nearest cell. Refusals: those of ledge_attack. Error: LEDGE_UNKNOWN_NAME. */
LEDGE_API ledge_status ledge_attack_box(const ledge_map *map, ledge_point from, const char *name,
                                        const ledge_body *body, const ledge_reach *reach,
                                        ledge_point *hit);

/* The game's own array of characters, read where it lies. */
typedef struct ledge_targets {
    const ledge_point *feet; /* of the first character */
    const int32_t *eyes;     /* optional: the eye height of the first character */
    size_t stride;           /* bytes from one character to the next, for both; 0 if packed */
    size_t count;
} ledge_targets;

/* Filters characters for an area spell or for aggro: writes the index of each one that ledge_attack
 * would allow, in order, to `hits`, which has room for them all. `target_eye` serves where there
 * are no `eyes`. For a blast, give a body whose eye is 0. Refusal: LEDGE_OUTSIDE, for `from`. */
LEDGE_API ledge_status ledge_attack_many(const ledge_map *map, ledge_point from,
                                         const ledge_targets *targets, const ledge_body *body,
                                         const ledge_reach *reach, int32_t target_eye, size_t *hits,
                                         size_t *count);

/* The same on targets of any one width. */
LEDGE_API ledge_status ledge_attack_many_wide(const ledge_map *map, ledge_point from,
                                              const ledge_targets *targets, const ledge_body *body,
                                              const ledge_reach *reach, int32_t target_eye,
                                              int32_t target_width, size_t *hits, size_t *count);

/* Every floor within `radius` cells that has sight from `eye` to `target_eye` above it
 * (LEDGE_DEFAULT: the default body's eye), ordered by y, x and z. Sets *count to how many there
 * are; if that is more than `capacity`, writes the first of them and gives LEDGE_SHORT_BUFFER.
 * `floors` is optional when `capacity` is 0, and past *count it may be overwritten.
 * Refusal: LEDGE_OUTSIDE. Error: LEDGE_TOO_LARGE. */
LEDGE_API ledge_status ledge_view(const ledge_map *map, ledge_point eye, int32_t radius,
                                  int32_t target_eye, ledge_point *floors, size_t capacity,
                                  size_t *count);

/* How much of a body standing at `feet` is in cover from `eye`: how many of the heights from its
 * feet to its `height` less one cannot be shot. Refusal: LEDGE_OUTSIDE. */
LEDGE_API ledge_status ledge_cover(const ledge_map *map, ledge_point eye, ledge_point feet,
                                   const ledge_body *body, int32_t *hidden);

/* A shot on the parabola that passes `apex` units above the middle of the straight line. Answers as
 * ledge_ray does, but heeds what stops shots. Error: LEDGE_TOO_LARGE. */
LEDGE_API ledge_status ledge_lob(const ledge_map *map, ledge_point from, ledge_point to,
                                 int32_t apex, ledge_point *hit);

/* ---- Moving --------------------------------------------------------------------------------- */

enum { LEDGE_LANDING_SAFE = 0, LEDGE_LANDING_HURT = 1, LEDGE_LANDING_FATAL = 2 };

/* "safe", "hurt", "fatal" or "unknown_landing". Never NULL. */
LEDGE_API const char *ledge_landing_name(int32_t landing);

/* Where a move leaves a body. After a refusal that is where it stood, so `at` is always fit to
 * keep: the start's floor, or the start itself if that was refused. */
typedef struct ledge_move {
    ledge_point at;
    int32_t surface; /* of the floor at `at` */
    int32_t fall;    /* its longest fall, that from a start in mid-air included, or 0 */
    int32_t landing; /* a LEDGE_LANDING_ value */
    int32_t measure; /* the number behind a refusal, or 0: how deep it is BURIED, the rise that is
                        TOO_HIGH, the headroom that there is, the drop that is TOO_DEEP, the SURFACE
                        shunned, or how many sides of the CORNER are open */
} ledge_move;

/* Lets a body fall from where it is to its floor, as when a hatch has opened under it. Every move
 * begins so, and ends there with LEDGE_OK if that fall is fatal. Refusals: those of ledge_floor,
 * and LEDGE_BURIED. */
LEDGE_API ledge_status ledge_land(const ledge_map *map, ledge_point at, const ledge_body *body,
                                  ledge_move *move);

/* Puts `from` on its floor, and steps to the neighbour (dx, dy), each from -1 to 1 and not both 0.
 * Refusals: those of ledge_floor, LEDGE_BURIED, LEDGE_TOO_HIGH, LEDGE_NO_HEADROOM, LEDGE_TOO_DEEP,
 * LEDGE_SURFACE, LEDGE_CORNER. A fatal fall is no refusal: look at the landing. */
LEDGE_API ledge_status ledge_step(const ledge_map *map, ledge_point from, int32_t dx, int32_t dy,
                                  const ledge_body *body, ledge_move *move);

/* Takes the highest jump in that direction that is allowed; with none, answers as ledge_step. */
LEDGE_API ledge_status ledge_jump(const ledge_map *map, ledge_point from, int32_t dx, int32_t dy,
                                  const ledge_body *body, ledge_move *move);

/* Lets the game refuse more floors, such as occupied ones. `allow` is asked about floors that a
 * move would end on, never the start or a corner's sides, in no set order and perhaps repeatedly.
 * It must keep to its answers during the call, and not change the map or use the same search. */
typedef struct ledge_filter {
    bool (*allow)(void *context, ledge_point floor);
    void *context;
} ledge_filter;

/* How far a body got. `move` says where it ends, with its longest fall on the way. */
typedef struct ledge_progress {
    ledge_move move;
    int32_t steps; /* how many it took, which is also the index of the one refused */
} ledge_progress;

/* Steps along the straight line toward the cell (x, y), which may be off the map: a charge or a
 * blink. Gives the refusal that stopped it, LEDGE_FILTERED included, or LEDGE_OK if it arrived or a
 * fall killed it. `filter` is optional. Whatever the answer, the body ends at progress->move.at. */
LEDGE_API ledge_status ledge_walk_line(const ledge_map *map, ledge_point from, int32_t x, int32_t y,
                                       const ledge_body *body, const ledge_filter *filter,
                                       ledge_progress *progress);

/* The same line against the body's will: a knock-back. `drop` and `avoid` do not hold it back, and
 * it ends, with LEDGE_OK, where it lands after a fall of more than its `step`, or after a slide
 * down a steep face. */
LEDGE_API ledge_status ledge_push_line(const ledge_map *map, ledge_point from, int32_t x, int32_t y,
                                       const ledge_body *body, const ledge_filter *filter,
                                       ledge_progress *progress);

/* Checks a route that a client claims: each point must be where a step, a jump or a link from the
 * one before ends. A z of LEDGE_DEFAULT, from a client that knows no heights, takes the step, or
 * else the jump, or else a link. Gives the refusal of the first illegal step, whose index is
 * progress->steps: those of ledge_step, LEDGE_FILTERED, or LEDGE_NOT_A_MOVE, as is any step after a
 * fatal fall. */
LEDGE_API ledge_status ledge_check_route(const ledge_map *map, ledge_point from,
                                         const ledge_point *steps, size_t count,
                                         const ledge_body *body, const ledge_filter *filter,
                                         ledge_progress *progress);

/* Takes a route's next move, whichever kind it is: ledge_check_route for the one point `to`. If the
 * map has changed since the route was found, the refusal says how. */
LEDGE_API ledge_status ledge_move_to(const ledge_map *map, ledge_point from, ledge_point to,
                                     const ledge_body *body, const ledge_filter *filter,
                                     ledge_move *move);

enum { LEDGE_MOVE_STEP = 0, LEDGE_MOVE_JUMP = 1, LEDGE_MOVE_LINK = 2 };

/* "step", "jump", "link" or "unknown_move". Never NULL. */
LEDGE_API const char *ledge_move_name(int32_t kind);

/* One of the moves that paths are made of. */
typedef struct ledge_edge {
    ledge_point end;
    int32_t kind; /* a LEDGE_MOVE_ value */
    int64_t cost;
} ledge_edge;

/* Lists every move that a search would try from the floor of `from`, for a search or a tool of your
 * own. Sets *count, and gives LEDGE_SHORT_BUFFER if that is more than `capacity`; `moves` is
 * optional when `capacity` is 0. Refusals: those of ledge_land. */
LEDGE_API ledge_status ledge_moves(const ledge_map *map, ledge_point from, const ledge_body *body,
                                   ledge_edge *moves, size_t capacity, size_t *count);

/* ---- Searching ------------------------------------------------------------------------------ */

enum { LEDGE_COST_STRAIGHT = 70, LEDGE_COST_DIAGONAL = 99 };

/* Scratch for searches on any map: keep one a thread. It starts small, and grows with the searches
 * to at most `max_bytes` (0: no cap). A search that needs more gives LEDGE_SCRATCH_FULL, and any
 * can give LEDGE_OUT_OF_MEMORY. The lists that searches return lie in it, until its next use. */
typedef struct ledge_search ledge_search;
LEDGE_API ledge_status ledge_search_create(size_t max_bytes, ledge_search **out);
LEDGE_API void ledge_search_destroy(ledge_search *search);

/* How much memory the scratch holds now. */
LEDGE_API size_t ledge_search_bytes(const ledge_search *search);

/* Gives back all of that memory if it is more than `keep_bytes`, as after one huge search. */
LEDGE_API void ledge_search_trim(ledge_search *search, size_t keep_bytes);

/* How much work the last search did, in the units of a budget. */
LEDGE_API int64_t ledge_search_work(const ledge_search *search);

/* Optional tables that make paths faster for one kind of body, and change no cost. They are only
 * read, so threads share them; they serve the baked map and all its instances, whatever boxes come
 * and go, and may outlive them. `bytes_per_cell` caps their size: 0 is 8, and more can be faster.
 * A search for another map, or for a body that moves differently, gives LEDGE_BAD_ARGUMENT. */
typedef struct ledge_tables ledge_tables;
LEDGE_API ledge_status ledge_tables_create(const ledge_map *map, const ledge_body *body,
                                           int32_t bytes_per_cell, ledge_tables **out);
LEDGE_API void ledge_tables_destroy(ledge_tables *tables);
LEDGE_API size_t ledge_tables_bytes(const ledge_tables *tables);

/* Whether tables made for one of two bodies serve the other too. False if either makes no sense. */
LEDGE_API bool ledge_bodies_share_tables(const ledge_map *map, const ledge_body *a,
                                         const ledge_body *b);

/* Saves tables, so that the next start need not make them again. These work as those
 * for maps do. */
LEDGE_API ledge_status ledge_tables_save(const ledge_tables *tables, const char *path);
LEDGE_API ledge_status ledge_tables_save_memory(const ledge_tables *tables, void *bytes,
                                                size_t capacity, size_t *size);

/* Opens tables that this release saved for that map and body. After LEDGE_STALE_TABLES or
 * LEDGE_DAMAGED_TABLES, make them again. Other errors: LEDGE_FILE_ERROR, LEDGE_OUT_OF_MEMORY. */
LEDGE_API ledge_status ledge_tables_open(const ledge_map *map, const ledge_body *body,
                                         const char *path, ledge_tables **out);
LEDGE_API ledge_status ledge_tables_open_memory(const ledge_map *map, const ledge_body *body,
                                                const void *bytes, size_t size, ledge_tables **out);

typedef struct ledge_search_options {
    uint32_t size;
    int32_t budget;             /* the most work to do, in about one unit a floor; LEDGE_NO_LIMIT */
    const ledge_tables *tables; /* optional */
    const ledge_filter *filter; /* optional */
    /* Only paths heed the rest. */
    int32_t limit;        /* the most that a path may cost; LEDGE_NO_LIMIT */
    int32_t target_width; /* for ledge_path_to_attack; 1 */
    uint64_t flags;       /* LEDGE_SEARCH_ bits */
} ledge_search_options;
enum { LEDGE_SEARCH_NEAREST = 1 }; /* where there is no way, go as near as the body can get */
#define LEDGE_SEARCH_OPTIONS_INIT                                                                  \
    { sizeof(ledge_search_options), LEDGE_NO_LIMIT, NULL, NULL, LEDGE_NO_LIMIT, 1, 0 }

typedef struct ledge_route {
    const ledge_point *steps; /* the floor after each move, so without the start */
    size_t count;
    int64_t cost;
} ledge_route;

/* A LEDGE_MOVE_ value for each step of the route that the search last gave. */
LEDGE_API const uint8_t *ledge_route_moves(const ledge_search *search);

/* A cheapest chain of moves from `from` to the floor of `to`, with no fatal fall in it.
 * Refusals: those of ledge_land for `from`, then those of ledge_floor for `to`; LEDGE_UNREACHABLE,
 * or with a `limit` LEDGE_TOO_FAR; and LEDGE_BUDGET, with a route that leads toward the goal. With
 * LEDGE_SEARCH_NEAREST, LEDGE_NEAREST and a route take the place of all but the first and the last.
 * After any other refusal the route is empty. */
LEDGE_API ledge_status ledge_path(const ledge_map *map, ledge_search *search, ledge_point from,
                                  ledge_point to, const ledge_body *body,
                                  const ledge_search_options *options, ledge_route *route);

/* The same, to any floor from which ledge_attack on `to` is allowed. `to` is taken as given. */
LEDGE_API ledge_status ledge_path_to_attack(const ledge_map *map, ledge_search *search,
                                            ledge_point from, ledge_point to,
                                            const ledge_body *body, const ledge_reach *reach,
                                            int32_t target_eye, const ledge_search_options *options,
                                            ledge_route *route);

/* Thins a route to few waypoints, the last step among them. From each to the next, ledge_walk_line
 * arrives alive and at no greater cost, or else they are joined by one move. `waypoints`
 * has room for `count` points, and may be `steps`. Refusals: those of ledge_check_route. */
LEDGE_API ledge_status ledge_waypoints(const ledge_map *map, ledge_point from,
                                       const ledge_point *steps, size_t count,
                                       const ledge_body *body, const ledge_filter *filter,
                                       ledge_point *waypoints, size_t *waypoint_count);

typedef struct ledge_floors {
    const ledge_point *points; /* ordered by y, x and z */
    size_t count;
} ledge_floors;

/* Every floor that costs at most `limit`, or LEDGE_NO_LIMIT, to get to, the start included.
 * Refusals, with an empty list: those of ledge_path for `from`, and LEDGE_BUDGET. */
LEDGE_API ledge_status ledge_flood(const ledge_map *map, ledge_search *search, ledge_point from,
                                   const ledge_body *body, int32_t limit,
                                   const ledge_search_options *options, ledge_floors *floors);

/* One floor of that flood, each as likely, and the same for a seed on every machine. */
LEDGE_API ledge_status ledge_random_floor(const ledge_map *map, ledge_search *search,
                                          ledge_point from, const ledge_body *body, int32_t limit,
                                          uint64_t seed, const ledge_search_options *options,
                                          ledge_point *floor);

/* The way to one target from every floor around it: built once, and read by any number of monsters
 * and threads. It grows as a search's scratch does, and is a snapshot that needs no map to read. */
typedef struct ledge_field ledge_field;
LEDGE_API ledge_status ledge_field_create(size_t max_bytes, ledge_field **out);
LEDGE_API void ledge_field_destroy(ledge_field *field);

/* Fills the field with the floors from which the floor of `to` costs at most `limit`.
 * Refusals: those of ledge_floor, and LEDGE_BUDGET, which keeps the nearest floors. Any other
 * failure but LEDGE_BAD_ARGUMENT leaves the field empty. */
LEDGE_API ledge_status ledge_field_build(const ledge_map *map, ledge_search *search, ledge_point to,
                                         const ledge_body *body, int32_t limit,
                                         const ledge_search_options *options, ledge_field *field);

/* The next floor on a cheapest way from the floor `from` to the target, or `from` at the target,
 * and the optional cost of the whole way. Refusal: LEDGE_UNREACHABLE, if it is not in the field. */
LEDGE_API ledge_status ledge_field_toward(const ledge_field *field, ledge_point from,
                                          ledge_point *next, int64_t *cost);

/* For fleeing: the first move from the floor `from` of the chain that leads furthest from the
 * target, with no fall that hurts or that cannot be climbed back; or `from` itself if no move
 * gains. Refusal: as ledge_field_toward. */
LEDGE_API ledge_status ledge_field_away(const ledge_field *field, ledge_point from,
                                        ledge_point *next);

/* ---- Audits --------------------------------------------------------------------------------- */

/* The floors that a body can get to from `from`, and from which it cannot get back.
 * Refusals: as ledge_flood. */
LEDGE_API ledge_status ledge_traps(const ledge_map *map, ledge_search *search, ledge_point from,
                                   const ledge_body *body, const ledge_search_options *options,
                                   ledge_floors *floors);

/* The floors that `player` can get to from `from`, and that `monster` cannot attack from any floor
 * that it can get to from there. Tables in the options go unused. Refusals: as ledge_flood. */
LEDGE_API ledge_status ledge_perches(const ledge_map *map, ledge_search *search, ledge_point from,
                                     const ledge_body *player, const ledge_body *monster,
                                     const ledge_reach *reach, const ledge_search_options *options,
                                     ledge_floors *floors);

#ifdef __cplusplus
}
#endif
#endif
