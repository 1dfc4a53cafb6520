package ledge;

/** What a solid can stop. */
public enum Stops { BODIES, SIGHT, SHOTS }
