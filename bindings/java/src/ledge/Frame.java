package ledge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;

/**
 * A thread's room for the structs of one call. Both sides reach it directly, which makes no garbage and is
 * quicker than JNI's access to objects. The questions that a filter asks get a frame of their own.
 */
final class Frame {
    /** How many pairs of a batch cross at a time. */
    static final int BATCH = 256;

    private static final int BODY_ROOM = BodyFields.WORDS * Long.BYTES;
    private static final int STRUCT_ROOM = 128;
    static final int OUT = 0;
    private static final int COUNT = OUT + STRUCT_ROOM;
    private static final int IN = COUNT + Long.BYTES;
    private static final int OPTIONS = IN + STRUCT_ROOM;
    private static final int BODY = OPTIONS + STRUCT_ROOM;
    private static final int OTHER_BODY = BODY + BODY_ROOM;
    private static final int EYES = OTHER_BODY + BODY_ROOM;
    private static final int TARGETS = EYES + BATCH * Layout.POINT_SIZEOF;
    private static final int CLEAR = TARGETS + BATCH * Layout.POINT_SIZEOF;
    // An attack on many has one number for each eye, and its hits take the rest of that room.
    private static final int HITS = EYES + BATCH * Integer.BYTES;
    private static final ThreadLocal<Frame> OUTERMOST = ThreadLocal.withInitial(Frame::new);

    final ByteBuffer buffer = ByteBuffer.allocateDirect(CLEAR + BATCH).order(ByteOrder.nativeOrder());
    private final IntBuffer numbers = buffer.asIntBuffer();
    private final long address = Memory.addressOf(buffer);
    /** Where C writes a result. */
    final long out = address + OUT;
    /** Where C writes a second result, which is a number. */
    final long count = address + COUNT;
    final long hits = address + HITS;
    private boolean filtering;
    private Frame inner;

    static Frame get() {
        Frame frame = OUTERMOST.get();
        while (frame.filtering) {
            if (frame.inner == null) {
                frame.inner = new Frame();
            }
            frame = frame.inner;
        }
        return frame;
    }

    static boolean inFilter() {
        return OUTERMOST.get().filtering;
    }

    /** C calls this. */
    static boolean ask(Filter filter, int x, int y, int z) {
        Frame frame = get();
        frame.filtering = true;
        try {
            return filter.allow(x, y, z);
        } finally {
            frame.filtering = false;
        }
    }

    long body(Body body) {
        return put(BODY, body);
    }

    long otherBody(Body body) {
        return put(OTHER_BODY, body);
    }

    Body readOtherBody() {
        return new Body(new BodyFields(buffer, OTHER_BODY));
    }

    private long put(int at, Body body) {
        if (body == null || body == Body.DEFAULT) {
            return 0;
        }
        body.fields.write(buffer, at);
        return address + at;
    }

    /** Room for the other body, for C to fill. */
    long blankBody() {
        Body.DEFAULT.fields.write(buffer, OTHER_BODY);
        return address + OTHER_BODY;
    }

    long in(Struct value) {
        value.write(buffer, IN);
        return address + IN;
    }

    long reach(Reach reach) {
        reach.write(buffer, IN);
        return address + IN;
    }

    long options(Struct value) {
        value.write(buffer, OPTIONS);
        return address + OPTIONS;
    }

    /** Options that have C describe a failure in the place of the result. The handle goes to the count. */
    long mapOptions(MapOption... options) {
        int flags = 0;
        for (MapOption option : options) {
            flags |= 1 << option.ordinal();
        }
        buffer.putLong(OUT + Layout.FAULT_CAUSE, 0)
            .putInt(OPTIONS + Layout.MAP_OPTIONS_SIZE, Layout.MAP_OPTIONS_SIZEOF)
            .putInt(OPTIONS + Layout.MAP_OPTIONS_FLAGS, flags)
            .putLong(OPTIONS + Layout.MAP_OPTIONS_FAULT, out);
        return address + OPTIONS;
    }

    /** The map that a call with those options has made. */
    LedgeMap readMap(int code, String source) {
        long cause = buffer.getLong(OUT + Layout.FAULT_CAUSE);
        if (code != 0 && cause != 0) {
            long offset = buffer.getLong(OUT + Layout.FAULT_OFFSET);
            int x = buffer.getInt(OUT + Layout.FAULT_X);
            int y = buffer.getInt(OUT + Layout.FAULT_Y);
            Errors.require(code, source + ": " + Memory.text(cause) + (offset < 0 ? "" : ", at byte " + offset)
                + (x < 0 ? "" : ", in cell (" + x + ", " + y + ")"));
        }
        return new LedgeMap(readHandle(code, source));
    }

    long readHandle(int code, String what) {
        Errors.require(code, what);
        return readCount();
    }

    long readCount() {
        return buffer.getLong(COUNT);
    }

    int readNumber() {
        return buffer.getInt(COUNT);
    }

    /** The result, for a function that reads a point and changes it. */
    long point(Point point) {
        point.write(buffer, OUT);
        return out;
    }

    /** The point that C wrote, if its status was the one that has a point. */
    Answer<Point> readPoint(int code, Status withPoint) {
        return new Answer<>(code, code == withPoint.getCode() ? Point.read(buffer, OUT) : null);
    }

    Answer<List<Point>> readFloors(int code) {
        return new Answer<>(code, code != 0 ? List.of()
            : Point.list(buffer.getLong(OUT + Layout.FLOORS_POINTS), buffer.getLong(OUT + Layout.FLOORS_COUNT)));
    }

    /** One batch of targets, from the one numbered `first`. */
    long targets(int[] feet, int[] eyes, int first, int part) {
        numbers.position(TARGETS / Integer.BYTES).put(feet, 3 * first, 3 * part);
        if (eyes != null) {
            numbers.position(EYES / Integer.BYTES).put(eyes, first, part);
        }
        buffer.putLong(OPTIONS + Layout.TARGETS_FEET, address + TARGETS)
            .putLong(OPTIONS + Layout.TARGETS_EYES, eyes == null ? 0 : address + EYES)
            .putLong(OPTIONS + Layout.TARGETS_STRIDE, 0).putLong(OPTIONS + Layout.TARGETS_COUNT, part);
        return address + OPTIONS;
    }

    int readHit(int index) {
        return (int) buffer.getLong(HITS + index * Long.BYTES);
    }

    /** Answers the pairs of one batch, from the pair numbered `first`. */
    void sightMany(long map, int[] eyes, int[] targets, int first, int pairs, boolean[] clear) {
        numbers.position(EYES / Integer.BYTES).put(eyes, 3 * first, 3 * pairs);
        numbers.position(TARGETS / Integer.BYTES).put(targets, 3 * first, 3 * pairs);
        Native.sightMany(map, address + EYES, address + TARGETS, pairs, address + CLEAR);
        for (int i = 0; i < pairs; i++) {
            clear[first + i] = buffer.get(CLEAR + i) != 0;
        }
    }
}
