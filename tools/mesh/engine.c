#include "mesh/engine.h"

#include <stdlib.h>

#define COARSER_LEVEL_OF_DETAIL "_LOD0*[1-9][0-9]*$"

const game_engine unity_engine = {
    "unity", AXIS_Y, true, 1, {-AXIS_X, AXIS_Y, AXIS_Z}, COARSER_LEVEL_OF_DETAIL};
const game_engine unreal_engine = {
    "unreal", AXIS_Z, true, 0.01, {AXIS_X, AXIS_Z, AXIS_Y}, COARSER_LEVEL_OF_DETAIL};
const game_engine godot_engine = {
    "godot", AXIS_Y, false, 1, {AXIS_X, AXIS_Y, AXIS_Z}, "[-_](noimp|navmesh|occonly)[.0-9]*$"};

const game_engine *engine_named(const char *name) {
    static const game_engine *const engines[] = {&unity_engine, &unreal_engine, &godot_engine};
    for (size_t i = 0; i < G_N_ELEMENTS(engines); i++)
        if (g_strcmp0(name, engines[i]->name) == 0) return engines[i];
    return NULL;
}

void mesh_into_engine(triangle_mesh *mesh, const game_engine *engine) {
    int32_t map[3];
    mesh_map_axes(mesh, map);
    int32_t turn = mesh->faces_back ? -1 : 1;
    const int32_t gltf[3] = {turn * map[0], map[2], turn * map[1]};
    double scale = mesh->metres > 0 ? mesh->metres / engine->metres : 1;
    transform by = {0};
    for (int i = 0; i < 3; i++) {
        int32_t axis = axis_along(gltf, engine->from_gltf[i]);
        by.rows[i][abs(axis) - AXIS_X] = axis < 0 ? -scale : scale;
    }
    mesh_transform(mesh, &by); /* the level is the same, so its faces keep their corners' order */
    mesh->faces_back = false;
    mesh->up = engine->up;
    mesh->left_handed = engine->left_handed;
    mesh->metres = engine->metres;
}
