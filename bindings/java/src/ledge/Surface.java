package ledge;

/** What a floor is made of. The numbers up to MAX that have no name are the game's. */
public final class Surface {
    public static final int PLAIN = 0;
    public static final int NO_WALK = 1;
    public static final int WATER = 2;
    public static final int MAX = 15;

    private Surface() { }
}
