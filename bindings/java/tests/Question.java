import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import ledge.Body;
import ledge.Box;
import ledge.Filter;
import ledge.LedgeMap;
import ledge.Point;
import ledge.Reach;
import ledge.SearchOptions;
import ledge.Stops;

/** Reads each kind of value in a shared question. */
final class Question {
    final JsonObject json;

    Question(JsonElement json) {
        this.json = json.getAsJsonObject();
    }

    static int number(JsonElement value) {
        return value.getAsInt();
    }

    int number(String key) {
        return number(json.get(key));
    }

    int number(String key, int otherwise) {
        return json.has(key) ? number(key) : otherwise;
    }

    static int[] numbers(JsonElement list) {
        return list.getAsJsonArray().asList().stream().mapToInt(Question::number).toArray();
    }

    int[] numbers(String key) {
        return json.has(key) ? numbers(json.get(key)) : null;
    }

    static Map<Integer, Integer> costs(JsonElement object) {
        Map<Integer, Integer> costs = new HashMap<>();
        object.getAsJsonObject().asMap().forEach((surface, cost) -> costs.put(Integer.valueOf(surface), number(cost)));
        return costs;
    }

    private static <T extends Enum<T>> T named(Class<T> type, JsonElement name) {
        return Enum.valueOf(type, name.getAsString().toUpperCase(Locale.ROOT));
    }

    private static Point point(int[] n) {
        return n.length == 2 ? Point.cell(n[0], n[1]) : new Point(n[0], n[1], n[2]);
    }

    Point point(String key) {
        return json.has(key) ? point(numbers(key)) : null;
    }

    List<Point> points(String key) {
        List<Point> points = new ArrayList<>();
        json.getAsJsonArray(key).forEach(point -> points.add(point(numbers(point))));
        return points;
    }

    boolean flag(String key) {
        return json.has(key) && json.get(key).getAsBoolean();
    }

    String text(String key) {
        return json.get(key).getAsString();
    }

    Stops stops() {
        return json.has("stops") ? named(Stops.class, json.get("stops")) : Stops.BODIES;
    }

    int ground() {
        if (json.get("ground").isJsonNull()) {
            return LedgeMap.VOID;
        }
        return text("ground").equals("#") ? LedgeMap.WALL : number("ground");
    }

    Body body(String key) {
        return json.has(key) ? Bodies.read(json.getAsJsonObject(key)) : null;
    }

    Reach reach() {
        if (!json.has("reach")) {
            return null;
        }
        Question r = new Question(json.get("reach"));
        return new Reach(named(Reach.Shape.class, r.json.get("shape")), r.number("range"),
            r.number("up", LedgeMap.DEFAULT), r.number("down", LedgeMap.DEFAULT));
    }

    Box box() {
        if (!json.has("box")) {
            return null;
        }
        Question b = new Question(json.get("box"));
        Box box = new Box(b.number("x"), b.number("y"), b.number("w", 1), b.number("h", 1), b.number("bottom"),
            b.number("top")).withSurface(b.number("surface", 0)).withOneWay(b.flag("one_way"));
        if (b.flag("see_through")) {
            box = box.withStops(Stops.BODIES);
        }
        if (b.json.has("stops")) {
            box = box.withStops(b.json.getAsJsonArray("stops").asList().stream()
                .map(name -> named(Stops.class, name)).toArray(Stops[]::new));
        }
        int[] side = b.numbers("side");
        return side == null ? box : box.withSide(side[0], side[1]);
    }

    Filter filter() {
        if (!json.has("blocked")) {
            return null;
        }
        List<Point> blocked = points("blocked");
        return (x, y, z) -> !blocked.contains(new Point(x, y, z));
    }

    SearchOptions options() {
        return SearchOptions.DEFAULT.withBudget(number("budget", LedgeMap.NO_LIMIT)).withFilter(filter())
            .withLimit(number("limit", LedgeMap.NO_LIMIT)).withNearest(flag("nearest"))
            .withTargetWidth(number("target_width", 1));
    }
}
