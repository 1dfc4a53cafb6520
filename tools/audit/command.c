/* ledge audit */
#include "audit/audit.h"
#include "commands.h"
#include "draw/view_options.h"

enum { BOW_CELLS = 14, USUAL_LIST = 10 };

static const char about[] = BODY_HELP REACH_HELP
    "The KINDS are traps, perches, firing_perches (those from which the player can hit),\n"
    "unreachable, deadly_edges and parted, with commas between; or all, or none. If one of them\n"
    "is found, or a place that must be reachable is not, the exit code is 1.\n"
    "A FILE of places is a CSV whose rows are X,Y[,Z][,NAME], or whose heading names the columns.\n"
    "Example:\n"
    "  ledge audit valley.ledge --from 22,23 --must-reach 51,15 --player jump=14 -o audit.png\n";

typedef struct audit_words {
    char *player, *monster, *player_reach, *monster_reach, *fail_on, *list, *output;
    char **from, **from_files, **must_reach, **must_reach_files, **ignore;
    int open_doors, json, force;
    view_options view;
} audit_words;

static void clear_words(audit_words *words) {
    char *texts[] = {words->player,  words->monster, words->player_reach, words->monster_reach,
                     words->fail_on, words->list,    words->output};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    char **lists[] = {words->from, words->from_files, words->must_reach, words->must_reach_files,
                      words->ignore};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) g_strfreev(lists[i]);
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
    if (!words->from && !words->from_files)
        return FAIL_USAGE(error, "say where the player starts, with --from X,Y");
    asked->starts = read_places("--from", words->from, words->from_files, error);
    if (!asked->starts) return false;
    asked->must_reach =
        read_places("--must-reach", words->must_reach, words->must_reach_files, error);
    return asked->must_reach &&
           resolve_body(map, words->player, "--player", &asked->player, error) &&
           resolve_body(map, words->monster, "--monster", &asked->monster, error) &&
           parse_reach(words->player_reach, "--player-reach", &asked->player_reach, error) &&
           parse_reach(words->monster_reach, "--reach", &asked->monster_reach, error) &&
           parse_kinds(words->fail_on ? words->fail_on : "traps,perches", &asked->fail_on, error);
}

static ledge_map *open_for_audit(const char *path, bool open_doors, GError **error) {
    g_autoptr(ledge_map) map = open_map(path, 0, error);
    return map && open_doors ? with_doors_open(map, path, error) : g_steal_pointer(&map);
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
    return !(audit.found & audit.asked.fail_on) && audit.cut_off == 0;
}

int audit_command(int argc, const char **argv) {
    audit_words words = {0};
    const struct poptOption options[] = {
        {"from", 0, POPT_ARG_ARGV, (void *)&words.from, 0,
         "where player and monster start; may be repeated", "X,Y[,Z]"},
        {"from-file", 0, POPT_ARG_ARGV, (void *)&words.from_files, 0,
         "a list of starts; may be repeated", "FILE"},
        {"must-reach", 0, POPT_ARG_ARGV, (void *)&words.must_reach, 0,
         "fail if the player cannot get there; may be repeated", "X,Y[,Z]"},
        {"must-reach-file", 0, POPT_ARG_ARGV, (void *)&words.must_reach_files, 0,
         "a list of such places; may be repeated", "FILE"},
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
