package ledge;

/** How to open a map. None of these changes any answer. */
public enum MapOption {
    /** Less memory, for slower sight. */
    LEAN,
    /** Use the scalar code, whatever the CPU has. */
    NO_SIMD
}
