import { BackSide, DoubleSide, Ray, Vector3 } from "three";
import type { Material } from "three";

/** The hole is twice as wide this many cells along, so that what is near the camera goes too. */
const FLARE_CELLS = 26;

const UNIFORMS = /* glsl */ `
  uniform vec3 holeCentre, holeDirection;
  uniform float holeRadius;
  varying vec3 holePlace;\n`;

const CUT = /* glsl */ `
  vec3 fromCentre = holePlace - holeCentre;
  float along = max(dot(fromCentre, holeDirection), 0.0);
  float wide = holeRadius * (1.0 + along / ${FLARE_CELLS}.0);
  if (fromCentre.y > 0.0 && length(fromCentre - holeDirection * along) < wide) discard;\n`;

/** Solids are hollow, and their insides stand in for the face of the cut. */
const INSIDE = /* glsl */ `
  if (!gl_FrontFacing) gl_FragColor.rgb = vec3(0.23, 0.25, 0.29);\n`;

/** A round hole through all that lies above `centre`, from there along `direction`. */
export class Peephole {
  readonly centre = new Vector3();
  readonly direction = new Vector3(0, 1, 0);
  readonly #radius = { value: 0 };

  get radius(): number {
    return this.#radius.value;
  }

  set radius(cells: number) {
    this.#radius.value = cells;
  }

  holds(point: Vector3): boolean {
    const onAxis = new Ray(this.centre, this.direction).closestPointToPoint(point, new Vector3());
    const wide = this.radius * (1 + onAxis.distanceTo(this.centre) / FLARE_CELLS);
    return point.y > this.centre.y && onAxis.distanceTo(point) < wide;
  }

  /** Makes a material show the hole. Shadows stay whole, so a room is still in shade. */
  cut(material: Material): void {
    if (!material.transparent) Object.assign(material, { side: DoubleSide, shadowSide: BackSide });
    const earlier = material.onBeforeCompile.bind(material);
    material.customProgramCacheKey = () => `peephole ${material.uuid}`;
    material.onBeforeCompile = (shader, renderer) => {
      earlier(shader, renderer);
      Object.assign(shader.uniforms, {
        holeCentre: { value: this.centre },
        holeDirection: { value: this.direction },
        holeRadius: this.#radius,
      });
      shader.vertexShader =
        "varying vec3 holePlace;\n" +
        shader.vertexShader.replace("#include <begin_vertex>", "$&\nholePlace = position;");
      shader.fragmentShader =
        UNIFORMS +
        shader.fragmentShader
          .replace("#include <alphatest_fragment>", `${CUT}$&`)
          .replace("#include <dithering_fragment>", `${INSIDE}$&`);
    };
  }
}
