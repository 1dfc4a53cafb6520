#include "common/options.h"

#include <stdio.h>
#include <string.h>

static bool check_arguments(poptContext context, int parsed, const char *command,
                            const command_syntax *syntax, GError **error) {
    if (parsed < -1) {
        const char *word = poptBadOption(context, 0);
        if (word[0] == '-' && g_ascii_isdigit(word[1]))
            return FAIL_USAGE(error, "%s is read as an option; put -- before the arguments", word);
        return FAIL_USAGE(error, "%s: %s; `%s --help` lists the options", word,
                          poptStrerror(parsed), command);
    }
    char **arguments = (char **)poptGetArgs(context);
    int count = arguments ? (int)g_strv_length(arguments) : 0;
    if (count < syntax->least) return FAIL_USAGE(error, "usage: %s %s", command, syntax->arguments);
    if (arguments && count > syntax->most)
        return FAIL_USAGE(error, "\"%s\" is one argument too many; usage: %s %s",
                          arguments[syntax->most], command, syntax->arguments);
    return true;
}

/* Each option of a table and of those within it, to be reported by its place and not stored. */
static void list_options(const struct poptOption *table, GArray *list) {
    for (; table->longName || table->shortName || table->arg; table++) {
        unsigned kind = table->argInfo & POPT_ARG_MASK;
        struct poptOption copy = {.longName = table->longName,
                                  .shortName = table->shortName,
                                  .argInfo = table->argInfo,
                                  .val = (int)list->len + 1};
        if (kind == POPT_ARG_INCLUDE_TABLE)
            list_options(table->arg, list);
        else if (kind != POPT_ARG_CALLBACK)
            g_array_append_val(list, copy);
    }
}

/* popt would let the last value win. Only a list, POPT_ARG_ARGV, or a flag may be repeated. */
bool check_repeats(int argc, const char **argv, const struct poptOption *table, GError **error) {
    g_autoptr(GArray) list = g_array_new(TRUE, TRUE, sizeof(struct poptOption));
    list_options(table, list);
    const struct poptOption *options = (const struct poptOption *)list->data, *repeated = NULL;
    g_autofree bool *met = g_new0(bool, list->len);
    poptContext context = poptGetContext(NULL, argc, argv, options, 0);
    for (int place; !repeated && (place = poptGetNextOpt(context)) > 0; met[place - 1] = true) {
        unsigned kind = options[place - 1].argInfo & POPT_ARG_MASK;
        if (met[place - 1] && kind != POPT_ARG_NONE && kind != POPT_ARG_ARGV)
            repeated = &options[place - 1];
    }
    poptFreeContext(context);
    return !repeated ||
           FAIL_USAGE(error, "--%s is given twice, but takes one value", repeated->longName);
}

char **parse_command_line(int argc, const char **argv, const command_syntax *syntax,
                          GError **error) {
    int help = 0;
    const struct poptOption none[] = {POPT_TABLEEND};
    const struct poptOption *own = syntax->options ? syntax->options : none;
    const struct poptOption table[] = {
        {"help", 'h', POPT_ARG_NONE, &help, 0, "print this", NULL},
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, (void *)own, 0, NULL, NULL},
        POPT_TABLEEND};
    if (!check_repeats(argc, argv, table, error)) return NULL;
    g_autofree char *command = g_strconcat("ledge ", argv[0], NULL);
    g_autofree char *usage = g_strconcat(syntax->arguments, " [OPTION...]", NULL);
    g_autofree const char **words = g_memdup2(argv, sizeof *argv * (size_t)argc);
    words[0] = command;
    poptContext context = poptGetContext(NULL, argc, words, table, 0);
    poptSetOtherOptionHelp(context, usage);
    int parsed = poptGetNextOpt(context);

    char **arguments = NULL;
    if (help) {
        poptPrintHelp(context, stdout, 0);
        if (syntax->about) printf("\n%s", syntax->about);
    } else if (check_arguments(context, parsed, command, syntax, error)) {
        char **given = (char **)poptGetArgs(context);
        arguments = given ? g_strdupv(given) : g_new0(char *, 1);
    }
    poptFreeContext(context);
    return arguments;
}

/* The JSON readers blame a file; here the fault is the command line's. */
static bool as_usage(bool valid, GError **error) {
    if (!valid) (*error)->code = EXIT_USAGE;
    return valid;
}

/* A number if it is a whole one, or else a string. */
static json_t *word_value(const char *word) {
    g_autofree char *text = g_strstrip(g_utf8_make_valid(word, -1));
    gint64 number;
    return g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &number, NULL)
               ? json_integer(number)
               : json_string(text);
}

static json_t *list_value(const char *text, const char *separator) {
    g_auto(GStrv) words = g_strsplit(text, separator, -1);
    json_t *list = json_array();
    for (char **word = words; *word; word++) json_array_append_new(list, word_value(*word));
    return list;
}

/* Pairs such as water:300+5:150. */
static json_t *costs_value(const char *text, const char *name, GError **error) {
    g_autoptr(json_t) object = json_object();
    g_auto(GStrv) pairs = g_strsplit(text, "+", -1);
    for (char **pair = pairs; *pair; pair++) {
        g_auto(GStrv) parts = g_strsplit(*pair, ":", 2);
        if (g_strv_length(parts) < 2 || json_object_get(object, g_strstrip(parts[0]))) {
            set_error(error, EXIT_USAGE,
                      "%s: \"costs\" gives each surface once, as in costs=water:300+5:150", name);
            return NULL;
        }
        json_object_set_new(object, parts[0], word_value(parts[1]));
    }
    return g_steal_pointer(&object);
}

static json_t *value_of_key(const char *key, const char *text, const char *name, GError **error) {
    if (strcmp(key, "costs") == 0) return costs_value(text, name, error);
    return g_strv_contains(KEYS("avoid", "links"), key) ? list_value(text, "+") : word_value(text);
}

static json_t *object_value(const char *text, const char *name, GError **error) {
    if (text[0] == '{') {
        json_error_t fault;
        json_t *object = json_loads(text, JSON_REJECT_DUPLICATES, &fault);
        if (!object)
            set_error(error, EXIT_USAGE, "%s: column %d: %s", name, fault.column,
                      json_fault_cause(&fault));
        return object;
    }
    g_autoptr(json_t) object = json_object();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) pairs = g_strsplit(valid, ",", -1);
    for (char **pair = pairs; *pair; pair++) {
        char *value = strchr(*pair, '=');
        if (!value) {
            set_error(error, EXIT_USAGE, "%s: \"%s\" is not KEY=VALUE", name, *pair);
            return NULL;
        }
        *value++ = '\0';
        const char *key = g_strstrip(*pair);
        if (json_object_get(object, key)) {
            set_error(error, EXIT_USAGE, "%s: \"%s\" is given twice", name, key);
            return NULL;
        }
        json_t *parsed = value_of_key(key, value, name, error);
        if (!parsed) return NULL;
        json_object_set_new(object, key, parsed);
    }
    return g_steal_pointer(&object);
}

bool parse_int32(const char *text, const char *name, int32_t least, int32_t most, int32_t *out,
                 GError **error) {
    g_autoptr(json_t) value = text ? word_value(text) : NULL;
    return as_usage(read_int32_in(value, name, least, most, out, error), error);
}

bool parse_point(const char *text, const char *name, given_point *out, GError **error) {
    g_autoptr(json_t) value = text ? list_value(text, ",") : NULL;
    return read_point(value, name, out, NULL) ||
           FAIL_USAGE(error, "%s must be X,Y or X,Y,Z in 32-bit integers, but is \"%s\"", name,
                      text);
}

bool parse_body(const char *text, const char *name, ledge_body *out, GError **error) {
    if (!text) return true;
    g_autoptr(json_t) value = object_value(text, name, error);
    return value && as_usage(read_body(value, name, out, error), error);
}

bool parse_reach(const char *text, const char *name, ledge_reach *out, GError **error) {
    if (!text) return true;
    g_autoptr(json_t) value = strpbrk(text, "={") ? object_value(text, name, error)
                                                  : json_pack("{so}", "range", word_value(text));
    return value && as_usage(read_reach(value, name, out, error), error);
}
