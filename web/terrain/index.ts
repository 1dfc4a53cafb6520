// A map in three.js, for the inspector and the arena:
//
//   const terrain = new Terrain(map);
//   scene.add(terrain.object, new Daylight(terrain));
//   terrain.update(camera);       // before each frame
//   terrain.pick(raycaster.ray);  // the cell under the pointer
export type { TerrainSource } from "./columns.js";
export { stopsOf } from "./columns.js";
export { Daylight } from "./daylight.js";
export type { Struck } from "./pick.js";
export { Terrain } from "./terrain.js";
