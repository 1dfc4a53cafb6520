package ledge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The bytes of a ledge_body, which never change, and how each kind of field crosses to C and back. */
final class BodyFields {
    static final int WORDS = (Layout.BODY_SIZEOF + Long.BYTES - 1) / Long.BYTES;

    private static final int PLAIN_COST = 100;
    private static final int MAX_COST = 10_000;

    private final long[] words = new long[WORDS];

    BodyFields(ByteBuffer buffer, int at) {
        Arrays.setAll(words, i -> buffer.getLong(at + i * Long.BYTES));
    }

    static BodyFields blank() {
        return new BodyFields(room().putInt(Layout.BODY_SIZE, Layout.BODY_SIZEOF), 0);
    }

    private static ByteBuffer room() {
        return ByteBuffer.allocate(WORDS * Long.BYTES).order(ByteOrder.nativeOrder());
    }

    void write(ByteBuffer buffer, int at) {
        for (int i = 0; i < WORDS; i++) {
            buffer.putLong(at + i * Long.BYTES, words[i]);
        }
    }

    private ByteBuffer copy() {
        ByteBuffer copy = room();
        write(copy, 0);
        return copy;
    }

    int getNumber(int at) {
        boolean lowHalf = (at % Long.BYTES == 0) == (ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN);
        return (int) (words[at / Long.BYTES] >> (lowHalf ? 0 : Integer.SIZE));
    }

    BodyFields withNumber(int at, String name, int value, int least, int most, int step) {
        if (value != LedgeMap.DEFAULT && (Errors.within(name, value, least, most) - least) % step != 0) {
            throw new IllegalArgumentException(name + " goes from " + least + " by " + step + "s, not " + value + ".");
        }
        return new BodyFields(copy().putInt(at, value), 0);
    }

    int[] getKinds(int at) {
        return IntStream.range(0, Integer.SIZE).filter(bit -> (getNumber(at) >> bit & 1) != 0).toArray();
    }

    BodyFields withKinds(int at, String name, int[] kinds) {
        return withBits(at, "A kind in " + name, kinds, Integer.SIZE - 1);
    }

    int[] getSurfaces(int at) {
        return getKinds(at);
    }

    BodyFields withSurfaces(int at, String name, int[] surfaces) {
        return withBits(at, "A surface in " + name, surfaces, Surface.MAX);
    }

    private BodyFields withBits(int at, String what, int[] members, int most) {
        int bits = 0;
        for (int member : members) {
            bits |= 1 << Errors.within(what, member, 0, most);
        }
        return new BodyFields(copy().putInt(at, bits), 0);
    }

    Map<Integer, Integer> getCosts(int at) {
        ByteBuffer body = copy();
        Map<Integer, Integer> costs = new TreeMap<>();
        for (int surface = 0; surface <= Surface.MAX; surface++) {
            int cost = body.getShort(at + surface * Short.BYTES);
            if (cost > PLAIN_COST) {
                costs.put(surface, cost);
            }
        }
        return Collections.unmodifiableMap(costs);
    }

    BodyFields withCosts(int at, String name, Map<Integer, Integer> costs) {
        short[] all = new short[Surface.MAX + 1];
        costs.forEach((surface, cost) -> all[Errors.within("A surface in " + name, surface, 0, Surface.MAX)] =
            (short) Errors.within("A percentage in " + name, cost, PLAIN_COST, MAX_COST));
        ByteBuffer body = copy();
        body.position(at).asShortBuffer().put(all);
        return new BodyFields(body, 0);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BodyFields && Arrays.equals(words, ((BodyFields) other).words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }
}
