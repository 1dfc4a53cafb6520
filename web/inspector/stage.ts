// The canvas, its two cameras, and the pointer.
import * as three from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { CSS2DRenderer } from "three/addons/renderers/CSS2DRenderer.js";
import type { View } from "./state.js";

const FIELD_OF_VIEW = 35;
/** A press that moves further, in pixels, is a drag and no click. */
const CLICK_SLACK = 4;

export interface StageListener {
  /** Called before each frame. True asks for another. */
  prepare(camera: three.Camera): boolean;
  moved(): void;
  hovered(): void;
  /** True if the key means something. */
  pressed(key: KeyboardEvent): boolean;
  clicked(ray: three.Ray): void;
}

export class Stage {
  readonly scene = new three.Scene();
  listener: StageListener | undefined;
  readonly #renderer = new three.WebGLRenderer({ antialias: true, alpha: true });
  readonly #labels = new CSS2DRenderer();
  readonly #orbit = new three.PerspectiveCamera(FIELD_OF_VIEW);
  readonly #top = new three.OrthographicCamera();
  readonly #controls: OrbitControls<three.PerspectiveCamera | three.OrthographicCamera>;
  #bounds = new three.Box3();
  #offset = new three.Vector3();
  #framePending = false;
  #pointer: three.Vector2 | undefined;

  constructor(private readonly host: HTMLElement) {
    const canvas = this.#renderer.domElement;
    this.#renderer.shadowMap.enabled = true;
    this.#renderer.shadowMap.autoUpdate = false;
    this.#labels.domElement.id = "labels";
    host.prepend(canvas, this.#labels.domElement);

    this.#controls = new OrbitControls(this.#orbit, canvas);
    Object.assign(this.#controls, {
      zoomToCursor: true,
      screenSpacePanning: false,
      minDistance: 2,
    });
    this.#controls.addEventListener("change", () => {
      this.redraw();
      this.listener?.moved();
    });
    this.#watchPointer(canvas);
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: "The map" });
    canvas.addEventListener("keydown", (key) => {
      if (!key.ctrlKey && !key.metaKey && !key.altKey && this.listener?.pressed(key))
        key.preventDefault();
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.terrainChanged();
    });
    new ResizeObserver(() => {
      this.#resize();
    }).observe(host);
    this.#resize();
  }

  /** A view of all that is within `bounds`. */
  overview(bounds: three.Box3): Omit<View, "top" | "cut"> {
    const size = bounds.getSize(new three.Vector3());
    const { aspect } = this.#orbit;
    const halfView = Math.tan(three.MathUtils.degToRad(FIELD_OF_VIEW / 2)) * Math.min(aspect, 1.3);
    return {
      target: bounds
        .getCenter(new three.Vector3())
        .setY(bounds.min.y + size.y / 4)
        .toArray(),
      offset: new three.Vector3(0.3, 0.8, 0.85)
        .setLength((0.55 * size.length()) / halfView)
        .toArray(),
      zoom: 1.75 / Math.max(size.z, size.x / aspect),
    };
  }

  get view(): Omit<View, "cut"> {
    const { target, object } = this.#controls;
    const top = object === this.#top;
    const offset = top ? this.#offset : object.position.clone().sub(target);
    return { top, target: target.toArray(), offset: offset.toArray(), zoom: this.#top.zoom };
  }

  show({ top, target, offset, zoom }: Omit<View, "cut">, bounds: three.Box3): void {
    const controls = this.#controls;
    const size = bounds.getSize(new three.Vector3());
    this.#bounds = bounds;
    this.#offset.fromArray(offset);
    controls.target.fromArray(target);
    this.#orbit.position.addVectors(controls.target, this.#offset);
    // A hair to the south, so that the first row is at the top of the picture.
    this.#top.position
      .copy(controls.target)
      .add(new three.Vector3(0, 1, 1e-5).setLength(size.length() + 64));
    this.#top.zoom = zoom;
    controls.object = top ? this.#top : this.#orbit;
    controls.mouseButtons.LEFT = top ? three.MOUSE.PAN : three.MOUSE.ROTATE;
    controls.touches.ONE = top ? three.TOUCH.PAN : three.TOUCH.ROTATE;
    controls.enableRotate = !top;
    controls.maxDistance = 8 * size.length() + 64;
    controls.update();
    this.redraw();
  }

  /** The angle by which the view is turned from looking toward the map's first row. */
  get heading(): number {
    return this.view.top ? 0 : this.#controls.getAzimuthalAngle();
  }

  /** Turns by angles, and comes nearer by a factor. */
  steer(around: number, down: number, nearer: number): void {
    const { view } = this;
    const offset = new three.Spherical().setFromVector3(new three.Vector3(...view.offset));
    if (!view.top)
      offset.set(
        offset.radius,
        three.MathUtils.clamp(offset.phi + down, 0.01, Math.PI / 2),
        offset.theta + around,
      );
    offset.radius /= nearer;
    this.show(
      {
        ...view,
        offset: new three.Vector3().setFromSpherical(offset).toArray(),
        zoom: view.zoom * nearer,
      },
      this.#bounds,
    );
  }

  /** Centres the view on a point, from at most `within` cells away. */
  lookAt(target: three.Vector3, within = Infinity): void {
    const { view } = this;
    const offset = new three.Vector3(...view.offset).clampLength(0, within).toArray();
    this.show(
      { ...view, target: target.toArray(), offset, zoom: Math.max(view.zoom, 3 / within) },
      this.#bounds,
    );
  }

  focus(): void {
    this.#renderer.domElement.focus({ preventScroll: true });
  }

  /** Through the pointer, if it is over the canvas. */
  get pointerRay(): three.Ray | undefined {
    return this.#pointer && this.#rayThrough(this.#pointer);
  }

  terrainChanged(): void {
    this.#renderer.shadowMap.needsUpdate = true;
    this.redraw();
  }

  /** Frames are drawn only when something has changed. */
  redraw(): void {
    this.host.ariaBusy = "true";
    if (this.#framePending) return;
    this.#framePending = true;
    requestAnimationFrame(() => {
      const camera = this.#aimCamera();
      const more = this.listener?.prepare(camera);
      this.#framePending = false;
      this.#renderer.render(this.scene, camera);
      this.#labels.render(this.scene, camera);
      this.host.ariaBusy = "false";
      if (more) this.redraw();
    });
  }

  /** Keeps the depth range tight, which a map of thousands of cells needs. */
  #aimCamera(): three.Camera {
    const camera = this.#controls.object;
    const away = this.#bounds.distanceToPoint(camera.position);
    camera.near = Math.max(0.1, away / 8, this.#controls.getDistance() / 200);
    camera.far = away + 2 * this.#bounds.getSize(new three.Vector3()).length() + 64;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    return camera;
  }

  #resize(): void {
    const [width, height] = [this.host.clientWidth || 1, this.host.clientHeight || 1];
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.#renderer.setSize(width, height);
    this.#labels.setSize(width, height);
    this.#orbit.aspect = this.#top.right = width / height;
    this.#top.left = -width / height;
    this.redraw();
  }

  #placeOf({ offsetX, offsetY }: PointerEvent): three.Vector2 {
    const { clientWidth, clientHeight } = this.host;
    return new three.Vector2((2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight);
  }

  #rayThrough(place: three.Vector2): three.Ray {
    const caster = new three.Raycaster();
    caster.setFromCamera(place, this.#aimCamera());
    return caster.ray;
  }

  #watchPointer(canvas: HTMLCanvasElement): void {
    let travelled = 0;
    let last = { x: 0, y: 0 };
    canvas.addEventListener("pointerdown", (event) => {
      [travelled, last] = [0, event];
    });
    canvas.addEventListener("pointermove", (event) => {
      travelled += Math.hypot(event.x - last.x, event.y - last.y);
      last = event;
      this.#pointer = this.#placeOf(event);
      if (event.buttons === 0) this.listener?.hovered();
    });
    canvas.addEventListener("pointerleave", () => {
      this.#pointer = undefined;
      this.listener?.hovered();
    });
    canvas.addEventListener("pointerup", (event) => {
      if (event.button === 0 && travelled <= CLICK_SLACK)
        this.listener?.clicked(this.#rayThrough(this.#placeOf(event)));
    });
  }
}
