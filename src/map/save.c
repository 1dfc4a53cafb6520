/* Writing a .ledge file. */
#include "map/format.h"

static bool only_counts(const ldg_sink *sink) {
    return !sink->file && !sink->memory && !sink->hasher;
}

static void put_grid(ldg_sink *sink, const ledge_map *map) {
    ldg_put_number(sink, map->terrain.width, 4);
    ldg_put_number(sink, map->terrain.height, 4);
    ldg_put_number(sink, map->terrain.cell_size, 4);
}

static void put_placement(ldg_sink *sink, const ledge_map *map) {
    for (int i = 0; i < 3; i++) ldg_put_number(sink, map->placement.origin[i], 8);
    ldg_put_number(sink, map->placement.cell_width, 8);
    for (int i = 0; i < 3; i++) ldg_put_number(sink, map->placement.axes[i], 1);
}

static void put_tops(ldg_sink *sink, const ledge_map *map) {
    size_t cells = ldg_terrain_cells(&map->terrain);
    if (only_counts(sink)) {
        sink->size += 2 * (uint64_t)cells;
        return;
    }
    uint8_t chunk[LDG_CHUNK_BYTES];
    for (size_t done = 0; done < cells; done += sizeof chunk / 2) {
        size_t count = cells - done < sizeof chunk / 2 ? cells - done : sizeof chunk / 2;
        const int16_t *tops = map->terrain.tops + done;
        for (size_t i = 0; i < count; i++) ldg_encode(chunk + 2 * i, (uint16_t)tops[i], 2);
        ldg_put_bytes(sink, chunk, 2 * count);
    }
}

static void put_surfaces(ldg_sink *sink, const ledge_map *map) {
    if (map->terrain.surfaces)
        ldg_put_bytes(sink, map->terrain.surfaces, ldg_terrain_surface_bytes(&map->terrain));
}

static uint8_t *encode_spans(uint8_t *at, ldg_column column, bool with_surfaces) {
    *at++ = (uint8_t)column.count;
    for (int32_t i = 0; i < column.count; i++) {
        ldg_encode(at, (uint16_t)column.spans[i].bottom, 2);
        ldg_encode(at + 2, (uint16_t)column.spans[i].top, 2);
        at += 4;
        if (with_surfaces) *at++ = column.spans[i].surface;
    }
    return at;
}

/* Seven bits a byte, from the lowest. The top bit says that more follow. */
static uint8_t *encode_varint(uint8_t *at, size_t value) {
    for (; value >= 0x80; value >>= 7) *at++ = (uint8_t)(value | 0x80);
    *at++ = (uint8_t)value;
    return at;
}

static uint8_t *encode_lists(uint8_t *at, const ldg_terrain *terrain, const ldg_layered_cell *lists,
                             int32_t version) {
    int32_t last = version == 1 ? LEDGE_STOPS_SIGHT : LEDGE_STOPS_SHOTS;
    if (version > 1 && lists > terrain->layered && lists[-1].first == lists->first) {
        *at++ = (uint8_t)LDG_SAME_LIST;
        return at;
    }
    for (int32_t stops = 0; stops <= last; stops++) {
        if (ldg_has_own_list(lists, stops))
            at = encode_spans(at, ldg_listed_column(terrain, lists, stops),
                              stops == LEDGE_STOPS_BODIES);
        else
            *at++ = (uint8_t)LDG_SAME_LIST;
    }
    return at;
}

/* Writes a chunk once it holds `least` bytes, and gives where the next byte goes. */
static uint8_t *flush_chunk(ldg_sink *sink, uint8_t *chunk, uint8_t *at, ptrdiff_t least) {
    if (at - chunk < least) return at;
    ldg_put_bytes(sink, chunk, (size_t)(at - chunk));
    return chunk;
}

static void put_layers(ldg_sink *sink, const ledge_map *map) {
    enum { LONGEST_CELL = LDG_LONGEST_VARINT + (int)LDG_STOPS_COUNT + 13 * LEDGE_MAX_SOLIDS };
    const ldg_terrain *terrain = &map->terrain;
    const ldg_layered_cell *lists = terrain->layered;
    int32_t version = ldg_map_version(map);
    uint8_t chunk[LDG_CHUNK_BYTES + (int)LONGEST_CELL], *at = chunk;
    size_t cells = terrain->blocks ? ldg_terrain_cells(terrain) : 0, next_cell = 0;
    for (size_t block = 0; block * 32 < cells; block++) {
        for (uint32_t bits = terrain->blocks[block].bits; bits; bits &= bits - 1) {
            size_t cell = block * 32 + ldg_lowest_bit(bits);
            if (version == 1) ldg_encode(at, cell, 4);
            at = version == 1 ? at + 4 : encode_varint(at, cell - next_cell);
            next_cell = cell + 1;
            at = encode_lists(at, terrain, lists++, version);
            at = flush_chunk(sink, chunk, at, LDG_CHUNK_BYTES);
        }
    }
    (void)flush_chunk(sink, chunk, at, 1);
}

static uint8_t *encode_thin(uint8_t *at, ldg_thin thin) {
    ldg_encode(at, (uint16_t)thin.bottom, 2);
    ldg_encode(at + 2, (uint16_t)thin.top, 2);
    at[4] = thin.sides;
    at[5] = (uint8_t)(thin.stops | (thin.one_way ? LDG_ONE_WAY_BIT : 0));
    return at + 6;
}

static void put_thin(ldg_sink *sink, const ledge_map *map) {
    const ldg_terrain *terrain = &map->terrain;
    uint8_t chunk[LDG_CHUNK_BYTES + 2 * LDG_LONGEST_VARINT + 6], *at = chunk;
    size_t cells = terrain->thin_bits ? ldg_terrain_cells(terrain) : 0, next_cell = 0;
    for (size_t word = 0; word * 32 < cells; word++) {
        for (uint32_t bits = terrain->thin_bits[word]; bits; bits &= bits - 1) {
            size_t cell = word * 32 + ldg_lowest_bit(bits);
            ldg_thin_list list = ldg_terrain_thin(terrain, cell);
            at = encode_varint(encode_varint(at, cell - next_cell), (size_t)list.count);
            next_cell = cell + 1;
            for (int32_t i = 0; i < list.count; i++)
                at = flush_chunk(sink, chunk, encode_thin(at, list.items[i]), LDG_CHUNK_BYTES);
        }
    }
    (void)flush_chunk(sink, chunk, at, 1);
}

static void put_links(ldg_sink *sink, const ledge_map *map) {
    for (uint32_t i = 0; i < map->links.count; i++) {
        const ledge_link *link = &map->links.items[i];
        int32_t ends[] = {link->from.x, link->from.y, link->from.z,
                          link->to.x,   link->to.y,   link->to.z};
        for (size_t j = 0; j < sizeof ends / sizeof *ends; j++) ldg_put_number(sink, ends[j], 2);
        ldg_put_number(sink, link->cost, 4);
        ldg_put_number(sink, link->kind, 1);
        ldg_put_number(sink, link->flags, 1);
    }
}

static void put_doors(ldg_sink *sink, const ledge_map *map) {
    for (uint32_t slot = 0; slot < map->doors.count; slot++) {
        const ldg_named_box *door = &map->doors.slots[slot];
        const ledge_box *box = &door->box;
        int64_t fields[] = {box->x,      box->y,   box->w,       box->h,
                            box->bottom, box->top, box->surface, box->flags};
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
            ldg_put_number(sink, fields[i], 4);
        ldg_put_number(sink, (int64_t)strlen(door->name), 1);
        ldg_put_bytes(sink, door->name, strlen(door->name));
    }
}

/* An empty section is left out. */
static void put_section(ldg_sink *sink, const ledge_map *map, const char *tag,
                        void (*put_content)(ldg_sink *, const ledge_map *)) {
    ldg_sink counter = {NULL, NULL, NULL, 0};
    put_content(&counter, map);
    if (counter.size == 0) return;
    ldg_put_bytes(sink, tag, 4);
    ldg_put_number(sink, (int64_t)counter.size, 8);
    if (only_counts(sink))
        sink->size += counter.size;
    else
        put_content(sink, map);
}

static void put_sections(ldg_sink *sink, const ledge_map *map) {
    put_section(sink, map, "GRID", put_grid);
    put_section(sink, map, "TOPS", put_tops);
    put_section(sink, map, "SURF", put_surfaces);
    put_section(sink, map, "LAYR", put_layers);
    put_section(sink, map, "THIN", put_thin);
    put_section(sink, map, "DOOR", put_doors);
    put_section(sink, map, "LINK", put_links);
    put_section(sink, map, "PLAC", put_placement);
}

static uint64_t saved_size(const ledge_map *map) {
    ldg_sink counter = {NULL, NULL, NULL, LDG_HEADER_BYTES};
    put_sections(&counter, map);
    return counter.size;
}

/* The hash is that of what is written here. The one that the map was opened with differs from it
 * if its file said the same in other bytes, as by spelling out a list twice. */
static void put_map(ldg_sink *sink, const void *content) {
    const ledge_map *map = (const ledge_map *)content;
    uint8_t hash[8];
    ldg_encode(hash, map->was_built ? map->hash : ldg_map_hash(map), sizeof hash);
    ldg_put_bytes(sink, LDG_MAGIC, LDG_MAGIC_BYTES);
    ldg_put_number(sink, ldg_map_version(map), 4);
    ldg_put_number(sink, (int64_t)saved_size(map), 8);
    ldg_put_bytes(sink, hash, sizeof hash);
    put_sections(sink, map);
}

int32_t ldg_map_version(const ledge_map *map) {
    const ldg_terrain *terrain = &map->terrain;
    if (terrain->shots_differ || terrain->has_smoke || terrain->thin_bits || map->links.count)
        return 2;
    for (uint32_t slot = 0; slot < map->doors.count; slot++)
        if (map->doors.slots[slot].box.flags > LEDGE_BOX_SEE_THROUGH) return 2;
    return 1;
}

uint64_t ldg_map_hash(const ledge_map *map) {
    ldg_hasher hasher = {0, 0, 0};
    ldg_sink sink = {NULL, NULL, &hasher, 0};
    put_sections(&sink, map);
    return ldg_hasher_result(&hasher);
}

ledge_status ledge_map_save_memory(const ledge_map *map, void *bytes, size_t capacity,
                                   size_t *size) {
    *size = (size_t)saved_size(map); /* it fits, being less than the map takes in memory */
    if (*size > capacity) return LEDGE_SHORT_BUFFER;
    ldg_sink sink = {NULL, (uint8_t *)bytes, NULL, 0};
    put_map(&sink, map);
    return LEDGE_OK;
}

ledge_status ledge_map_save(const ledge_map *map, const char *path) {
    return ldg_file_save(path, put_map, map);
}
