/* The worlds of game engines. */
#ifndef MESH_ENGINE_H
#define MESH_ENGINE_H

#include "mesh/mesh.h"

typedef struct game_engine {
    const char *name;
    int32_t up;
    bool left_handed;
    double metres;        /* in its unit */
    int32_t from_gltf[3]; /* the axis of a glTF that each of its own runs along */
    const char *unsolid;  /* a regular expression for the names of meshes that do not collide */
} game_engine;

extern const game_engine unity_engine, unreal_engine, godot_engine;

/* NULL if there is none of that optional name. */
const game_engine *engine_named(const char *name);

/* Gives a mesh the axes and the unit that it has in the engine. */
void mesh_into_engine(triangle_mesh *mesh, const game_engine *engine);

/* Keeps the parts that a pattern of `include` names, if there is any, and that none of `exclude`
 * does; and of those, the ones that collide in the engine. Each of the three is optional. */
bool mesh_select(triangle_mesh *mesh, const char *const *include, const char *const *exclude,
                 const game_engine *engine, GError **error);

#endif
