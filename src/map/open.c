/* Reading a .ledge file, trusting none of it. It streams, so opening needs no spare memory. */
#include "map/draft.h"
#include "map/edit.h"
#include "map/format.h"

/* After its first failure a reader keeps that status and yields zeros, so that callers need to
 * look at it only before they rely on what they read. */
typedef struct map_reader {
    FILE *file;
    const uint8_t *memory;
    uint64_t size, at, end; /* `end` is that of the current section */
    uint64_t version;
    ldg_hasher hasher;
    ldg_map_draft *draft;
    ledge_status status;
} map_reader;

static bool reading(const map_reader *reader) {
    return reader->status == LEDGE_OK;
}

static void note_status(map_reader *reader, ledge_status status) {
    if (reading(reader)) reader->status = status;
}

static void refuse_file(map_reader *reader, ledge_status status, uint64_t at, const char *cause) {
    if (!reading(reader)) return;
    reader->status = status;
    reader->draft->fault.offset = (int64_t)at;
    reader->draft->fault.cause = cause;
}

static void require_that(map_reader *reader, bool holds, uint64_t at, const char *otherwise) {
    if (!holds) refuse_file(reader, LEDGE_DAMAGED_MAP, at, otherwise);
}

static void take_bytes(map_reader *reader, uint8_t *bytes, size_t size) {
    require_that(reader, size <= reader->end - reader->at, reader->at, "a section is too short");
    if (reading(reader) && reader->file && fread(bytes, 1, size, reader->file) != size)
        reader->status = LEDGE_FILE_ERROR;
    if (!reading(reader)) {
        memset(bytes, 0, size);
        return;
    }
    if (reader->memory) memcpy(bytes, reader->memory + reader->at, size);
    ldg_hasher_feed(&reader->hasher, bytes, size);
    reader->at += size;
}

static uint64_t take_unsigned(map_reader *reader, size_t size) {
    uint8_t bytes[8] = {0};
    take_bytes(reader, bytes, size);
    return ldg_decode(bytes, size);
}

static int64_t take_signed(map_reader *reader, size_t size) {
    uint64_t sign = (uint64_t)1 << (8 * size - 1);
    return (int64_t)((take_unsigned(reader, size) ^ sign) - sign);
}

static int32_t take_int32(map_reader *reader) {
    return (int32_t)take_signed(reader, 4);
}

static uint64_t take_varint(map_reader *reader) {
    uint64_t at = reader->at, value = 0, byte = 0x80;
    for (int i = 0; i < LDG_LONGEST_VARINT && byte >= 0x80; i++) {
        byte = take_unsigned(reader, 1);
        value |= (byte & 0x7F) << (7 * i);
    }
    require_that(reader, byte < 0x80, at, "a number is too long");
    return value;
}

static void take_grid(map_reader *reader) {
    uint64_t at = reader->at;
    int32_t width = take_int32(reader), height = take_int32(reader);
    int32_t cell_size = take_int32(reader);
    require_that(reader, ldg_terrain_check_size(width, height, cell_size) == LEDGE_OK, at,
                 "the map's size is impossible");
    if (!reading(reader)) return;
    require_that(reader, (uint64_t)width * (uint64_t)height <= reader->size / 2, at,
                 "the map is larger than the file can hold");
    if (reading(reader))
        reader->status = ldg_terrain_init(&reader->draft->map->terrain, width, height, cell_size);
}

static void take_tops(map_reader *reader) {
    ldg_terrain *terrain = &reader->draft->map->terrain;
    size_t cells = ldg_terrain_cells(terrain);
    uint64_t at = reader->at;
    uint8_t chunk[LDG_CHUNK_BYTES];
    for (size_t done = 0; done < cells && reading(reader); done += sizeof chunk / 2) {
        size_t count = cells - done < sizeof chunk / 2 ? cells - done : sizeof chunk / 2;
        take_bytes(reader, chunk, 2 * count);
        int16_t *tops = terrain->tops + done;
        for (size_t i = 0; i < count; i++) tops[i] = (int16_t)ldg_decode(chunk + 2 * i, 2);
    }
    size_t bad = ldg_first_bad_ground(terrain->tops, cells);
    require_that(reader, bad == cells, at + 2 * (uint64_t)bad, "a height is out of range");
}

static void take_surfaces(map_reader *reader) {
    ldg_terrain *terrain = &reader->draft->map->terrain;
    note_status(reader, ldg_terrain_make_surfaces(terrain));
    if (reading(reader)) take_bytes(reader, terrain->surfaces, ldg_terrain_surface_bytes(terrain));
}

static void take_spans(map_reader *reader, int64_t count, bool with_surfaces,
                       ldg_column_buffer *column) {
    require_that(reader, count >= 0, reader->at - 1, "a cell has too many solids");
    column->count = 0;
    for (int32_t i = 0; i < count && reading(reader); i++) {
        uint64_t at = reader->at;
        ldg_span span;
        span.bottom = (int16_t)take_signed(reader, 2);
        span.top = (int16_t)take_signed(reader, 2);
        span.surface = with_surfaces ? (uint8_t)take_unsigned(reader, 1) : 0;
        bool rising = span.bottom < span.top && (i == 0 || column->spans[i - 1].top < span.bottom);
        bool in_range = ldg_is_height(span.top) && span.surface <= LEDGE_MAX_SURFACE &&
                        (ldg_is_height(span.bottom) || span.bottom == LDG_ENDLESS_BOTTOM);
        require_that(reader, rising && in_range, at, "a solid is out of order or out of range");
        column->spans[column->count++] = span;
    }
}

/* Leaves `columns` as they are for a cell that repeats the one before. */
static void take_lists(map_reader *reader, bool may_repeat,
                       ldg_column_buffer buffers[LDG_STOPS_COUNT],
                       ldg_column columns[LDG_STOPS_COUNT]) {
    for (int32_t stops = 0; stops < LDG_STOPS_COUNT; stops++) {
        bool is_stored = reader->version > 1 || stops != LEDGE_STOPS_SHOTS;
        int64_t count = is_stored ? take_signed(reader, 1) : (int64_t)LDG_SAME_LIST;
        if (count == LDG_SAME_LIST && stops == 0 && may_repeat) return;
        if (count == LDG_SAME_LIST && stops > 0) {
            columns[stops] = columns[stops - 1];
        } else {
            take_spans(reader, count, stops == LEDGE_STOPS_BODIES, &buffers[stops]);
            columns[stops] = ldg_buffer_column(&buffers[stops]);
        }
    }
}

static void take_layers(map_reader *reader) {
    ldg_terrain *terrain = &reader->draft->map->terrain;
    ldg_column_buffer buffers[LDG_STOPS_COUNT];
    ldg_column columns[LDG_STOPS_COUNT] = {{NULL, 0}, {NULL, 0}, {NULL, 0}};
    bool is_first_version = reader->version == 1;
    for (uint64_t next_cell = 0; reading(reader) && reader->at < reader->end;) {
        uint64_t at = reader->at;
        uint64_t cell =
            is_first_version ? take_unsigned(reader, 4) : next_cell + take_varint(reader);
        require_that(reader, cell >= next_cell && cell < ldg_terrain_cells(terrain), at,
                     "a layered cell is out of order or off the map");
        take_lists(reader, !is_first_version && next_cell > 0, buffers, columns);
        next_cell = cell + 1;
        if (!reading(reader)) return;
        int16_t top = terrain->tops[cell];
        note_status(reader, ldg_terrain_set_columns(terrain, (size_t)cell, columns));
        require_that(reader,
                     !is_first_version ||
                         (columns[LEDGE_STOPS_BODIES].count > 0 && !terrain->has_smoke),
                     at, "a cell's solids for bodies and for sight disagree");
        require_that(reader, terrain->tops[cell] == top, at, "a cell's solids miss its top");
    }
}

static ldg_thin take_thin_box(map_reader *reader) {
    uint64_t at = reader->at;
    uint8_t bytes[6] = {0};
    take_bytes(reader, bytes, sizeof bytes);
    ldg_thin thin = {(int16_t)ldg_decode(bytes, 2), (int16_t)ldg_decode(bytes + 2, 2), bytes[4],
                     (uint8_t)(bytes[5] & ~LDG_ONE_WAY_BIT), (bytes[5] & LDG_ONE_WAY_BIT) != 0};
    bool stops_something = thin.one_way ? thin.stops == 1 << LEDGE_STOPS_BODIES
                                        : thin.stops > 0 && thin.stops <= LDG_STOPS_ALL;
    require_that(reader,
                 ldg_is_height(thin.bottom) && ldg_is_height(thin.top) && thin.bottom < thin.top &&
                     thin.sides && stops_something,
                 at, "a thin box is impossible");
    return thin;
}

static void take_thin(map_reader *reader) {
    const char *too_many = "a cell lists no thin boxes, or more than 1024";
    ldg_terrain *terrain = &reader->draft->map->terrain;
    ldg_thin_buffer buffer;
    for (uint64_t next_cell = 0; reading(reader) && reader->at < reader->end;) {
        uint64_t at = reader->at, cell = next_cell + take_varint(reader);
        require_that(reader, cell < ldg_terrain_cells(terrain), at,
                     "a cell with thin boxes is off the map");
        next_cell = cell + 1;
        uint64_t count = take_varint(reader);
        require_that(reader, count >= 1 && count <= LEDGE_MAX_THIN, at, too_many);
        ldg_thin_list list = {buffer.items, 0};
        while (reading(reader) && (uint64_t)list.count < count)
            buffer.items[list.count++] = take_thin_box(reader);
        require_that(reader, ldg_thin_count_boxes(list) <= LEDGE_MAX_THIN, at, too_many);
        if (reading(reader)) note_status(reader, ldg_terrain_set_thin(terrain, (size_t)cell, list));
    }
}

static void take_links(map_reader *reader) {
    ledge_map *map = reader->draft->map;
    while (reading(reader) && reader->at < reader->end) {
        uint64_t at = reader->at;
        ledge_link link;
        int32_t *ends[] = {&link.from.x, &link.from.y, &link.from.z,
                           &link.to.x,   &link.to.y,   &link.to.z};
        for (size_t i = 0; i < sizeof ends / sizeof *ends; i++)
            *ends[i] = (int32_t)take_signed(reader, 2);
        link.cost = take_int32(reader);
        link.kind = (int32_t)take_unsigned(reader, 1);
        link.flags = (uint32_t)take_unsigned(reader, 1);
        if (!reading(reader)) return;
        ledge_status status = ldg_links_add(&map->links, &map->terrain, &link);
        if (status == LEDGE_OUT_OF_MEMORY) note_status(reader, status);
        require_that(reader, status != LEDGE_BAD_LINK, at, "a link has an end off the map");
        require_that(reader, status != LEDGE_TOO_LARGE, at, "there are more than 65535 links");
        require_that(reader, status == LEDGE_OK && link.cost > 0, at, "a link is impossible");
    }
}

static void take_doors(map_reader *reader) {
    ledge_map *map = reader->draft->map;
    while (reading(reader) && reader->at < reader->end) {
        uint64_t at = reader->at;
        ledge_box box;
        int32_t *fields[] = {&box.x, &box.y, &box.w, &box.h, &box.bottom, &box.top, &box.surface};
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) *fields[i] = take_int32(reader);
        box.flags = (uint32_t)take_unsigned(reader, 4);
        char name[LEDGE_MAX_NAME + 1] = {0};
        size_t length = (size_t)take_unsigned(reader, 1);
        take_bytes(reader, (uint8_t *)name, length);
        if (!reading(reader)) return;
        ledge_status status = ldg_doors_add(&map->doors, &map->terrain, name, &box);
        if (status == LEDGE_OUT_OF_MEMORY) note_status(reader, status);
        bool in_version = reader->version > 1 || box.flags <= LEDGE_BOX_SEE_THROUGH;
        require_that(reader, status == LEDGE_OK && in_version && strlen(name) == length, at,
                     "a door is impossible");
    }
}

static void take_placement(map_reader *reader) {
    ledge_placement *placement = &reader->draft->map->placement;
    uint64_t at = reader->at;
    for (int i = 0; i < 3; i++) placement->origin[i] = take_signed(reader, 8);
    placement->cell_width = take_signed(reader, 8);
    for (int i = 0; i < 3; i++) placement->axes[i] = (int32_t)take_signed(reader, 1);
    require_that(reader, ldg_placement_is_valid(placement), at, "the placement is impossible");
}

typedef struct section_kind {
    char tag[5];
    bool required;
    uint8_t since_version;
    void (*take_content)(map_reader *);
} section_kind;

static void take_sections(map_reader *reader) {
    const section_kind kinds[] = {
        {"GRID", true, 1, take_grid},      {"TOPS", true, 1, take_tops},
        {"SURF", false, 1, take_surfaces}, {"LAYR", false, 1, take_layers},
        {"THIN", false, 2, take_thin},     {"DOOR", false, 1, take_doors},
        {"LINK", false, 2, take_links},    {"PLAC", true, 1, take_placement}};
    uint8_t tag[4];
    take_bytes(reader, tag, sizeof tag);
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds && reading(reader); i++) {
        if (memcmp(tag, kinds[i].tag, sizeof tag) != 0 ||
            reader->version < kinds[i].since_version) {
            require_that(reader, !kinds[i].required, reader->at - sizeof tag,
                         "a section is missing, unknown or out of order");
            continue;
        }
        uint64_t at = reader->at, length = take_unsigned(reader, 8);
        require_that(reader, length <= reader->size - reader->at, at,
                     "a section runs past the end of the file");
        if (!reading(reader)) return;
        reader->end = reader->at + length;
        kinds[i].take_content(reader);
        require_that(reader, reader->at == reader->end, reader->at, "a section is too long");
        reader->end = reader->size;
        if (i + 1 < sizeof kinds / sizeof *kinds) take_bytes(reader, tag, sizeof tag);
    }
    require_that(reader, reader->at == reader->size, reader->at, "bytes follow the last section");
}

static void take_header(map_reader *reader) {
    uint8_t magic[LDG_MAGIC_BYTES];
    size_t present = reader->size < sizeof magic ? (size_t)reader->size : sizeof magic;
    take_bytes(reader, magic, present);
    if (present == 0) refuse_file(reader, LEDGE_NOT_A_MAP, 0, "the file is empty");
    if (memcmp(magic, LDG_MAGIC, present) != 0)
        refuse_file(reader, LEDGE_NOT_A_MAP, 0, "it does not begin as a Ledge map does");
    require_that(reader, reader->size >= LDG_HEADER_BYTES, reader->size, "the file is cut short");

    reader->version = take_unsigned(reader, 4);
    if (reader->version > LDG_NEWEST_VERSION)
        refuse_file(reader, LEDGE_NEWER_MAP, sizeof magic, "its format needs a newer Ledge");
    require_that(reader, reader->version >= 1, sizeof magic, "its format version is 0");

    uint64_t size = take_unsigned(reader, 8);
    require_that(reader, reader->size >= size, reader->size, "the file is cut short");
    require_that(reader, reader->size <= size, size, "the file is longer than its header says");
    reader->draft->map->hash = take_unsigned(reader, 8);
}

ledge_status ldg_draft_from_file(ldg_map_draft *draft, FILE *file, const void *memory,
                                 uint64_t size) {
    map_reader reader = {file,    (const uint8_t *)memory, size, 0, size, 0, {0, 0, 0}, draft,
                         LEDGE_OK};
    take_header(&reader);
    if (!reading(&reader)) return reader.status;
    memset(&reader.hasher, 0, sizeof reader.hasher);
    take_sections(&reader);
    require_that(&reader, ldg_hasher_result(&reader.hasher) == draft->map->hash,
                 LDG_HEADER_BYTES - 8, "the content does not match its hash");
    if (!reading(&reader)) return reader.status;
    ledge_status status = ldg_map_complete(draft->map, &draft->fault);
    bool doors_overfill = status == LEDGE_TOO_MANY_SOLIDS || status == LEDGE_TOO_LARGE;
    return doors_overfill ? (ledge_status)LEDGE_DAMAGED_MAP : status;
}
