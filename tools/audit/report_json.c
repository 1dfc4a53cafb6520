/* The audit as JSON. */
#include "audit/audit.h"

#include <stdio.h>

static void add_reason(json_t *object, const map_audit *audit, const cutoff_reason *reason) {
    char words[CUTOFF_WORDS];
    cutoff_words(reason, &audit->asked.player, words);
    g_autofree char *why = g_utf8_make_valid(words, -1); /* a door's name may be any bytes */
    g_autofree char *door = reason->door ? g_utf8_make_valid(reason->door, -1) : NULL;
    json_t *border =
        cutoff_has_border(reason)
            ? json_pack("{so so}", "from", json_point(reason->from), "to", json_point(reason->to))
            : json_null();
    json_object_update_new(
        object, json_pack("{ss so ss si so so ss* ss}", "cause", cutoff_cause_name(reason->cause),
                          "border", border, "status", ledge_status_name(reason->status), "measure",
                          MAX(reason->measure, 0), "step",
                          reason->step ? json_integer(reason->step) : json_null(), "jump",
                          reason->jump ? json_integer(reason->jump) : json_null(), "door", door,
                          "why", why));
}

static json_t *json_place(const place *each) {
    ledge_point at = each->point.at;
    return json_pack("{so ss*}", "at",
                     each->point.has_z ? json_point(at) : json_pack("[ii]", at.x, at.y), "name",
                     each->name);
}

static json_t *json_must_reach(const map_audit *audit) {
    json_t *list = json_array();
    for (guint i = 0; i < audit->asked.must_reach->len; i++) {
        const place *each = &g_array_index(audit->asked.must_reach, place, i);
        json_t *object = json_place(each);
        json_object_set_new(object, "reached", json_boolean(each->reason.cause == CUTOFF_NONE));
        if (each->reason.cause != CUTOFF_NONE) add_reason(object, audit, &each->reason);
        json_array_append_new(list, object);
    }
    return list;
}

static json_t *json_parted_starts(const map_audit *audit) {
    json_t *list = json_array();
    for (guint i = 0; i < audit->parted_starts->len; i++) {
        const parted_start *each = &g_array_index(audit->parted_starts, parted_start, i);
        json_t *object = json_place(each->start);
        json_object_set_new(object, "from", json_point(each->other));
        add_reason(object, audit, &each->reason);
        json_array_append_new(list, object);
    }
    return list;
}

static json_t *json_region(const map_audit *audit, const region *found, finding kind) {
    json_t *object =
        json_pack("{so sI so so}", "at", json_point(found->at), "floors", (json_int_t)found->floors,
                  "min", json_point(found->least), "max", json_point(found->most));
    if (kind == PERCHES)
        json_object_set_new(object, "can_hit", json_integer((json_int_t)found->can_hit));
    if (found->fall) json_object_set_new(object, "fall", json_integer(found->fall));
    if (found->can_hit || found->fall) {
        json_object_set_new(object, "from", json_point(found->from));
        json_object_set_new(object, "to", json_point(found->to));
    }
    if (found->reason) add_reason(object, audit, found->reason);
    return object;
}

void print_audit_json(const map_audit *audit) {
    json_t *failed = json_array();
    for (int i = 0; mark_names[i]; i++)
        if ((audit->found & audit->asked.fail_on) >> i & 1)
            json_array_append_new(failed, json_string(mark_names[i]));
    if (audit->cut_off) json_array_append_new(failed, json_string("must_reach"));
    json_t *starts = json_array();
    for (guint i = 0; i < audit->asked.starts->len; i++)
        json_array_append_new(starts, json_point(start_of(audit, i)));
    g_autoptr(json_t) report = json_pack(
        "{so so so sI sI so so}", "failed", failed, "from", json_point(start_of(audit, 0)),
        "starts", starts, "player_floors", (json_int_t)audit->player_floors, "monster_floors",
        (json_int_t)audit->monster_floors, "must_reach", json_must_reach(audit), "parted_starts",
        json_parted_starts(audit));
    for (finding kind = 0; kind < FINDINGS; kind++) {
        const GArray *regions = audit->regions[kind];
        json_t *list = json_array();
        for (guint i = 0; i < regions->len; i++)
            json_array_append_new(list,
                                  json_region(audit, &g_array_index(regions, region, i), kind));
        json_object_set_new(
            report, mark_names[kind],
            json_pack("{sI so}", "floors", (json_int_t)count_floors(regions), "regions", list));
    }
    (void)json_dumpf(report, stdout, 0);
    putchar('\n');
}
