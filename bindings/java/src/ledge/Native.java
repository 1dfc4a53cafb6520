// Written by scripts/generator/generate.py, from ledge.h and description.py.
package ledge;

/** The functions of ledge.h. A pointer is a long, and a point is three ints. */
final class Native {
    static {
        Library.load();
    }

    private Native() { }

    static native long version();
    static native int mapFromHeights(long heights, int width, int height, int cellSize, long out);
    static native int mapOpenWith(long path, long options, long out);
    static native int mapOpenMemory(long bytes, long size, long options, long out);
    static native int mapSave(long map, long path);
    static native int mapSaveMemory(long map, long bytes, long capacity, long size);
    static native void mapClose(long map);
    static native int mapInfo(long map, long info);
    static native int mapWidth(long map);
    static native int mapHeight(long map);
    static native int mapCellSize(long map);
    static native int solids(long map, int x, int y, int stops, long solids, long count);
    static native int thinBoxes(long map, int x, int y, long boxes, long capacity, long count);
    static native int mapLink(long map, int index, long link);
    static native int bodyResolve(long map, long body, long out);
    static native void mapPlacement(long map, long placement);
    static native int worldToPoint(long map, long world, long point);
    static native int pointToWorld(long map, int pointX, int pointY, int pointZ, long world);
    static native int builderCreate(int width, int height, int cellSize, long out);
    static native void builderDestroy(long builder);
    static native int builderSetGround(long builder, int x, int y, long heights, long count);
    static native int builderSetSurface(long builder, int x, int y, int surface);
    static native int builderAddBox(long builder, long box);
    static native int builderAddDoor(long builder, long name, long box);
    static native int builderAddLink(long builder, long link);
    static native int builderSetPlacement(long builder, long placement);
    static native int builderBuild(long builder, long options, long out);
    static native int mapFork(long map, long out);
    static native int addBox(long instance, long name, long box);
    static native int removeBox(long instance, long name);
    static native int openDoor(long instance, long name);
    static native int shutDoor(long instance, long name);
    static native int setCells(long instance, int x, int y, int w, int h, int ground, int surface);
    static native int restoreCells(long instance, int x, int y, int w, int h);
    static native int mapDoor(long map, int index, long door);
    static native int floorFor(long map, long point, long body, long surface);
    static native int fits(long map, int feetX, int feetY, int feetZ, long body, long extra);
    static native int nearestFit(long map, int pointX, int pointY, int pointZ, long body, int radius, long floor);
    static native int inReach(long map, int fromX, int fromY, int fromZ, int toX, int toY, int toZ, long reach);
    static native boolean sight(long map, int eyeX, int eyeY, int eyeZ, int targetX, int targetY, int targetZ);
    static native void sightMany(long map, long eyes, long targets, long count, long clear);
    static native int ray(long map, int eyeX, int eyeY, int eyeZ, int targetX, int targetY, int targetZ, long hit);
    static native int sightStepped(long map, int eyeX, int eyeY, int eyeZ, int targetX, int targetY, int targetZ, long hit);
    static native int attackWide(long map, int fromX, int fromY, int fromZ, int toX, int toY, int toZ, long body, long reach, int targetEye, int targetWidth, long hit);
    static native int attackBox(long map, int fromX, int fromY, int fromZ, long name, long body, long reach, long hit);
    static native int attackManyWide(long map, int fromX, int fromY, int fromZ, long targets, long body, long reach, int targetEye, int targetWidth, long hits, long count);
    static native int view(long map, int eyeX, int eyeY, int eyeZ, int radius, int targetEye, long floors, long capacity, long count);
    static native int cover(long map, int eyeX, int eyeY, int eyeZ, int feetX, int feetY, int feetZ, long body, long hidden);
    static native int lob(long map, int fromX, int fromY, int fromZ, int toX, int toY, int toZ, int apex, long hit);
    static native int land(long map, int atX, int atY, int atZ, long body, long move);
    static native int step(long map, int fromX, int fromY, int fromZ, int dx, int dy, long body, long move);
    static native int jump(long map, int fromX, int fromY, int fromZ, int dx, int dy, long body, long move);
    static native int walkLine(long map, int fromX, int fromY, int fromZ, int x, int y, long body, Filter filter, long progress);
    static native int pushLine(long map, int fromX, int fromY, int fromZ, int x, int y, long body, Filter filter, long progress);
    static native int checkRoute(long map, int fromX, int fromY, int fromZ, long steps, long count, long body, Filter filter, long progress);
    static native int moveTo(long map, int fromX, int fromY, int fromZ, int toX, int toY, int toZ, long body, Filter filter, long move);
    static native int moves(long map, int fromX, int fromY, int fromZ, long body, long moves, long capacity, long count);
    static native int searchCreate(long maxBytes, long out);
    static native void searchDestroy(long search);
    static native long searchBytes(long search);
    static native void searchTrim(long search, long keepBytes);
    static native long searchWork(long search);
    static native int tablesCreate(long map, long body, int bytesPerCell, long out);
    static native void tablesDestroy(long tables);
    static native long tablesBytes(long tables);
    static native boolean bodiesShareTables(long map, long a, long b);
    static native int tablesSave(long tables, long path);
    static native int tablesSaveMemory(long tables, long bytes, long capacity, long size);
    static native int tablesOpen(long map, long body, long path, long out);
    static native int tablesOpenMemory(long map, long body, long bytes, long size, long out);
    static native long routeMoves(long search);
    static native int path(long map, long search, int fromX, int fromY, int fromZ, int toX, int toY, int toZ, long body, long options, Filter filter, long route);
    static native int pathToAttack(long map, long search, int fromX, int fromY, int fromZ, int toX, int toY, int toZ, long body, long reach, int targetEye, long options, Filter filter, long route);
    static native int waypoints(long map, int fromX, int fromY, int fromZ, long steps, long count, long body, Filter filter, long waypoints, long waypointCount);
    static native int flood(long map, long search, int fromX, int fromY, int fromZ, long body, int limit, long options, Filter filter, long floors);
    static native int randomFloor(long map, long search, int fromX, int fromY, int fromZ, long body, int limit, long seed, long options, Filter filter, long floor);
    static native int fieldCreate(long maxBytes, long out);
    static native void fieldDestroy(long field);
    static native int fieldBuild(long map, long search, int toX, int toY, int toZ, long body, int limit, long options, Filter filter, long field);
    static native int fieldToward(long field, int fromX, int fromY, int fromZ, long next, long cost);
    static native int fieldAway(long field, int fromX, int fromY, int fromZ, long next);
    static native int traps(long map, long search, int fromX, int fromY, int fromZ, long body, long options, Filter filter, long floors);
    static native int perches(long map, long search, int fromX, int fromY, int fromZ, long player, long monster, long reach, long options, Filter filter, long floors);
}
