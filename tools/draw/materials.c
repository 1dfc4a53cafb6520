/* Boxes that let something pass, such as glass and smoke. */
#include "common/layers.h"
#include "draw/canvas.h"

enum {
    BODIES = LEDGE_BOX_PASSES_BODIES,
    SIGHT = LEDGE_BOX_PASSES_SIGHT,
    SHOTS = LEDGE_BOX_PASSES_SHOTS
};

const material materials[MATERIALS] = {
    {0, KEY_FILL, INK, "wall"},
    {SIGHT | SHOTS, KEY_FENCE, INK, "see-through"},
    {SIGHT, KEY_GLASS, 0x19B9F0, "glass: stops bodies and shots"},
    {SHOTS, KEY_GLASS, 0x1D6B2F, "stops bodies and sight"},
    {BODIES | SHOTS, KEY_SMOKE, 0x77718C, "smoke: stops sight"},
    {BODIES | SIGHT, KEY_SMOKE, 0xE05CC4, "stops shots"},
    {BODIES, KEY_SMOKE, 0x8A4B14, "stops sight and shots"}};

size_t material_of(uint32_t flags) {
    size_t i = MATERIALS - 1;
    while (i > 0 && materials[i].passes != passes_of(flags)) i--;
    return i;
}

/* A bit for each material that the view shows in the cell. */
static unsigned materials_in(const map_picture *picture, int32_t x, int32_t y) {
    ledge_box layers[MOST_LAYERS];
    size_t count = cell_layers(picture->map, x, y, layers);
    height_span span = shown_span(picture, x, y);
    unsigned found = 0;
    for (size_t i = 0; i < count; i++)
        if (layers[i].top >= span.low && layers[i].bottom <= span.high)
            found |= 1U << material_of(layers[i].flags);
    return found;
}

void draw_materials(map_picture *picture) {
    if (picture->info.layered == 0 && picture->info.doors == 0) return;
    GArray *cells[MATERIALS];
    for (size_t i = 1; i < MATERIALS; i++)
        cells[i] = g_array_new(FALSE, FALSE, sizeof(ledge_point));
    cell_area area = picture->view.area;
    for (ledge_point at = {0, area.y, 0}; at.y < area.y + area.h; at.y++) {
        for (at.x = area.x; at.x < area.x + area.w; at.x++) {
            unsigned found = materials_in(picture, at.x, at.y);
            for (size_t i = 1; i < MATERIALS; i++)
                if (found >> i & 1) g_array_append_val(cells[i], at);
        }
    }
    bool detailed = picture->view.zoom >= LEAST_DETAILED_ZOOM;
    for (size_t i = 1; i < MATERIALS; i++) {
        g_autoptr(GArray) list = cells[i];
        const ledge_point *at = (const ledge_point *)list->data;
        const material *kind = &materials[i];
        if (list->len == 0) continue;
        colour which = !detailed && kind->symbol == KEY_FENCE ? FAINT_INK : kind->which;
        if (!detailed) picture_tint(picture, at, list->len, which);
        for (guint j = 0; detailed && j < list->len; j++)
            draw_pattern(picture->pen, kind->symbol, which, pixel_x(picture, at[j].x),
                         pixel_y(picture, at[j].y), picture->view.zoom);
        picture_key(picture, detailed ? kind->symbol : KEY_TINT, which, "%s", kind->label);
    }
}
