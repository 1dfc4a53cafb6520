package ledge;

/** How a body gets from one floor to the next. */
public enum MoveKind { STEP, JUMP, LINK }
