package ledge;

import java.nio.ByteBuffer;
import java.util.List;

/** A position in the editor's world, in millionths of its unit. */
public final class WorldPosition extends Value {
    /** One unit of the editor. */
    public static final long ONE = 1_000_000;

    public final long x;
    public final long y;
    public final long z;

    /** From millionths. */
    public WorldPosition(long x, long y, long z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** Rounds a position in the editor's units. */
    public static WorldPosition ofUnits(double x, double y, double z) {
        return new WorldPosition(round(x), round(y), round(z));
    }

    private static long round(double units) {
        double size = Math.abs(units * ONE);
        if (Double.isNaN(size) || size >= Long.MAX_VALUE) {
            throw new IllegalArgumentException(units + " is no position in a world.");
        }
        return units < 0 ? -Math.round(size) : Math.round(size);
    }

    static WorldPosition read(ByteBuffer b, int at) {
        return new WorldPosition(b.getLong(at), b.getLong(at + Long.BYTES), b.getLong(at + 2 * Long.BYTES));
    }

    void write(ByteBuffer b, int at) {
        b.putLong(at, x).putLong(at + Long.BYTES, y).putLong(at + 2 * Long.BYTES, z);
    }

    @Override
    List<Object> parts() {
        return List.of(x, y, z);
    }
}
