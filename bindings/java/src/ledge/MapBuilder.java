package ledge;

/** Makes a map in code. Every cell starts as a void. */
public final class MapBuilder extends Resource {
    /** Starts a map of width by height cells, each cellSize units wide. */
    public MapBuilder(int width, int height, int cellSize) {
        super(Frame.get().readHandle(Native.builderCreate(width, height, cellSize, Frame.get().count),
            width + " by " + height + " cells of size " + cellSize), Native::builderDestroy);
    }

    /** Sets the ground of one row from (x, y) on, to heights, {@link LedgeMap#WALL} or {@link LedgeMap#VOID}. */
    public MapBuilder setGround(int x, int y, short... heights) {
        try (Guard.Lease builder = write(); Memory row = Memory.of(heights)) {
            return done(Native.builderSetGround(builder.pointer, x, y, row.address, heights.length),
                heights.length + " heights from (" + x + ", " + y + ")");
        }
    }

    /** Paints the ground of a cell. */
    public MapBuilder setSurface(int x, int y, int surface) {
        try (Guard.Lease builder = write()) {
            return done(Native.builderSetSurface(builder.pointer, x, y, surface),
                "surface " + surface + " at (" + x + ", " + y + ")");
        }
    }

    /** Adds an obstacle, a bridge or a storey. */
    public MapBuilder addBox(Box box) {
        try (Guard.Lease builder = write()) {
            return done(Native.builderAddBox(builder.pointer, Frame.get().in(box::write)), box);
        }
    }

    /** Adds a box that each instance can open by name. */
    public MapBuilder addDoor(String name, Box box) {
        try (Guard.Lease builder = write(); Memory text = Memory.of(name)) {
            return done(Native.builderAddDoor(builder.pointer, text.address, Frame.get().in(box::write)), name);
        }
    }

    /** Adds stairs, a ladder or a portal. */
    public MapBuilder addLink(Link link) {
        try (Guard.Lease builder = write()) {
            return done(Native.builderAddLink(builder.pointer, Frame.get().in(link::write)), link);
        }
    }

    /** Places the map in the editor's world. */
    public MapBuilder setPlacement(Placement placement) {
        try (Guard.Lease builder = write()) {
            return done(Native.builderSetPlacement(builder.pointer, Frame.get().in(placement::write)), placement);
        }
    }

    /** Makes a map of what has been built so far. */
    public LedgeMap build(MapOption... options) {
        Frame f = Frame.get();
        try (Guard.Lease builder = read()) {
            return f.readMap(Native.builderBuild(builder.pointer, f.mapOptions(options), f.count), "building a map");
        }
    }

    private MapBuilder done(int code, Object what) {
        if (code != 0) {
            Errors.require(code, what.toString());
        }
        return this;
    }
}
