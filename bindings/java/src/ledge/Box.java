package ledge;

import java.nio.ByteBuffer;
import java.util.List;

/** Solid for {@code bottom <= z < top}, over width by height cells from (x, y). */
public final class Box extends Value {
    private static final int SEE_THROUGH = 1;
    private static final int PASSES_BODIES = 2;
    private static final int PASSES_RAYS = 12;
    private static final int PASSES = SEE_THROUGH | PASSES_BODIES | PASSES_RAYS;
    private static final int SIDES = 0xF0;
    private static final int ONE_WAY = 256;

    public final int x;
    public final int y;
    public final int width;
    public final int height;
    public final int bottom;
    public final int top;
    /** Of its top. */
    public final int surface;
    private final int flags;

    /** A plain box that stops everything. */
    public Box(int x, int y, int width, int height, int bottom, int top) {
        this(x, y, width, height, bottom, top, Surface.PLAIN, 0);
    }

    private Box(int x, int y, int width, int height, int bottom, int top, int surface, int flags) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.bottom = bottom;
        this.top = top;
        this.surface = surface;
        this.flags = flags;
    }

    /** The same with that surface on top. */
    public Box withSurface(int value) {
        return new Box(x, y, width, height, bottom, top, Errors.within("A surface", value, 0, Surface.MAX), flags);
    }

    /** The same, but it stops only these: BODIES for a fence, BODIES and SHOTS for glass, SIGHT for smoke. */
    public Box withStops(Stops... stopped) {
        if (stopped.length == 0) {
            throw new IllegalArgumentException("A box must stop something.");
        }
        int passes = PASSES_BODIES | PASSES_RAYS;
        for (Stops what : stopped) {
            passes &= ~(PASSES_BODIES << what.ordinal());
        }
        return withFlags(PASSES, passes == PASSES_RAYS ? SEE_THROUGH : passes);
    }

    /** The same, but thin: it stands between each of its cells and that cell's neighbour (dx, dy). */
    public Box withSide(int dx, int dy) {
        if ((Errors.within("dx", dx, -1, 1) | Errors.within("dy", dy, -1, 1)) == 0) {
            throw new IllegalArgumentException("A side is one of the eight neighbours, so not (0, 0).");
        }
        return withFlags(SIDES, (dx & 3) << 4 | (dy & 3) << 6);
    }

    /** A thin box that is one-way stops only bodies that leave its own cell. */
    public Box withOneWay(boolean value) {
        return withFlags(ONE_WAY, value ? ONE_WAY : 0);
    }

    private Box withFlags(int mask, int bits) {
        return new Box(x, y, width, height, bottom, top, surface, flags & ~mask | bits);
    }

    /** See {@link #withStops}. */
    public boolean stops(Stops what) {
        return (((flags & SEE_THROUGH) == 0 ? flags : flags | PASSES_RAYS) & PASSES_BODIES << what.ordinal()) == 0;
    }

    /** Whether it has a side. */
    public boolean isThin() {
        return (flags & SIDES) != 0;
    }

    /** See {@link #withSide}. */
    public int getSideDx() {
        return flags << 26 >> 30;
    }

    /** See {@link #withSide}. */
    public int getSideDy() {
        return flags << 24 >> 30;
    }

    /** See {@link #withOneWay}. */
    public boolean isOneWay() {
        return (flags & ONE_WAY) != 0;
    }

    static Box read(ByteBuffer b, int at) {
        return new Box(b.getInt(at + Layout.BOX_X), b.getInt(at + Layout.BOX_Y), b.getInt(at + Layout.BOX_W),
            b.getInt(at + Layout.BOX_H), b.getInt(at + Layout.BOX_BOTTOM), b.getInt(at + Layout.BOX_TOP),
            b.getInt(at + Layout.BOX_SURFACE), b.getInt(at + Layout.BOX_FLAGS));
    }

    void write(ByteBuffer b, int at) {
        b.putInt(at + Layout.BOX_X, x).putInt(at + Layout.BOX_Y, y).putInt(at + Layout.BOX_W, width)
            .putInt(at + Layout.BOX_H, height).putInt(at + Layout.BOX_BOTTOM, bottom).putInt(at + Layout.BOX_TOP, top)
            .putInt(at + Layout.BOX_SURFACE, surface).putInt(at + Layout.BOX_FLAGS, flags);
    }

    @Override
    List<Object> parts() {
        return List.of(x, y, width, height, bottom, top, surface, flags);
    }
}
