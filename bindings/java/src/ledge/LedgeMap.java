package ledge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A baked map, which never changes, or an instance of one. Every question works on both, from any number of threads.
 * A change waits for the questions under way. A body, a filter and options may be null. ledge.h has each
 * call's refusals, and docs/rules.md defines every answer.
 */
public final class LedgeMap extends Resource {
    /** In place of a length: "use the default". */
    public static final int DEFAULT = Integer.MIN_VALUE;
    /** In place of a limit. */
    public static final int NO_LIMIT = Integer.MAX_VALUE;
    /** In place of a ground height: solid at every height. */
    public static final short WALL = Short.MAX_VALUE;
    /** In place of a ground height: no ground. */
    public static final short VOID = Short.MIN_VALUE;

    private static final int MAX_SOLIDS = 127;
    private static final int SHORT_LIST = 32;

    private final int width;
    private final int height;
    private final int cellSize;

    LedgeMap(long pointer) {
        super(pointer, Native::mapClose);
        width = Native.mapWidth(pointer);
        height = Native.mapHeight(pointer);
        cellSize = Native.mapCellSize(pointer);
    }

    // Maps

    /** The version of the native library. */
    public static String libraryVersion() {
        return Memory.text(Native.version());
    }

    /** Opens a .ledge file, checking all of it, so an untrusted one is safe. */
    public static LedgeMap open(Path path, MapOption... options) throws IOException {
        Frame f = Frame.get();
        try (Memory name = Memory.of(path)) {
            int code = Native.mapOpenWith(name.address, f.mapOptions(options), f.count);
            return f.readMap(Errors.file(code, path), path.toString());
        }
    }

    /** Opens the bytes of a .ledge file. */
    public static LedgeMap open(byte[] bytes, MapOption... options) {
        Frame f = Frame.get();
        try (Memory file = Memory.of(bytes)) {
            int code = Native.mapOpenMemory(file.address, bytes.length, f.mapOptions(options), f.count);
            return f.readMap(code, bytes.length + " bytes");
        }
    }

    /** Copies heights[y * width + x], each a height, {@link #WALL} or {@link #VOID}. */
    public static LedgeMap fromHeights(short[] heights, int width, int height, int cellSize) {
        String what = width + " by " + height + " cells of size " + cellSize;
        if (heights.length != (long) width * height) {
            throw new IllegalArgumentException(heights.length + " heights do not fill " + what + ".");
        }
        Frame f = Frame.get();
        try (Memory cells = Memory.of(heights)) {
            int code = Native.mapFromHeights(cells.address, width, height, cellSize, f.count);
            return new LedgeMap(f.readHandle(code, what));
        }
    }

    /** Writes the baked map, without an instance's changes. It replaces an old file only once it is whole. */
    public void save(Path path) throws IOException {
        try (Guard.Lease map = read(); Memory name = Memory.of(path)) {
            Errors.require(Errors.file(Native.mapSave(map.pointer, name.address), path), path.toString());
        }
    }

    /** The bytes of that file. */
    public byte[] toBytes() {
        try (Guard.Lease map = read()) {
            return Memory.saved((to, room) -> Native.mapSaveMemory(map.pointer, to, room, Frame.get().count));
        }
    }

    /** In cells. */
    public int getWidth() {
        return width;
    }

    /** In cells. */
    public int getHeight() {
        return height;
    }

    /** How many length units a cell is wide. */
    public int getCellSize() {
        return cellSize;
    }

    /** Describes the map as it stands. This visits every cell. */
    public Info info() {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            f.buffer.putInt(Frame.OUT + Layout.INFO_SIZE, Layout.INFO_SIZEOF);
            Errors.require(Native.mapInfo(map.pointer, f.out), "info");
            return new Info(f.buffer, Frame.OUT);
        }
    }

    /** A cell's solids from the bottom up. The tops of those that stop bodies are its floors. */
    public Answer<List<Solid>> solids(int x, int y, Stops stops) {
        try (Guard.Lease map = read()) {
            return Memory.filled(MAX_SOLIDS, Layout.SOLID_SIZEOF, Solid::new,
                (to, room) -> Native.solids(map.pointer, x, y, stops.ordinal(), to, Frame.get().count));
        }
    }

    /** The thin boxes that belong to a cell, each cut to that one cell. */
    public Answer<List<Box>> thinBoxes(int x, int y) {
        try (Guard.Lease map = read()) {
            return Memory.filled(SHORT_LIST, Layout.BOX_SIZEOF, Box::read,
                (to, room) -> Native.thinBoxes(map.pointer, x, y, to, room, Frame.get().count));
        }
    }

    /** The baked links, with their defaults filled in. */
    public List<Link> links() {
        Frame f = Frame.get();
        List<Link> links = new ArrayList<>();
        try (Guard.Lease map = read()) {
            while (Native.mapLink(map.pointer, links.size(), f.out) == 0) {
                links.add(Link.read(f.buffer, Frame.OUT));
            }
        }
        return links;
    }

    /** The baked doors as they stand. */
    public List<Door> doors() {
        Frame f = Frame.get();
        List<Door> doors = new ArrayList<>();
        try (Guard.Lease map = read()) {
            while (Native.mapDoor(map.pointer, doors.size(), f.out) == 0) {
                doors.add(new Door(f.buffer, Frame.OUT));
            }
        }
        return doors;
    }

    /** The body, with this map's defaults filled in. */
    public Body resolve(Body body) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            Errors.require(Native.bodyResolve(map.pointer, f.body(body), f.blankBody()), "the body");
            return f.readOtherBody();
        }
    }

    /** The map's place in the editor's world. */
    public Placement placement() {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            Native.mapPlacement(map.pointer, f.out);
            return Placement.read(f.buffer, Frame.OUT);
        }
    }

    /** The cell that holds a world position, with its height rounded to the nearest unit. */
    public Answer<Point> worldToPoint(WorldPosition world) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return f.readPoint(Native.worldToPoint(map.pointer, f.in(world::write), f.out), Status.OK);
        }
    }

    /** The world position of the centre of a cell, at the point's height. */
    public Answer<WorldPosition> pointToWorld(Point point) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            int code = Native.pointToWorld(map.pointer, point.x, point.y, point.z, f.out);
            return new Answer<>(code, code == 0 ? WorldPosition.read(f.buffer, Frame.OUT) : null);
        }
    }

    // Instances

    /** Makes an instance, with doors and boxes of its own. It shares the terrain, and may outlive this. */
    public LedgeMap fork() {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return new LedgeMap(f.readHandle(Native.mapFork(map.pointer, f.count), "an instance"));
        }
    }

    /** Adds a box to an instance, under a name of 1 to 255 bytes in UTF-8. */
    public void addBox(String name, Box box) {
        try (Guard.Lease map = write(); Memory text = Memory.of(name)) {
            Errors.require(Native.addBox(map.pointer, text.address, Frame.get().in(box::write)), name);
        }
    }

    /** Removes an added box from an instance, or opens a shut door. */
    public void removeBox(String name) {
        try (Guard.Lease map = write(); Memory text = Memory.of(name)) {
            Errors.require(Native.removeBox(map.pointer, text.address), name);
        }
    }

    /** Opens a baked door in an instance. It may be open already. */
    public void openDoor(String name) {
        try (Guard.Lease map = write(); Memory text = Memory.of(name)) {
            Errors.require(Native.openDoor(map.pointer, text.address), name);
        }
    }

    /** Shuts a baked door in an instance. It may be shut already. */
    public void shutDoor(String name) {
        try (Guard.Lease map = write(); Memory text = Memory.of(name)) {
            Errors.require(Native.shutDoor(map.pointer, text.address), name);
        }
    }

    /** Gives w by h cells of an instance a height, {@link #WALL} or {@link #VOID}, in place of what was baked. */
    public void setCells(int x, int y, int w, int h, int ground, int surface) {
        try (Guard.Lease map = write()) {
            Errors.require(Native.setCells(map.pointer, x, y, w, h, ground, surface), "setting cells");
        }
    }

    /** Brings back what was baked in those cells. */
    public void restoreCells(int x, int y, int w, int h) {
        try (Guard.Lease map = write()) {
            Errors.require(Native.restoreCells(map.pointer, x, y, w, h), "restoring cells");
        }
    }

    // Standing

    /** The floor that a body at that point rests on. For a {@link Point#cell}, it is the lowest one. */
    public Answer<Point> floor(Point point, Body body) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return f.readPoint(Native.floorFor(map.pointer, f.point(point), f.body(body), 0), Status.OK);
        }
    }

    /** The surface of that floor. */
    public Answer<Integer> surface(Point point, Body body) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            int code = Native.floorFor(map.pointer, f.point(point), f.body(body), f.count);
            return new Answer<>(code, code == 0 ? f.readNumber() : null);
        }
    }

    /** Whether a body with its feet exactly there is clear of all solids. */
    public Status fits(Point feet, Body body) {
        return fits(feet, body, null);
    }

    /** The same with one more box, or null, such as a gate that is about to close. */
    public Status fits(Point feet, Body body, Box extra) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return Errors.answer(
                Native.fits(map.pointer, feet.x, feet.y, feet.z, f.body(body), extra == null ? 0 : f.in(extra::write)));
        }
    }

    /** The nearest floor where the body fits, within a radius in cells. */
    public Answer<Point> nearestFit(Point point, Body body, int radius) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return f.readPoint(
                Native.nearestFit(map.pointer, point.x, point.y, point.z, f.body(body), radius, f.out), Status.OK);
        }
    }

    // Fighting

    /** Whether one point is in reach of another, whatever is between them. */
    public boolean inReach(Point from, Point to, Reach reach) {
        try (Guard.Lease map = read()) {
            return Status.OK == Errors.answer(
                Native.inReach(map.pointer, from.x, from.y, from.z, to.x, to.y, to.z, Frame.get().reach(reach)));
        }
    }

    /** Whether no solid meets the segment between the centres of two cells, each at its own z. */
    public boolean sight(Point eye, Point target) {
        return sight(eye.x, eye.y, eye.z, target.x, target.y, target.z);
    }

    /** The same, for a game that keeps no points. */
    public boolean sight(int eyeX, int eyeY, int eyeZ, int targetX, int targetY, int targetZ) {
        try (Guard.Lease map = read()) {
            return Native.sight(map.pointer, eyeX, eyeY, eyeZ, targetX, targetY, targetZ);
        }
    }

    /** Sets clear[i] for the first count pairs, in less time a pair. Each point is three ints: x, y and z. */
    public void sightMany(int[] eyes, int[] targets, int count, boolean[] clear) {
        Errors.within("For these arrays, count", count, 0,
            Math.min(Math.min(eyes.length, targets.length) / 3, clear.length));
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            for (int first = 0; first < count; first += Frame.BATCH) {
                f.sightMany(map.pointer, eyes, targets, first, Math.min(Frame.BATCH, count - first), clear);
            }
        }
    }

    /** Sight with its reason. With NO_SIGHT, the value is where the ray meets a solid. */
    public Answer<Point> ray(Point eye, Point target) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return f.readPoint(
                Native.ray(map.pointer, eye.x, eye.y, eye.z, target.x, target.y, target.z, f.out), Status.NO_SIGHT);
        }
    }

    /** The classic walk in fixed point, for agreeing with a client that mirrors it. It answers as a ray does. */
    public Answer<Point> sightStepped(Point eye, Point target) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            int code = Native.sightStepped(map.pointer, eye.x, eye.y, eye.z, target.x, target.y, target.z, f.out);
            return f.readPoint(code, Status.NO_SIGHT);
        }
    }

    /** A shot that passes apex units above the middle of the straight line. It answers as a ray does. */
    public Answer<Point> lob(Point from, Point to, int apex) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return f.readPoint(
                Native.lob(map.pointer, from.x, from.y, from.z, to.x, to.y, to.z, apex, f.out), Status.NO_SIGHT);
        }
    }

    /** Whether a body standing at one point can hit one that stands at another, is one cell wide, and has its eye. */
    public Status attack(Point from, Point to, Body body, Reach reach) {
        return attack(from, to, body, reach, DEFAULT, 1);
    }

    /** The same on a target with its own eye, or {@link #DEFAULT}, and its own width. */
    public Status attack(Point from, Point to, Body body, Reach reach, int targetEye, int targetWidth) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return Errors.answer(Native.attackWide(map.pointer, from.x, from.y, from.z, to.x, to.y, to.z,
                f.body(body), f.reach(reach), targetEye, targetWidth, 0));
        }
    }

    /** The same, a little more slowly. With NO_SIGHT, the value is where the line from eye to eye is stopped. */
    public Answer<Point> traceAttack(Point from, Point to, Body body, Reach reach, int targetEye, int targetWidth) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return f.readPoint(Native.attackWide(map.pointer, from.x, from.y, from.z, to.x, to.y, to.z,
                f.body(body), f.reach(reach), targetEye, targetWidth, f.out), Status.NO_SIGHT);
        }
    }

    /** Whether a body can hit an added box or a shut door. The value is the point struck, also with NO_SIGHT. */
    public Answer<Point> attackBox(Point from, String name, Body body, Reach reach) {
        Frame f = Frame.get();
        try (Guard.Lease map = read(); Memory text = Memory.of(name)) {
            int code = Native.attackBox(
                map.pointer, from.x, from.y, from.z, text.address, f.body(body), f.reach(reach), f.out);
            if (code == Status.UNKNOWN_NAME.getCode()) {
                Errors.require(code, name);
            }
            return f.readPoint(code, code == 0 ? Status.OK : Status.NO_SIGHT);
        }
    }

    /** The indexes of those among the first count targets that an attack can hit. Each is three ints: x, y and z. */
    public Answer<int[]> attackMany(Point from, int[] targets, int count, Body body, Reach reach) {
        return attackMany(from, targets, null, count, body, reach, DEFAULT, 1);
    }

    /** The same with an eye for each target, or else null and one eye for all, and with their width. */
    public Answer<int[]> attackMany(Point from, int[] targets, int[] eyes, int count, Body body, Reach reach,
            int targetEye, int targetWidth) {
        Errors.within("For these arrays, count", count, 0,
            Math.min(targets.length / 3, eyes == null ? count : eyes.length));
        Frame f = Frame.get();
        int[] hits = new int[count];
        int found = 0;
        try (Guard.Lease map = read()) {
            int first = 0;
            int code;
            do {
                int part = Math.min(Frame.BATCH, count - first);
                code = Native.attackManyWide(map.pointer, from.x, from.y, from.z, f.targets(targets, eyes, first, part),
                    f.body(body), f.reach(reach), targetEye, targetWidth, f.hits, f.count);
                for (int i = 0; code == 0 && i < f.readCount(); i++) {
                    hits[found++] = first + f.readHit(i);
                }
                first += part;
            } while (code == 0 && first < count);
            return new Answer<>(code, Arrays.copyOf(hits, found));
        }
    }

    /** Every floor within a radius in cells that has sight from the eye to targetEye, or DEFAULT, above it. */
    public Answer<List<Point>> view(Point eye, int radius, int targetEye) {
        long side = 2L * Math.max(radius, 0) + 1;
        long cells = Math.min(side, width) * Math.min(side, height);
        try (Guard.Lease map = read()) {
            return Memory.filled(Math.min(cells, 1 << 20), Layout.POINT_SIZEOF, Point::read, (to, room) ->
                Native.view(map.pointer, eye.x, eye.y, eye.z, radius, targetEye, to, room, Frame.get().count));
        }
    }

    /** How many units of a standing body's height cannot be seen from the eye. */
    public Answer<Integer> cover(Point eye, Point feet, Body body) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            int code = Native.cover(map.pointer, eye.x, eye.y, eye.z, feet.x, feet.y, feet.z, f.body(body), f.count);
            return new Answer<>(code, code == 0 ? f.readNumber() : null);
        }
    }

    // Moving

    /** Lets a body fall from where it is to its floor. */
    public Status land(Point at, Body body, Move move) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return move.read(Native.land(map.pointer, at.x, at.y, at.z, f.body(body), f.out), f);
        }
    }

    /** Steps to the neighbour (dx, dy). A fatal fall is no refusal: look at the move's landing. */
    public Status step(Point from, int dx, int dy, Body body, Move move) {
        return step(from.x, from.y, from.z, dx, dy, body, move);
    }

    /** The same, for a game that keeps no points. */
    public Status step(int x, int y, int z, int dx, int dy, Body body, Move move) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return move.read(Native.step(map.pointer, x, y, z, dx, dy, f.body(body), f.out), f);
        }
    }

    /** Takes the highest jump in that direction that is allowed; with none, answers as a step. */
    public Status jump(Point from, int dx, int dy, Body body, Move move) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return move.read(Native.jump(map.pointer, from.x, from.y, from.z, dx, dy, f.body(body), f.out), f);
        }
    }

    /** Takes a route's next move, whichever kind it is. */
    public Status moveTo(Point from, Point to, Body body, Filter filter, Move move) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return move.read(
                Native.moveTo(map.pointer, from.x, from.y, from.z, to.x, to.y, to.z, f.body(body), filter, f.out), f);
        }
    }

    /** Steps along the straight line toward the cell (x, y): a charge or a blink. */
    public Status walkLine(Point from, int x, int y, Body body, Filter filter, Move move) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return move.readProgress(
                Native.walkLine(map.pointer, from.x, from.y, from.z, x, y, f.body(body), filter, f.out), f);
        }
    }

    /** The same line against the body's will: a knock-back. */
    public Status pushLine(Point from, int x, int y, Body body, Filter filter, Move move) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return move.readProgress(
                Native.pushLine(map.pointer, from.x, from.y, from.z, x, y, f.body(body), filter, f.out), f);
        }
    }

    /** Checks a route that a client claims. The move's steps are the index of the first illegal one. */
    public Status checkRoute(Point from, List<Point> steps, Body body, Filter filter, Move move) {
        int[] packed = Point.pack(steps);
        Frame f = Frame.get();
        try (Guard.Lease map = read(); Memory route = Memory.of(packed)) {
            return move.readProgress(Native.checkRoute(map.pointer, from.x, from.y, from.z, route.address,
                packed.length / 3, f.body(body), filter, f.out), f);
        }
    }

    /** Thins a route to few waypoints, the last step among them. */
    public Answer<List<Point>> waypoints(Point from, List<Point> steps, Body body, Filter filter) {
        int[] packed = Point.pack(steps);
        Frame f = Frame.get();
        try (Guard.Lease map = read(); Memory route = Memory.of(packed)) {
            int code = Native.waypoints(map.pointer, from.x, from.y, from.z, route.address, packed.length / 3,
                f.body(body), filter, route.address, f.count);
            return new Answer<>(code, Point.list(route.address, code == 0 ? f.readCount() : 0));
        }
    }

    /** Every move that a search would try from the floor of a point. */
    public Answer<List<Edge>> moves(Point from, Body body) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return Memory.filled(SHORT_LIST, Layout.EDGE_SIZEOF, Edge::new,
                (to, room) -> Native.moves(map.pointer, from.x, from.y, from.z, f.body(body), to, room, f.count));
        }
    }

    // Searching

    /** A cheapest chain of moves, with no fatal fall in it. */
    public Route path(Search search, Point from, Point to, Body body) {
        return path(search, from, to, body, null);
    }

    /** The same with options. */
    public Route path(Search search, Point from, Point to, Body body, SearchOptions options) {
        return search.run(this, options, (f, map, scratch, given, filter) -> new Route(Native.path(
            map, scratch, from.x, from.y, from.z, to.x, to.y, to.z, f.body(body), given, filter, f.out), f, scratch));
    }

    /** A path to any floor from which a target with that eye, or {@link #DEFAULT}, can be attacked. */
    public Route pathToAttack(Search search, Point from, Point to, Body body, Reach reach, int targetEye,
            SearchOptions options) {
        return search.run(this, options, (f, map, scratch, given, filter) -> new Route(Native.pathToAttack(
            map, scratch, from.x, from.y, from.z, to.x, to.y, to.z, f.body(body), f.reach(reach), targetEye,
            given, filter, f.out), f, scratch));
    }

    /** Every floor that costs at most the limit to get to, ordered by y, x and z. */
    public Answer<List<Point>> flood(Search search, Point from, Body body, int limit, SearchOptions options) {
        return search.run(this, options, (f, map, scratch, given, filter) -> f.readFloors(
            Native.flood(map, scratch, from.x, from.y, from.z, f.body(body), limit, given, filter, f.out)));
    }

    /** One floor of that flood, each as likely, and the same for a seed on every machine. */
    public Answer<Point> randomFloor(Search search, Point from, Body body, int limit, long seed,
            SearchOptions options) {
        return search.run(this, options, (f, map, scratch, given, filter) -> f.readPoint(Native.randomFloor(
            map, scratch, from.x, from.y, from.z, f.body(body), limit, seed, given, filter, f.out), Status.OK));
    }

    /** Fills the field with the floors from which the target costs at most the limit. */
    public Status buildField(Search search, Point to, Body body, int limit, SearchOptions options, Field field) {
        return search.run(this, options, (f, map, scratch, given, filter) -> {
            try (Guard.Lease filled = field.write()) {
                return Errors.answer(Native.fieldBuild(
                    map, scratch, to.x, to.y, to.z, f.body(body), limit, given, filter, filled.pointer));
            }
        });
    }

    /** The floors that a body can get to, and from which it cannot get back. */
    public Answer<List<Point>> traps(Search search, Point from, Body body, SearchOptions options) {
        return search.run(this, options, (f, map, scratch, given, filter) -> f.readFloors(
            Native.traps(map, scratch, from.x, from.y, from.z, f.body(body), given, filter, f.out)));
    }

    /** The floors that the player can get to, and that a monster from the same start cannot attack. */
    public Answer<List<Point>> perches(Search search, Point from, Body player, Body monster, Reach reach,
            SearchOptions options) {
        return search.run(this, options, (f, map, scratch, given, filter) -> f.readFloors(Native.perches(map, scratch,
            from.x, from.y, from.z, f.body(player), f.otherBody(monster), f.reach(reach), given, filter, f.out)));
    }

    /** Whether tables made for one of two bodies serve the other too. */
    public boolean bodiesShareTables(Body a, Body b) {
        Frame f = Frame.get();
        try (Guard.Lease map = read()) {
            return Native.bodiesShareTables(map.pointer, f.body(a), f.otherBody(b));
        }
    }
}
