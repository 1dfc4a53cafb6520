/* Written by scripts/generator/generate.py, from ledge.h and description.py. */
#include "ledge.h"

const char *ledge_version(void) {
    return LEDGE_VERSION;
}

const char *ledge_status_name(ledge_status status) {
    switch (status) {
    case LEDGE_OK: return "ok";
    case LEDGE_OUTSIDE: return "outside";
    case LEDGE_WALL: return "wall";
    case LEDGE_VOID: return "void";
    case LEDGE_OUT_OF_REACH: return "out_of_reach";
    case LEDGE_NO_SIGHT: return "no_sight";
    case LEDGE_BURIED: return "buried";
    case LEDGE_TOO_HIGH: return "too_high";
    case LEDGE_NO_HEADROOM: return "no_headroom";
    case LEDGE_TOO_DEEP: return "too_deep";
    case LEDGE_SURFACE: return "surface";
    case LEDGE_CORNER: return "corner";
    case LEDGE_UNREACHABLE: return "unreachable";
    case LEDGE_BUDGET: return "budget";
    case LEDGE_FILTERED: return "filtered";
    case LEDGE_NOT_A_MOVE: return "not_a_move";
    case LEDGE_NO_ROOM: return "no_room";
    case LEDGE_TOO_FAR: return "too_far";
    case LEDGE_NEAREST: return "nearest";
    case LEDGE_BAD_ARGUMENT: return "bad_argument";
    case LEDGE_OUT_OF_MEMORY: return "out_of_memory";
    case LEDGE_SCRATCH_FULL: return "scratch_full";
    case LEDGE_TOO_LARGE: return "too_large";
    case LEDGE_BAD_HEIGHT: return "bad_height";
    case LEDGE_BAD_BOX: return "bad_box";
    case LEDGE_TOO_MANY_SOLIDS: return "too_many_solids";
    case LEDGE_NAME_TAKEN: return "name_taken";
    case LEDGE_UNKNOWN_NAME: return "unknown_name";
    case LEDGE_READ_ONLY: return "read_only";
    case LEDGE_SHORT_BUFFER: return "short_buffer";
    case LEDGE_FILE_ERROR: return "file_error";
    case LEDGE_NOT_A_MAP: return "not_a_map";
    case LEDGE_DAMAGED_MAP: return "damaged_map";
    case LEDGE_NEWER_MAP: return "newer_map";
    case LEDGE_BAD_LINK: return "bad_link";
    case LEDGE_STALE_TABLES: return "stale_tables";
    case LEDGE_DAMAGED_TABLES: return "damaged_tables";
    default: return "unknown_status";
    }
}

const char *ledge_landing_name(int32_t landing) {
    switch (landing) {
    case LEDGE_LANDING_SAFE: return "safe";
    case LEDGE_LANDING_HURT: return "hurt";
    case LEDGE_LANDING_FATAL: return "fatal";
    default: return "unknown_landing";
    }
}

const char *ledge_move_name(int32_t kind) {
    switch (kind) {
    case LEDGE_MOVE_STEP: return "step";
    case LEDGE_MOVE_JUMP: return "jump";
    case LEDGE_MOVE_LINK: return "link";
    default: return "unknown_move";
    }
}
