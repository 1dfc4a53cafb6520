/* ledge audit */
#include "audit/audit.h"
#include "commands.h"
#include "common/files.h"
#include "draw/view_options.h"

enum { BOW_CELLS = 14, USUAL_LIST = 10 };

static const char about[] = BODY_HELP REACH_HELP
    "The KINDS are traps, perches, firing_perches (those from which the player can hit),\n"
    "unreachable and deadly_edges, with commas between; or all, or none. If one of them is found,\n"
    "the exit code is 1. Example:\n"
    "  ledge audit valley.ledge --from 22,23 --player jump=14,fatal_fall=64 -o audit.png\n";

typedef struct audit_words {
    char *from, *player, *monster, *player_reach, *monster_reach, *fail_on, *list, *output;
    char **ignore;
    int open_doors, json, force;
    view_options view;
} audit_words;

static void clear_words(audit_words *words) {
    char *texts[] = {words->from,          words->player,  words->monster, words->player_reach,
                     words->monster_reach, words->fail_on, words->list,    words->output};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    g_strfreev(words->ignore);
    view_options_clear(&words->view);
}

static bool parse_kinds(const char *text, unsigned *marks, GError **error) {
    g_auto(GStrv) names = g_strsplit(*text ? text : " ", ",", -1);
    for (char **name = names; *name; name++) {
        g_strdelimit(g_strstrip(*name), "-", '_');
        int i = 0;
        while (mark_names[i] && !g_str_equal(mark_names[i], *name)) i++;
        if (mark_names[i]) {
            *marks |= 1U << i;
        } else if (g_str_equal(*name, "all")) {
            *marks |= MARK_FINDINGS;
        } else if (!g_str_equal(*name, "none")) {
            g_autofree char *known = g_strjoinv(", ", (char **)mark_names);
            return FAIL_USAGE(error, "--fail-on: \"%s\" is not one of %s, all and none", *name,
                              known);
        }
    }
    return true;
}

static bool resolve_body(const ledge_map *map, const char *text, const char *name, ledge_body *out,
                         GError **error) {
    ledge_body given = LEDGE_BODY_INIT;
    *out = given;
    return parse_body(text, name, &given, error) &&
           (ledge_body_resolve(map, &given, out) == LEDGE_OK ||
            FAIL_USAGE(error, "%s is no valid body", name));
}

static bool find_start(const ledge_map *map, const char *text, ledge_point *from, GError **error) {
    given_point start;
    if (!text) return FAIL_USAGE(error, "say where the player starts, with --from X,Y");
    if (!parse_point(text, "--from", &start, error)) return false;
    ledge_status status = settle_point(map, &start, NULL);
    ledge_point floor = start.at;
    if (status == LEDGE_OK) status = ledge_floor(map, &floor);
    *from = (ledge_point){floor.x, floor.y, MIN(floor.z, start.at.z)}; /* it may be buried */
    return status == LEDGE_OK ||
           FAIL_USAGE(error, "--from %s has no floor (%s); the map is %d x %d", text,
                      ledge_status_name(status), ledge_map_width(map), ledge_map_height(map));
}

static bool read_request(const ledge_map *map, const audit_words *words, audit_request *asked,
                         GError **error) {
    int32_t cell = ledge_map_cell_size(map);
    *asked = (audit_request){.player_reach = LEDGE_REACH_INIT(LEDGE_SPHERE, BOW_CELLS * cell),
                             .monster_reach = LEDGE_REACH_INIT(LEDGE_SQUARE, cell),
                             .ignored = g_array_new(FALSE, FALSE, sizeof(cell_area))};
    for (char **text = words->ignore; text && *text; text++) {
        cell_area area;
        if (!parse_area(*text, "--ignore", &area, error)) return false;
        g_array_append_val(asked->ignored, area);
    }
    return find_start(map, words->from, &asked->from, error) &&
           resolve_body(map, words->player, "--player", &asked->player, error) &&
           resolve_body(map, words->monster, "--monster", &asked->monster, error) &&
           parse_reach(words->player_reach, "--player-reach", &asked->player_reach, error) &&
           parse_reach(words->monster_reach, "--reach", &asked->monster_reach, error) &&
           parse_kinds(words->fail_on ? words->fail_on : "traps,perches", &asked->fail_on, error);
}

static ledge_map *open_for_audit(const char *path, bool open_doors, GError **error) {
    g_autoptr(ledge_map) map = open_map(path, 0, error);
    if (!map || !open_doors) return g_steal_pointer(&map);
    g_autoptr(ledge_map) instance = NULL;
    ledge_status status = ledge_map_fork(map, &instance);
    ledge_door door;
    for (int32_t i = 0; status == LEDGE_OK && ledge_map_door(map, i, &door) == LEDGE_OK; i++)
        status = ledge_open_door(instance, door.name);
    if (status == LEDGE_OK) return g_steal_pointer(&instance);
    set_error(error, EXIT_INPUT, "%s: its doors cannot all open: %s", path,
              ledge_status_name(status));
    return NULL;
}

/* True if the map passes. */
static bool audit_map(const char *path, const audit_words *words, GError **error) {
    picture_view view = PICTURE_VIEW_INIT;
    int32_t limit = USUAL_LIST;
    const output_file picture = {words->output, "ledge audit", OUTPUT_PNG, words->force};
    if ((picture.path &&
         (!check_picture_name(picture.path, error) || !check_output(&picture, error))) ||
        !parse_view(&words->view, &view, error) ||
        !parse_int32(words->list, "--list", 0, INT32_MAX, &limit, error))
        return false;
    g_autoptr(ledge_map) map = open_for_audit(path, words->open_doors, error);
    g_auto(map_audit) audit = {.map = map};
    if (!map || !read_request(map, words, &audit.asked, error) || !run_audit(&audit, error))
        return false;

    g_autofree char *name = g_filename_display_basename(path);
    view.step = audit.asked.player.step;
    if (words->output && !draw_audit(&audit, name, (size_t)limit, &view, &picture, error))
        return false;
    if (words->json)
        print_audit_json(&audit);
    else
        print_audit(&audit, name, (size_t)limit);
    return !(audit.found & audit.asked.fail_on);
}

int audit_command(int argc, const char **argv) {
    audit_words words = {0};
    const struct poptOption options[] = {
        {"from", 0, POPT_ARG_STRING, &words.from, 0, "where player and monster start", "X,Y[,Z]"},
        {"player", 0, POPT_ARG_STRING, &words.player, 0, "the player's body", "BODY"},
        {"monster", 0, POPT_ARG_STRING, &words.monster, 0, "the monster's body", "BODY"},
        {"reach", 0, POPT_ARG_STRING, &words.monster_reach, 0,
         "the monster's (a square of one cell)", "REACH"},
        {"player-reach", 0, POPT_ARG_STRING, &words.player_reach, 0,
         "the player's (a sphere of 14 cells)", "REACH"},
        {"open-doors", 0, POPT_ARG_NONE, &words.open_doors, 0, "open every door first", NULL},
        {"ignore", 0, POPT_ARG_ARGV, (void *)&words.ignore, 0,
         "report nothing in these cells; may be repeated", "X,Y,W,H"},
        {"fail-on", 0, POPT_ARG_STRING, &words.fail_on, 0, "what fails the audit (traps,perches)",
         "KINDS"},
        {"list", 0, POPT_ARG_STRING, &words.list, 0, "regions of each kind to list (10)", "N"},
        {"json", 0, POPT_ARG_NONE, &words.json, 0, "print JSON, with every region", NULL},
        {"output", 'o', POPT_ARG_STRING, &words.output, 0, "also draw the findings", "PICTURE.png"},
        FORCE_OPTION(&words.force),
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, view_option_table(&words.view), 0, "The picture:", NULL},
        POPT_TABLEEND};
    const command_syntax syntax = {"MAP --from X,Y", 1, 1, options, about};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) arguments = parse_command_line(argc, argv, &syntax, &error);
    bool passed = !arguments || audit_map(arguments[0], &words, &error);
    clear_words(&words);
    return error ? report_error(error) : passed ? EXIT_YES : EXIT_NO;
}
