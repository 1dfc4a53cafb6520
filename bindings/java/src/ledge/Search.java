package ledge;

/** Scratch for searches on any map. Keep one for each thread, since those that share one take turns. */
public final class Search extends Resource {
    /** One search, given all that it borrows. */
    interface Job<T> {
        T run(Frame frame, long map, long search, long options, Filter filter);
    }

    /** Scratch that grows as far as the searches need. */
    public Search() {
        this(0);
    }

    /** Scratch with a cap, past which a search throws SCRATCH_FULL. 0 is no cap. */
    public Search(long maxBytes) {
        super(Frame.get().readHandle(Native.searchCreate(bytes(maxBytes), Frame.get().count), "a search"),
            Native::searchDestroy);
    }

    static long bytes(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("A number of bytes cannot be " + bytes + ".");
        }
        return bytes;
    }

    /** How much native memory it holds now. */
    public long getBytes() {
        try (Guard.Lease search = read()) {
            return Native.searchBytes(search.pointer);
        }
    }

    /** How much work the last search did, in the units of a budget. */
    public long getWork() {
        try (Guard.Lease search = read()) {
            return Native.searchWork(search.pointer);
        }
    }

    /** Gives back all of its memory, if that is more than keepBytes. */
    public void trim(long keepBytes) {
        try (Guard.Lease search = write()) {
            Native.searchTrim(search.pointer, bytes(keepBytes));
        }
    }

    <T> T run(LedgeMap on, SearchOptions given, Job<T> job) {
        SearchOptions options = given == null ? SearchOptions.DEFAULT : given;
        Frame frame = Frame.get();
        try (Guard.Lease search = write();
             Guard.Lease map = on.read();
             Guard.Lease tables = options.tables == null ? null : options.tables.read()) {
            long written = frame.options((b, at) -> options.write(b, at, tables == null ? 0 : tables.pointer));
            return job.run(frame, map.pointer, search.pointer, written, options.filter);
        }
    }
}
