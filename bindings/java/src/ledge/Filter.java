package ledge;

/**
 * Lets the game refuse more floors, such as occupied ones. It may ask questions, and what it throws comes out of
 * the call. It must keep to its answers during the call, and cannot change the map or use the same search.
 */
@FunctionalInterface
public interface Filter {
    /** Whether a move may end on that floor. */
    boolean allow(int x, int y, int z);
}
