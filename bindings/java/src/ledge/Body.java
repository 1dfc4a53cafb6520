// Written by scripts/generator/generate.py, from ledge.h and description.py.
package ledge;

import java.util.Map;

/**
 * Who is asking. A body never changes: make one for each kind of character, as in
 * {@code Body.DEFAULT.withJump(8)}, and keep it. A number that was not given reads as
 * {@link LedgeMap#DEFAULT}, until {@link LedgeMap#resolve} fills it in.
 */
public final class Body {
    /** Every field at its default. Null means the same. */
    public static final Body DEFAULT = new Body(BodyFields.blank())
        .withHeight(LedgeMap.DEFAULT)
        .withEye(LedgeMap.DEFAULT)
        .withStep(LedgeMap.DEFAULT)
        .withJump(LedgeMap.DEFAULT)
        .withDrop(LedgeMap.DEFAULT)
        .withSafeFall(LedgeMap.DEFAULT)
        .withFatalFall(LedgeMap.DEFAULT)
        .withAvoid()
        .withOpenSides(LedgeMap.DEFAULT)
        .withJumpCost(LedgeMap.DEFAULT)
        .withWidth(LedgeMap.DEFAULT)
        .withDirections(LedgeMap.DEFAULT)
        .withDiagonalCost(LedgeMap.DEFAULT)
        .withHurtCost(LedgeMap.DEFAULT)
        .withLinks(0)
        .withCosts(Map.of());

    final BodyFields fields;

    Body(BodyFields fields) {
        this.fields = fields;
    }

    /** The headroom it needs, at least 1. Default: two cells. */
    public Body withHeight(int value) {
        return new Body(fields.withNumber(Layout.BODY_HEIGHT, "height", value, 1, Integer.MAX_VALUE, 1));
    }

    /** See {@link #withHeight}. */
    public int getHeight() {
        return fields.getNumber(Layout.BODY_HEIGHT);
    }

    /** Where it sees and strikes from, above its feet. Default: 3/4 of its height, rounded down. */
    public Body withEye(int value) {
        return new Body(fields.withNumber(Layout.BODY_EYE, "eye", value, 0, Integer.MAX_VALUE, 1));
    }

    /** See {@link #withEye}. */
    public int getEye() {
        return fields.getNumber(Layout.BODY_EYE);
    }

    /** The highest rise it walks up. Default: one cell. */
    public Body withStep(int value) {
        return new Body(fields.withNumber(Layout.BODY_STEP, "step", value, 0, Integer.MAX_VALUE, 1));
    }

    /** See {@link #withStep}. */
    public int getStep() {
        return fields.getNumber(Layout.BODY_STEP);
    }

    /** The highest rise it jumps onto. Default: 0. */
    public Body withJump(int value) {
        return new Body(fields.withNumber(Layout.BODY_JUMP, "jump", value, 0, Integer.MAX_VALUE, 1));
    }

    /** See {@link #withJump}. */
    public int getJump() {
        return fields.getNumber(Layout.BODY_JUMP);
    }

    /** The deepest drop it takes willingly. Default: no limit. */
    public Body withDrop(int value) {
        return new Body(fields.withNumber(Layout.BODY_DROP, "drop", value, 0, Integer.MAX_VALUE, 1));
    }

    /** See {@link #withDrop}. */
    public int getDrop() {
        return fields.getNumber(Layout.BODY_DROP);
    }

    /** A longer fall hurts. Default: no limit. */
    public Body withSafeFall(int value) {
        return new Body(fields.withNumber(Layout.BODY_SAFE_FALL, "safeFall", value, 0, Integer.MAX_VALUE, 1));
    }

    /** See {@link #withSafeFall}. */
    public int getSafeFall() {
        return fields.getNumber(Layout.BODY_SAFE_FALL);
    }

    /** A fall this long or longer kills; at least 1. Default: no limit. */
    public Body withFatalFall(int value) {
        return new Body(fields.withNumber(Layout.BODY_FATAL_FALL, "fatalFall", value, 1, Integer.MAX_VALUE, 1));
    }

    /** See {@link #withFatalFall}. */
    public int getFatalFall() {
        return fields.getNumber(Layout.BODY_FATAL_FALL);
    }

    /** The surfaces that it will not enter, besides NO_WALK. Default: none. */
    public Body withAvoid(int... value) {
        return new Body(fields.withSurfaces(Layout.BODY_AVOID, "avoid", value));
    }

    /** See {@link #withAvoid}. */
    public int[] getAvoid() {
        return fields.getSurfaces(Layout.BODY_AVOID);
    }

    /** How many of the two cells beside a diagonal step must be open. Default: 2. */
    public Body withOpenSides(int value) {
        return new Body(fields.withNumber(Layout.BODY_OPEN_SIDES, "openSides", value, 0, 2, 1));
    }

    /** See {@link #withOpenSides}. */
    public int getOpenSides() {
        return fields.getNumber(Layout.BODY_OPEN_SIDES);
    }

    /** What a jump adds to the cost of a path. Default: 140. */
    public Body withJumpCost(int value) {
        return new Body(fields.withNumber(Layout.BODY_JUMP_COST, "jumpCost", value, 0, Integer.MAX_VALUE, 1));
    }

    /** See {@link #withJumpCost}. */
    public int getJumpCost() {
        return fields.getNumber(Layout.BODY_JUMP_COST);
    }

    /** How many cells it covers along each side, from 1 to 16. Default: 1. */
    public Body withWidth(int value) {
        return new Body(fields.withNumber(Layout.BODY_WIDTH, "width", value, 1, 16, 1));
    }

    /** See {@link #withWidth}. */
    public int getWidth() {
        return fields.getNumber(Layout.BODY_WIDTH);
    }

    /** 8, or 4 for a body that takes no diagonal step. Default: 8. */
    public Body withDirections(int value) {
        return new Body(fields.withNumber(Layout.BODY_DIRECTIONS, "directions", value, 4, 8, 4));
    }

    /** See {@link #withDirections}. */
    public int getDirections() {
        return fields.getNumber(Layout.BODY_DIRECTIONS);
    }

    /** What a diagonal step costs, from 70 to 1000. Default: 99. */
    public Body withDiagonalCost(int value) {
        return new Body(fields.withNumber(Layout.BODY_DIAGONAL_COST, "diagonalCost", value, 70, 1000, 1));
    }

    /** See {@link #withDiagonalCost}. */
    public int getDiagonalCost() {
        return fields.getNumber(Layout.BODY_DIAGONAL_COST);
    }

    /** What a fall that hurts adds to the cost of a path. Default: 700. */
    public Body withHurtCost(int value) {
        return new Body(fields.withNumber(Layout.BODY_HURT_COST, "hurtCost", value, 0, Integer.MAX_VALUE, 1));
    }

    /** See {@link #withHurtCost}. */
    public int getHurtCost() {
        return fields.getNumber(Layout.BODY_HURT_COST);
    }

    /** The kinds of link that it takes, each from 0 to 31. Default: kind 0 alone. */
    public Body withLinks(int... value) {
        return new Body(fields.withKinds(Layout.BODY_LINKS, "links", value));
    }

    /** See {@link #withLinks}. */
    public int[] getLinks() {
        return fields.getKinds(Layout.BODY_LINKS);
    }

    /** By surface, the percentage of its cost that a step pays, from 100 to 10000. Default: 100. */
    public Body withCosts(Map<Integer, Integer> value) {
        return new Body(fields.withCosts(Layout.BODY_COSTS, "costs", value));
    }

    /** See {@link #withCosts}. */
    public Map<Integer, Integer> getCosts() {
        return fields.getCosts(Layout.BODY_COSTS);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Body && fields.equals(((Body) other).fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }
}
