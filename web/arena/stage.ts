// The terrain, the light, and a camera that follows the player.
import type { LedgeMap, Point } from "ledge";
import {
  Color,
  Fog,
  MOUSE,
  MathUtils,
  PerspectiveCamera,
  Ray,
  Raycaster,
  Scene,
  TOUCH,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { CSS2DRenderer } from "three/addons/renderers/CSS2DRenderer.js";
import { Daylight, Terrain } from "../terrain/index.js";

const SKY = new Color(0xbcd8ee);
const CAMERA_OFFSET = new Vector3(7, 19, 22);
/** In cells: how much of what hides the player is cut away, and from how far above its feet. */
const PEEPHOLE = { radius: 5, above: 2.1 };

export class Stage {
  readonly scene = new Scene();
  terrain: Terrain;
  #daylight: Daylight;
  readonly #camera = new PerspectiveCamera(42, 1, 0.5, 260);
  readonly #renderer: WebGLRenderer;
  readonly #labels: CSS2DRenderer;
  readonly #orbit: OrbitControls;

  constructor(
    public map: LedgeMap,
    canvas: HTMLCanvasElement,
    labels: HTMLElement,
  ) {
    [this.terrain, this.#daylight] = this.#build();
    this.scene.background = SKY;
    this.scene.fog = new Fog(SKY, 70, 240);
    this.#renderer = new WebGLRenderer({ canvas, antialias: true });
    this.#renderer.shadowMap.enabled = true;
    this.#labels = new CSS2DRenderer({ element: labels });
    this.#orbit = Object.assign(new OrbitControls(this.#camera, canvas), {
      enablePan: false,
      minDistance: 8,
      maxDistance: 80,
      maxPolarAngle: 1.45,
      mouseButtons: { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.DOLLY, RIGHT: MOUSE.ROTATE },
      touches: { ONE: TOUCH.ROTATE, TWO: TOUCH.DOLLY_ROTATE },
    });
    this.#camera.position.copy(CAMERA_OFFSET);
    this.follow(this.terrain.bounds.getCenter(new Vector3()), Infinity);
    this.#resize();
    addEventListener("resize", () => {
      this.#resize();
    });
  }

  #build(): [Terrain, Daylight] {
    const terrain = new Terrain(this.map);
    const daylight = new Daylight(terrain);
    terrain.usePeephole();
    this.scene.add(terrain.object, daylight);
    return [terrain, daylight];
  }

  replaceMap(map: LedgeMap): void {
    this.terrain.dispose();
    this.#daylight.dispose();
    this.map.close();
    this.map = map;
    [this.terrain, this.#daylight] = this.#build();
  }

  #resize(): void {
    this.#camera.aspect = innerWidth / innerHeight;
    this.#camera.updateProjectionMatrix();
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.#renderer.setSize(innerWidth, innerHeight, false);
    this.#labels.setSize(innerWidth, innerHeight);
  }

  /** The angle by which the view is turned from looking toward the map's first row. */
  get heading(): number {
    return this.#orbit.getAzimuthalAngle();
  }

  follow(position: Vector3, seconds: number): void {
    const shift = position
      .clone()
      .sub(this.#orbit.target)
      .multiplyScalar(1 - Math.exp(-6 * seconds));
    this.#orbit.target.add(shift);
    this.#camera.position.add(shift);
    this.#orbit.update();
  }

  /** While a roof or a wall hides the player's head, opens a hole in it. */
  keepInSight(feet: Vector3, seconds: number): void {
    const head = feet.clone().setY(feet.y + 1.8);
    const toCamera = this.#camera.position.clone().sub(head).normalize();
    const hidden = this.terrain.pick(new Ray(head, toCamera), false) !== undefined;
    const { peephole } = this.terrain;
    peephole.centre.copy(feet).y += PEEPHOLE.above;
    peephole.direction.copy(toCamera);
    peephole.radius = MathUtils.damp(peephole.radius, hidden ? PEEPHOLE.radius : 0, 8, seconds);
  }

  rayThrough(pointer: MouseEvent): Raycaster {
    const caster = new Raycaster();
    const x = (2 * pointer.clientX) / innerWidth - 1;
    caster.setFromCamera(new Vector2(x, 1 - (2 * pointer.clientY) / innerHeight), this.#camera);
    return caster;
  }

  floorUnder(pointer: MouseEvent): Point | undefined {
    const struck = this.terrain.pick(this.rayThrough(pointer).ray);
    const floor = struck && this.map.floor(struck);
    return floor?.ok ? floor.at : undefined;
  }

  draw(): void {
    this.terrain.update(this.#camera);
    this.#renderer.render(this.scene, this.#camera);
    this.#labels.render(this.scene, this.#camera);
  }
}
