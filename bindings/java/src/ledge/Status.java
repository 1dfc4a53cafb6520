// Written by scripts/generator/generate.py, from ledge.h and description.py.
package ledge;

/** The answer to a question. Those from BAD_ARGUMENT on are thrown, not returned. */
public enum Status {
    /** The rules allow it. */
    OK(0),
    /** The cell is off the map. */
    OUTSIDE(1),
    /** The cell is solid at every height. */
    WALL(2),
    /** There is nothing to stand on. */
    VOID(3),
    /** The target is too far away. */
    OUT_OF_REACH(4),
    /** A solid is in the way. */
    NO_SIGHT(5),
    /** The body is inside a solid. */
    BURIED(6),
    /** The rise is more than the body takes. */
    TOO_HIGH(7),
    /** A ceiling is too low. */
    NO_HEADROOM(8),
    /** The drop is more than the body takes. */
    TOO_DEEP(9),
    /** The body does not enter that surface. */
    SURFACE(10),
    /** A diagonal step would cut a corner. */
    CORNER(11),
    /** It is certain that there is no way. */
    UNREACHABLE(12),
    /** The search ran out of its budget. */
    BUDGET(13),
    /** The caller's filter refused the floor. */
    FILTERED(14),
    /** A claimed step is to no neighbour, or does not end at its z. */
    NOT_A_MOVE(15),
    /** The body fits on no floor nearby. */
    NO_ROOM(16),
    /** There is no way within the search's `limit`. */
    TOO_FAR(17),
    /** The route ends as near to the goal as the body can get. */
    NEAREST(18),
    /** Nonsense, such as a negative length. */
    BAD_ARGUMENT(64),
    /** An allocation failed. */
    OUT_OF_MEMORY(65),
    /** The search needs more memory than its cap. */
    SCRATCH_FULL(66),
    /** Past one of the LEDGE_MAX_ limits. */
    TOO_LARGE(67),
    /** A height to store is beyond LEDGE_MAX_HEIGHT. */
    BAD_HEIGHT(68),
    /** The box is empty, or not wholly on the map. */
    BAD_BOX(69),
    /** A cell would have more than LEDGE_MAX_SOLIDS. */
    TOO_MANY_SOLIDS(70),
    /** A box or a shut door has that name. */
    NAME_TAKEN(71),
    /** No box or door has that name. */
    UNKNOWN_NAME(72),
    /** Only an instance can change: fork the map first. */
    READ_ONLY(73),
    /** The buffer is too small; the size needed is reported. */
    SHORT_BUFFER(74),
    /** The file could not be read or written; errno says why. */
    FILE_ERROR(75),
    /** The bytes are not a .ledge file. */
    NOT_A_MAP(76),
    /** The file is cut short or altered. */
    DAMAGED_MAP(77),
    /** Written by a later release, in a format this one lacks. */
    NEWER_MAP(78),
    /** An end is off the map, or has no floor to take its z from. */
    BAD_LINK(79),
    /** Saved for another map or body, or by another release. */
    STALE_TABLES(80),
    /** The file is not one of tables, or is not as it was saved. */
    DAMAGED_TABLES(81);

    private static final Status[] BY_CODE = new Status[82];

    static {
        for (Status status : values()) {
            BY_CODE[status.code] = status;
        }
    }

    private final int code;

    Status(int code) {
        this.code = code;
    }

    static Status of(int code) {
        return BY_CODE[code];
    }

    /** Its number in ledge.h, which never changes. */
    public int getCode() {
        return code;
    }
}
