/* The project's own checks of mesh files, which come before Assimp, and its reader of glTF. */
#include "mesh/damage.h"
#include "mesh/gltf.h"
#include "mesh/tidy.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const extensions[] = {"stl", "3ds", "ply", "off", "obj", "fbx"};
    g_autofree char *bytes = g_malloc0(size + 1); /* a file is read with a 0 after it */
    memcpy(bytes, data, size);
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
        g_autoptr(GError) error = NULL;
        if (check_mesh_file(extensions[i], bytes, size, &error) != !error) abort();
        g_clear_error(&error);
        if (!mesh_is_text(extensions[i], bytes, size)) continue;
        g_autoptr(GString) tidy = tidy_mesh_text(extensions[i], bytes, size, &error);
        if (!tidy == !error) abort();
    }
    g_autoptr(GError) error = NULL;
    g_auto(triangle_mesh) mesh = {0};
    if (read_gltf("absent/level.gltf", bytes, size, &mesh, &error) != !error) abort();
    return 0;
}
