/* Which parts of a file are baked. */
#include "mesh/engine.h"

#include <math.h>
#include <string.h>

typedef struct candidate {
    const mesh_part *part;
    char *wraps; /* the name of what it is the collision shape of, or NULL */
    bool kept;
    double low[3], high[3];
} candidate;

static void clear_candidate(void *each) {
    g_free(((candidate *)each)->wraps);
}

/* Unreal calls a collision shape UCX_Name, or UCX_Name_01 if there are several. */
static void find_collision_shapes(candidate *all, size_t count) {
    g_autoptr(GRegex) shape =
        g_regex_new("^(?:UCX|UBX|USP|UCP)_((.+?)(?:[_.][0-9]+)?)$", G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < count; i++)
        for (char **name = all[i].part->names; *name; name++) g_hash_table_add(names, *name);
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(shape, all[i].part->names[0], 0, &match)) continue;
        g_autofree char *whole = g_match_info_fetch(match, 1);
        all[i].wraps = g_match_info_fetch(match, g_hash_table_contains(names, whole) ? 1 : 2);
    }
}

static bool is_named(const candidate *each, GPatternSpec *pattern) {
    for (char **name = each->part->names; *name; name++)
        if (g_pattern_spec_match_string(pattern, *name)) return true;
    return each->wraps && g_pattern_spec_match_string(pattern, each->wraps);
}

static bool refuse_pattern(const candidate *all, size_t count, const char *pattern,
                           GError **error) {
    enum { MOST_LISTED = 20 };
    g_autoptr(GString) names = g_string_new("");
    for (size_t i = 0; i < MIN(count, MOST_LISTED); i++)
        g_string_append_printf(names, "%s\"%s\"", i ? ", " : "", all[i].part->names[0]);
    if (count > MOST_LISTED) g_string_append_printf(names, " and %zu more", count - MOST_LISTED);
    return FAIL(error, "no mesh has the name \"%s\"; it has %s", pattern, names->str);
}

static bool mark_named(candidate *all, size_t count, const char *const *patterns, bool kept,
                       GError **error) {
    for (; patterns && *patterns; patterns++) {
        g_autoptr(GPatternSpec) pattern = g_pattern_spec_new(*patterns);
        bool found = false;
        for (size_t i = 0; i < count; i++) {
            if (!is_named(&all[i], pattern)) continue;
            all[i].kept = kept;
            found = true;
        }
        if (!found) return refuse_pattern(all, count, *patterns, error);
    }
    return true;
}

static void measure_part(const triangle_mesh *mesh, size_t first, candidate *each) {
    for (int axis = 0; axis < 3; axis++) {
        each->low[axis] = INFINITY;
        each->high[axis] = -INFINITY;
        for (size_t i = 3 * first; i < 3 * each->part->end; i++) {
            double at = mesh->vertices[mesh->triangles[i / 3][i % 3]][axis];
            each->low[axis] = MIN(each->low[axis], at);
            each->high[axis] = MAX(each->high[axis], at);
        }
    }
}

/* Unreal exports its collision shapes inside out, which would make rooms of them. */
static void face_outward(triangle_mesh *mesh, size_t first, const candidate *shape) {
    double volume = 0;
    for (size_t i = first; i < shape->part->end; i++) {
        transform corners;
        for (int k = 0; k < 3; k++)
            for (int axis = 0; axis < 3; axis++)
                corners.rows[k][axis] = mesh->vertices[mesh->triangles[i][k]][axis] -
                                        (shape->low[axis] + shape->high[axis]) / 2;
        volume += transform_determinant(&corners);
    }
    if (volume < 0) mesh_reverse_faces(mesh, first, shape->part->end);
}

static bool touches_any(const candidate *each, const GSList *others) {
    for (; others; others = others->next) {
        const candidate *other = others->data;
        int axis = 0;
        while (axis < 3 && each->low[axis] <= other->high[axis] &&
               other->low[axis] <= each->high[axis])
            axis++;
        if (axis == 3) return true;
    }
    return false;
}

/* Its own name alone counts: what is attached to a wrapped mesh still collides. So does a mesh of
 * the same name that stands elsewhere, with no shape of its own. */
static void drop_wrapped(candidate *all, size_t count) {
    g_autoptr(GHashTable) shapes =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_slist_free);
    g_autoptr(GRegex) detail = g_regex_new("_LOD0+$", G_REGEX_CASELESS, 0, NULL);
    for (size_t i = 0; i < count; i++) {
        if (!all[i].kept || !all[i].wraps) continue;
        GSList *earlier = g_hash_table_lookup(shapes, all[i].wraps);
        g_hash_table_steal(shapes, all[i].wraps);
        g_hash_table_insert(shapes, all[i].wraps, g_slist_prepend(earlier, &all[i]));
    }
    for (size_t i = 0; i < count; i++) {
        const char *name = all[i].part->names[0];
        g_autofree char *stem = g_regex_replace_literal(detail, name, -1, 0, "", 0, NULL);
        if (touches_any(&all[i], g_hash_table_lookup(shapes, name)) ||
            touches_any(&all[i], g_hash_table_lookup(shapes, stem)))
            all[i].kept = false;
    }
}

static void keep_triangles(triangle_mesh *mesh, const candidate *all) {
    GArray *parts = mesh->parts;
    size_t from = 0, to = 0;
    guint kept = 0;
    for (guint i = 0; i < parts->len; i++) {
        mesh_part *part = &g_array_index(parts, mesh_part, i);
        size_t count = part->end - from;
        if (all[i].kept) {
            memmove(mesh->triangles + to, mesh->triangles + from, count * sizeof *mesh->triangles);
            to += count;
            mesh_part dropped = g_array_index(parts, mesh_part, kept), moved = {to, part->names};
            *part = dropped; /* for the array to free */
            g_array_index(parts, mesh_part, kept++) = moved;
        }
        from += count;
    }
    g_array_set_size(parts, kept);
    mesh->triangle_count = to;
}

bool mesh_select(triangle_mesh *mesh, const char *const *include, const char *const *exclude,
                 const game_engine *engine, GError **error) {
    if (!include && !exclude && !engine) return true;
    guint count = mesh->parts->len;
    g_autoptr(GArray) list = g_array_sized_new(FALSE, TRUE, sizeof(candidate), count);
    g_array_set_clear_func(list, clear_candidate);
    g_autoptr(GRegex) unsolid =
        engine ? g_regex_new(engine->unsolid, G_REGEX_CASELESS, 0, NULL) : NULL;
    for (guint i = 0; i < count; i++) {
        candidate each = {.part = &g_array_index(mesh->parts, mesh_part, i)};
        each.kept = !include && !(unsolid && g_regex_match(unsolid, each.part->names[0], 0, NULL));
        measure_part(mesh, i ? each.part[-1].end : 0, &each);
        g_array_append_val(list, each);
    }
    candidate *all = (candidate *)list->data;
    if (engine == &unreal_engine) find_collision_shapes(all, count);
    if (!mark_named(all, count, include, true, error) ||
        !mark_named(all, count, exclude, false, error))
        return false;
    for (guint i = 0; i < count; i++)
        if (all[i].wraps) face_outward(mesh, i ? all[i - 1].part->end : 0, &all[i]);
    drop_wrapped(all, count);
    keep_triangles(mesh, all);
    if (mesh->triangle_count == 0) return FAIL(error, "every one of its meshes is left out");
    return mesh_measure(mesh, error);
}
