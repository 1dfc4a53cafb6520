/* Written by scripts/generator/generate.py, from ledge.h and description.py. */
// clang-format off

#define BODY_KEYS \
    "height", "eye", "step", "jump", "drop", "safe_fall", "fatal_fall", "avoid", "open_sides", "jump_cost", "width", "directions", "diagonal_cost", "hurt_cost", "links", "costs"

#define BODY_FIELDS(X) \
    X(number, height) \
    X(number, eye) \
    X(number, step) \
    X(number, jump) \
    X(number, drop) \
    X(number, safe_fall) \
    X(number, fatal_fall) \
    X(surfaces, avoid) \
    X(number, open_sides) \
    X(number, jump_cost) \
    X(number, width) \
    X(number, directions) \
    X(number, diagonal_cost) \
    X(number, hurt_cost) \
    X(kinds, links) \
    X(costs, costs)
