package ledge;

import java.io.IOException;
import java.nio.file.Path;

/** Makes paths faster for one kind of body, on a map and all its instances. Threads share them. */
public final class Tables extends Resource {
    private Tables(int code, String what) {
        super(Frame.get().readHandle(code, what), Native::tablesDestroy);
    }

    /** Makes tables of the default size. */
    public static Tables create(LedgeMap map, Body body) {
        return create(map, body, 0);
    }

    /** Makes tables of at most that many bytes a cell. 0 is 8, and more can be faster. */
    public static Tables create(LedgeMap map, Body body, int bytesPerCell) {
        Frame f = Frame.get();
        try (Guard.Lease lease = map.read()) {
            return new Tables(Native.tablesCreate(lease.pointer, f.body(body), bytesPerCell, f.count), "tables");
        }
    }

    /** Opens tables that this release saved. After STALE_TABLES or DAMAGED_TABLES, make them again. */
    public static Tables open(LedgeMap map, Body body, Path path) throws IOException {
        Frame f = Frame.get();
        try (Guard.Lease lease = map.read(); Memory name = Memory.of(path)) {
            int code = Native.tablesOpen(lease.pointer, f.body(body), name.address, f.count);
            return new Tables(Errors.file(code, path), path.toString());
        }
    }

    /** The same from the bytes of the file. */
    public static Tables open(LedgeMap map, Body body, byte[] bytes) {
        Frame f = Frame.get();
        try (Guard.Lease lease = map.read(); Memory file = Memory.of(bytes)) {
            int code = Native.tablesOpenMemory(lease.pointer, f.body(body), file.address, bytes.length, f.count);
            return new Tables(code, bytes.length + " bytes");
        }
    }

    /** Writes a file, which takes the place of an old one only once it is whole. */
    public void save(Path path) throws IOException {
        try (Guard.Lease tables = read(); Memory name = Memory.of(path)) {
            Errors.require(Errors.file(Native.tablesSave(tables.pointer, name.address), path), path.toString());
        }
    }

    /** The bytes of that file. */
    public byte[] toBytes() {
        try (Guard.Lease tables = read()) {
            return Memory.saved((to, room) -> Native.tablesSaveMemory(tables.pointer, to, room, Frame.get().count));
        }
    }

    /** How much native memory they hold. */
    public long getBytes() {
        try (Guard.Lease tables = read()) {
            return Native.tablesBytes(tables.pointer);
        }
    }
}
