package ledge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A block of zeroed native memory for the length of one call, with one more zero after it. */
final class Memory implements AutoCloseable {
    static {
        Library.load();
    }

    /** A C function that fills a list, and writes how many items there are to the frame's count. */
    interface Filler {
        int fill(long items, long capacity);
    }

    /** Makes a value of the struct at an offset. */
    interface Reader<T> {
        T read(ByteBuffer buffer, int at);
    }

    final long address;
    final ByteBuffer buffer;

    Memory(long bytes) {
        int size = size(bytes);
        address = allocate(size);
        if (address == 0) {
            throw new LedgeException(Status.OUT_OF_MEMORY, bytes + " bytes");
        }
        buffer = view(address, size);
    }

    static Memory of(byte[] bytes) {
        Memory memory = new Memory(bytes.length);
        memory.buffer.put(bytes);
        return memory;
    }

    static Memory of(short[] heights) {
        Memory memory = new Memory((long) Short.BYTES * heights.length);
        memory.buffer.asShortBuffer().put(heights);
        return memory;
    }

    static Memory of(int[] numbers) {
        Memory memory = new Memory((long) Integer.BYTES * numbers.length);
        memory.buffer.asIntBuffer().put(numbers);
        return memory;
    }

    static Memory of(String name) {
        if (name.indexOf(0) >= 0 || !StandardCharsets.UTF_8.newEncoder().canEncode(name)) {
            throw new IllegalArgumentException("A name cannot hold a NUL, or half of a surrogate pair.");
        }
        return of(name.getBytes(StandardCharsets.UTF_8));
    }

    /** In the encoding that the JVM itself gives to the names of files. */
    static Memory of(Path path) {
        return of(path.toFile().getPath().getBytes(Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"))));
    }

    static ByteBuffer view(long address, long bytes) {
        return (bytes == 0 ? ByteBuffer.allocate(0) : wrap(address, size(bytes))).order(ByteOrder.nativeOrder());
    }

    static String text(long address) {
        return StandardCharsets.UTF_8.decode(view(address, strlen(address))).toString();
    }

    static <T> List<T> list(long address, long count, int size, Reader<T> reader) {
        ByteBuffer items = view(address, count * size);
        List<T> list = new ArrayList<>((int) count);
        for (int i = 0; i < count; i++) {
            list.add(reader.read(items, i * size));
        }
        return Collections.unmodifiableList(list);
    }

    /** Asks with room for a guess, and again if that was too little. */
    static <T> Answer<List<T>> filled(long guess, int size, Reader<T> reader, Filler filler) {
        try (Memory items = new Memory(guess * size)) {
            int code = filler.fill(items.address, guess);
            long count = Frame.get().readCount();
            if (code == Status.SHORT_BUFFER.getCode()) {
                return filled(count, size, reader, filler);
            }
            return new Answer<>(code, list(items.address, code == 0 ? count : 0, size, reader));
        }
    }

    /** The bytes of a saved file. */
    static byte[] saved(Filler filler) {
        int code = filler.fill(0, 0);
        if (code != Status.SHORT_BUFFER.getCode()) {
            Errors.require(code, "saving");
        }
        try (Memory file = new Memory(Frame.get().readCount())) {
            byte[] bytes = new byte[file.buffer.capacity()];
            Errors.require(filler.fill(file.address, bytes.length), "saving");
            file.buffer.get(bytes);
            return bytes;
        }
    }

    private static int size(long bytes) {
        if (bytes > Integer.MAX_VALUE) {
            throw new LedgeException(Status.TOO_LARGE, bytes + " bytes, which no Java buffer holds");
        }
        return (int) bytes;
    }

    @Override
    public void close() {
        free(address);
    }

    static native long addressOf(ByteBuffer direct);

    static native long strerror(int number);

    private static native long allocate(int bytes);

    private static native void free(long address);

    private static native ByteBuffer wrap(long address, int bytes);

    private static native long strlen(long text);
}
