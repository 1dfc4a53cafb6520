package ledge;

import java.nio.ByteBuffer;

/** Facts about a map as it stood. */
public final class Info {
    /** The lowest floor. */
    public final int min;
    /** The highest floor. */
    public final int max;
    /** How many floors there are. */
    public final long floors;
    /** How many baked cells have air under a solid, or a box that passes something. */
    public final long layered;
    /** How many thin boxes stand, counted by the cell. */
    public final long thin;
    /** Of the baked content: a client and a server can compare theirs. */
    public final long hash;
    /** Of native memory. An instance counts only its own. */
    public final long bytes;
    /** Whether sight runs on a SIMD kernel. */
    public final boolean simd;
    /** Of the file format that the map is saved in. */
    public final int version;

    Info(ByteBuffer b, int at) {
        min = b.getInt(at + Layout.INFO_MIN);
        max = b.getInt(at + Layout.INFO_MAX);
        floors = b.getLong(at + Layout.INFO_FLOORS);
        layered = b.getLong(at + Layout.INFO_LAYERED);
        thin = b.getLong(at + Layout.INFO_THIN);
        hash = b.getLong(at + Layout.INFO_HASH);
        bytes = b.getLong(at + Layout.INFO_BYTES);
        simd = b.getInt(at + Layout.INFO_SIMD) != 0;
        version = b.getInt(at + Layout.INFO_VERSION);
    }
}
