package ledge;

import java.nio.ByteBuffer;

/** What bounds a search. Options never change: start from {@link #DEFAULT}. */
public final class SearchOptions {
    /** No bounds, tables or filter. Null means the same. */
    public static final SearchOptions DEFAULT =
        new SearchOptions(LedgeMap.NO_LIMIT, null, null, LedgeMap.NO_LIMIT, 1, false);

    private final int budget;
    final Tables tables;
    final Filter filter;
    private final int limit;
    private final int targetWidth;
    private final boolean nearest;

    private SearchOptions(int budget, Tables tables, Filter filter, int limit, int targetWidth, boolean nearest) {
        this.budget = budget;
        this.tables = tables;
        this.filter = filter;
        this.limit = limit;
        this.targetWidth = targetWidth;
        this.nearest = nearest;
    }

    /** The most work to do, in about one unit a floor. */
    public SearchOptions withBudget(int value) {
        return new SearchOptions(value, tables, filter, limit, targetWidth, nearest);
    }

    /** Tables for this map and body, or null. */
    public SearchOptions withTables(Tables value) {
        return new SearchOptions(budget, value, filter, limit, targetWidth, nearest);
    }

    /** A filter of floors, or null. */
    public SearchOptions withFilter(Filter value) {
        return new SearchOptions(budget, tables, value, limit, targetWidth, nearest);
    }

    /** The most that a path may cost. */
    public SearchOptions withLimit(int value) {
        return new SearchOptions(budget, tables, filter, value, targetWidth, nearest);
    }

    /** The width of the target of {@link LedgeMap#pathToAttack}. */
    public SearchOptions withTargetWidth(int value) {
        return new SearchOptions(budget, tables, filter, limit, value, nearest);
    }

    /** Whether a path with no way goes as near as the body can get. */
    public SearchOptions withNearest(boolean value) {
        return new SearchOptions(budget, tables, filter, limit, targetWidth, value);
    }

    void write(ByteBuffer b, int at, long tablesPointer) {
        b.putInt(at + Layout.SEARCH_OPTIONS_SIZE, Layout.SEARCH_OPTIONS_SIZEOF)
            .putInt(at + Layout.SEARCH_OPTIONS_BUDGET, budget)
            .putLong(at + Layout.SEARCH_OPTIONS_TABLES, tablesPointer)
            .putInt(at + Layout.SEARCH_OPTIONS_LIMIT, limit)
            .putInt(at + Layout.SEARCH_OPTIONS_TARGET_WIDTH, targetWidth)
            .putLong(at + Layout.SEARCH_OPTIONS_FLAGS, nearest ? 1 : 0);
    }
}
