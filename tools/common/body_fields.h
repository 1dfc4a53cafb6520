/* Written by scripts/generator/generate.py, from ledge.h and description.py. */
// clang-format off

#define BODY_KEYS \
    "height", "eye", "step", "jump", "drop", "safe_fall", "fatal_fall", "avoid", "open_sides", "jump_cost", "width", "directions", "diagonal_cost", "hurt_cost", "links", "costs"

#define BODY_KEYS_HELP \
    "Its keys are height, eye, step, jump, drop, safe_fall, fatal_fall, avoid, open_sides,\n" \
    "jump_cost, width, directions, diagonal_cost, hurt_cost, links and costs.\n"

/* X(kind, name, least, most, step) */
#define BODY_FIELDS(X) \
    X(number, height, 1, 2147483647, 1) \
    X(number, eye, 0, 2147483647, 1) \
    X(number, step, 0, 2147483647, 1) \
    X(number, jump, 0, 2147483647, 1) \
    X(number, drop, 0, 2147483647, 1) \
    X(number, safe_fall, 0, 2147483647, 1) \
    X(number, fatal_fall, 1, 2147483647, 1) \
    X(surfaces, avoid, 0, 2147483647, 1) \
    X(number, open_sides, 0, 2, 1) \
    X(number, jump_cost, 0, 2147483647, 1) \
    X(number, width, 1, 16, 1) \
    X(number, directions, 4, 8, 4) \
    X(number, diagonal_cost, 70, 1000, 1) \
    X(number, hurt_cost, 0, 2147483647, 1) \
    X(kinds, links, 0, 2147483647, 1) \
    X(costs, costs, 0, 2147483647, 1)
