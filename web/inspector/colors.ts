/** Of what is marked on the map and in the side view. style.css has the same for A and B. */
export const COLORS = {
  a: "#4da3ff",
  b: "#ff8a4d",
  clear: "#7dffb0",
  blocked: "#ff3d4a",
  step: "#ffffff",
  jump: "#ffd83d",
  drop: "#ff7ae0",
  link: "#35e6d2",
  door: "#ffc266",
  overlay: {
    none: "#000000",
    view: "#fff06b",
    flood: "#3dd5ff",
    traps: "#ff2d55",
    perches: "#c44dff",
  },
};
