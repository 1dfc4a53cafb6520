#include "import/tiled/tmx.h"

#include <expat.h>
#include <string.h>

enum { DEEPEST = 100 };

typedef struct converter {
    XML_Parser parser;
    json_t *root;
    json_t *open[DEEPEST]; /* what each open element fills in; NULL where it is of no interest */
    bool is_tile[DEEPEST];
    int depth;
    int data_depth; /* of the open <data>, or 0 */
    GString *text;
} converter;

/* The elements that become an entry of one of their parent's lists. */
static const struct {
    const char *element, *list, *type;
} listed[] = {{"layer", "layers", "tilelayer"},
              {"objectgroup", "layers", "objectgroup"},
              {"group", "layers", "group"},
              {"tileset", "tilesets", NULL},
              {"tile", "tiles", NULL},
              {"chunk", "chunks", NULL},
              {"object", "objects", NULL},
              {"property", "properties", NULL},
              {"imagelayer", "layers", "imagelayer"},
              {"wangset", "wangsets", NULL},
              {"wangcolor", "colors", NULL},
              {"terrain", "terrains", NULL},
              {"objecttype", "propertyTypes", NULL}};

static void append_to(json_t *owner, const char *list, json_t *entry) {
    if (!json_is_array(json_object_get(owner, list)))
        json_object_set_new(owner, list, json_array());
    json_array_append_new(json_object_get(owner, list), entry);
}

static json_t *with_attributes(json_t *object, const char **attributes) {
    for (; *attributes; attributes += 2)
        json_object_set_new(object, attributes[0], json_string(attributes[1]));
    return object;
}

/* "0,0 16,8" is [{"x": "0", "y": "0"}, {"x": "16", "y": "8"}]. */
static json_t *convert_points(const char **attributes) {
    g_autoptr(json_t) given = with_attributes(json_object(), attributes);
    const char *text = json_string_value(json_object_get(given, "points"));
    g_auto(GStrv) pairs = g_strsplit(text ? text : "", " ", -1);
    json_t *points = json_array();
    for (char **pair = pairs; *pair; pair++) {
        g_auto(GStrv) both = g_strsplit(*pair, ",", 2);
        if (both[0])
            json_array_append_new(points,
                                  json_pack("{ss ss}", "x", both[0], "y", both[1] ? both[1] : ""));
    }
    return points;
}

/* A text of several lines stands in the element, and an object type has a default. */
static void settle_value(json_t *property, const char *text) {
    json_t *fallback = json_object_get(property, "default");
    const char *type = json_string_value(json_object_get(property, "type"));
    if (!json_object_get(property, "value") && g_strcmp0(type, "class") != 0)
        json_object_set_new(property, "value",
                            fallback ? json_incref(fallback) : json_string(text));
}

static json_t *convert_child(converter *xml, json_t *parent, const char *element,
                             const char **attributes) {
    if (g_strv_contains(KEYS("properties", "wangsets", "terraintypes"), element)) return parent;
    if (g_strv_contains(KEYS("polygon", "polyline"), element)) {
        json_object_set_new(parent, element, convert_points(attributes));
        return NULL;
    }
    if (g_strv_contains(KEYS("image", "tileoffset", "grid"), element) ||
        (strcmp(element, "objectgroup") == 0 && xml->is_tile[xml->depth - 1])) {
        json_t *child = with_attributes(json_object(), attributes);
        json_object_set_new(parent, element, child);
        return child;
    }
    if (strcmp(element, "data") == 0) {
        xml->data_depth = xml->depth;
        return with_attributes(parent, attributes);
    }
    if (xml->data_depth && strcmp(element, "tile") == 0) {
        while (*attributes && strcmp(*attributes, "gid") != 0) attributes += 2;
        append_to(parent, "data", *attributes ? json_string(attributes[1]) : json_integer(0));
        return NULL;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(listed); i++) {
        if (strcmp(element, listed[i].element) != 0) continue;
        json_t *entry = with_attributes(json_object(), attributes);
        if (listed[i].type) json_object_set_new(entry, "type", json_string(listed[i].type));
        append_to(parent, listed[i].list, entry);
        return entry;
    }
    json_object_set_new(parent, element, json_true()); /* such as an object's <ellipse/> */
    return NULL;
}

static void begin_element(void *context, const char *element, const char **attributes) {
    converter *xml = context;
    if (xml->depth >= DEEPEST) {
        XML_StopParser(xml->parser, XML_FALSE);
    } else if (xml->depth == 0) {
        xml->root = xml->open[0] = with_attributes(json_object(), attributes);
        json_object_set_new(xml->root, "type", json_string(element));
    } else {
        xml->is_tile[xml->depth] = strcmp(element, "tile") == 0;
        json_t *parent = xml->open[xml->depth - 1];
        xml->open[xml->depth] = parent ? convert_child(xml, parent, element, attributes) : NULL;
    }
    xml->depth++;
    g_string_truncate(xml->text, 0);
}

static void end_element(void *context, const char *element) {
    converter *xml = context;
    json_t *filled = --xml->depth < DEEPEST ? xml->open[xml->depth] : NULL;
    bool holds_tiles = strcmp(element, "data") == 0 || strcmp(element, "chunk") == 0;
    if (filled && holds_tiles && *g_strstrip(xml->text->str))
        json_object_set_new(filled, "data", json_string(xml->text->str));
    if (filled && strcmp(element, "property") == 0) settle_value(filled, xml->text->str);
    if (xml->depth == xml->data_depth) xml->data_depth = 0;
    g_string_truncate(xml->text, 0);
}

static void gather_text(void *context, const char *text, int length) {
    converter *xml = context;
    g_string_append_len(xml->text, text, length);
}

json_t *tmx_to_json(const char *bytes, size_t size, GError **error) {
    if (size > INT_MAX) {
        set_error(error, EXIT_INPUT, "it is larger than 2 GiB");
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    converter xml = {.parser = XML_ParserCreate(NULL), .text = text};
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, begin_element, end_element);
    XML_SetCharacterDataHandler(xml.parser, gather_text);
    if (XML_Parse(xml.parser, bytes, (int)size, XML_TRUE) != XML_STATUS_OK) {
        enum XML_Error code = XML_GetErrorCode(xml.parser);
        bool ends_early = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        set_error(error, EXIT_INPUT, "line %lu, column %lu: %s",
                  XML_GetCurrentLineNumber(xml.parser), XML_GetCurrentColumnNumber(xml.parser) + 1,
                  ends_early                  ? "the file is cut off"
                  : code == XML_ERROR_ABORTED ? "elements are nested too deeply"
                                              : XML_ErrorString(code));
        g_clear_pointer(&xml.root, json_decref);
    }
    XML_ParserFree(xml.parser);
    return xml.root;
}
