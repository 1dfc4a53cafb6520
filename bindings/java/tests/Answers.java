import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import ledge.Answer;
import ledge.Body;
import ledge.Box;
import ledge.Field;
import ledge.Info;
import ledge.LedgeException;
import ledge.LedgeMap;
import ledge.Move;
import ledge.Point;
import ledge.Reach;
import ledge.Route;
import ledge.Search;
import ledge.SearchOptions;
import ledge.Solid;
import ledge.Status;
import ledge.Stops;
import ledge.Tables;
import ledge.WorldPosition;

/** Answers the shared questions. Usage: Answers FOLDER > replies.jsonl */
final class Answers {
    private static final Gson JSON = new GsonBuilder().serializeNulls()
        .registerTypeHierarchyAdapter(Enum.class, (JsonSerializer<Enum<?>>) (value, type, json) ->
            new JsonPrimitive(value.name().toLowerCase(Locale.ROOT)))
        .registerTypeAdapter(Point.class, (JsonSerializer<Point>) (p, type, json) ->
            json.serialize(new int[] {p.x, p.y, p.z}))
        .registerTypeAdapter(Box.class, (JsonSerializer<Box>) (box, type, json) -> json.serialize(box(box)))
        .registerTypeAdapter(Solid.class, (JsonSerializer<Solid>) (s, type, json) -> json.serialize(
            object("bottom", bound(s.bottom), "top", bound(s.top), "surface", s.surface)))
        .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES).create();

    private final LedgeMap map;
    private final Search search = new Search();
    private final Field field = new Field();
    private final Move move = new Move();

    private Answers(LedgeMap map) {
        this.map = map;
    }

    public static void main(String[] args) throws IOException {
        Answers answers = new Answers(LedgeMap.open(Path.of(args[0], "map.ledge")).fork());
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        for (String line : Files.readAllLines(Path.of(args[0], "questions.jsonl"))) {
            Object reply;
            try {
                reply = answers.answer(new Question(JsonParser.parseString(line)));
            } catch (LedgeException | IllegalArgumentException error) {
                reply = reply("bad_request");
            }
            out.println(JSON.toJson(reply));
        }
    }

    private Object answer(Question q) {
        Point from = q.point(q.json.has("at") ? "at" : "from");
        Point to = q.point("to");
        Body body = q.body("body");
        Reach reach = q.reach();
        int eye = q.number("target_eye", LedgeMap.DEFAULT);
        int width = q.number("target_width", 1);
        switch (q.text("op")) {
            case "info":
                Info info = map.info();
                return reply(Status.OK, "width", map.getWidth(), "height", map.getHeight(),
                    "cell_size", map.getCellSize(), "min", info.min, "max", info.max, "floors", info.floors,
                    "thin", info.thin, "version", info.version, "hash", String.format("%016x", info.hash),
                    "doors", map.doors(), "links", map.links());
            case "solids":
                Answer<List<Solid>> solids = map.solids(from.x, from.y, q.stops());
                return reply(solids.status, "solids", solids.value, "thin", map.thinBoxes(from.x, from.y).value);
            case "to_world":
                Answer<WorldPosition> world = map.pointToWorld(from);
                return reply(world.status, "world", world.isOk() ? units(world.value) : null);
            case "from_world":
                double[] units = JSON.fromJson(q.json.get("world"), double[].class);
                return valued("at", map.worldToPoint(WorldPosition.ofUnits(units[0], units[1], units[2])));
            case "reach":
                return reply(map.inReach(from, to, reach) ? Status.OK : Status.OUT_OF_REACH);
            case "sight":
                if (q.flag("stepped")) {
                    return shot(map.sightStepped(from, to));
                }
                return map.sight(from, to) ? reply(Status.OK) : shot(map.ray(from, to));
            case "lob":
                return shot(map.lob(from, to, q.number("apex")));
            case "attack":
                Status status = map.attack(from, to, body, reach, eye, width);
                return status != Status.NO_SIGHT ? reply(status)
                    : shot(map.traceAttack(from, to, body, reach, eye, width));
            case "attack_box":
                return shot(map.attackBox(from, q.text("name"), body, reach));
            case "attack_many":
                int[] feet = Point.pack(q.points("targets"));
                return valued("hits",
                    map.attackMany(from, feet, q.numbers("eyes"), feet.length / 3, body, reach, eye, width));
            case "view":
                return floors(map.view(from, q.number("radius"), eye));
            case "cover":
                Answer<Integer> cover = map.cover(from, to, body);
                return reply(cover.status, "hidden", cover.value, "height", map.resolve(body).getHeight());
            case "floor":
                Answer<Point> floor = map.floor(from, body);
                return reply(floor.status, "at", floor.value, "surface", map.surface(from, body).value);
            case "fits":
                return reply(map.fits(from, body, q.box()));
            case "nearest_fit":
                return valued("at", map.nearestFit(from, body, q.number("radius")));
            case "land":
                return moved(map.land(from, body, move));
            case "step":
                Point by = q.point("by");
                return moved(
                    q.flag("jump") ? map.jump(from, by.x, by.y, body, move) : map.step(from, by.x, by.y, body, move));
            case "move_to":
                return moved(map.moveTo(from, to, body, q.filter(), move));
            case "moves":
                return valued("edges", map.moves(from, body));
            case "walk_line":
                return moved(map.walkLine(from, to.x, to.y, body, q.filter(), move));
            case "push_line":
                return moved(map.pushLine(from, to.x, to.y, body, q.filter(), move));
            case "check_route":
                return moved(map.checkRoute(from, q.points("steps"), body, q.filter(), move));
            case "path":
                try (Tables tables = q.flag("brief") ? savedTables(body) : null) {
                    SearchOptions options = q.options().withTables(tables);
                    Route route = reach == null ? map.path(search, from, to, body, options)
                        : map.pathToAttack(search, from, to, body, reach, eye, options);
                    Point start = Objects.requireNonNullElse(map.floor(from, body).value, from);
                    return reply(route.status, "cost", route.cost, "steps", route.steps, "moves", route.moves,
                        "waypoints", map.waypoints(start, route.steps, body, q.filter()).value);
                }
            case "flood":
                return floors(map.flood(search, from, body, q.number("limit"), q.options()));
            case "random_floor":
                return valued("at",
                    map.randomFloor(search, from, body, q.number("limit"), q.number("seed"), q.options()));
            case "field":
                return reply(map.buildField(search, to, body, q.number("limit"), q.options(), field),
                    "moves", q.points("monsters").stream().map(monster -> chase(monster, body)).toArray());
            case "traps":
                return floors(map.traps(search, from, body, q.options()));
            case "perches":
                return floors(map.perches(search, from, q.body("player"), q.body("monster"), reach, q.options()));
            default:
                change(q);
                return reply(Status.OK);
        }
    }

    private void change(Question q) {
        switch (q.text("op")) {
            case "add_box":
                map.addBox(q.text("name"), q.box());
                break;
            case "remove_box":
                map.removeBox(q.text("name"));
                break;
            case "open_door":
                map.openDoor(q.text("name"));
                break;
            case "shut_door":
                map.shutDoor(q.text("name"));
                break;
            case "set_cells":
                map.setCells(q.number("x"), q.number("y"), q.number("w", 1), q.number("h", 1), q.ground(),
                    q.number("surface", 0));
                break;
            case "restore_cells":
                map.restoreCells(q.number("x"), q.number("y"), q.number("w", 1), q.number("h", 1));
                break;
            default:
                throw new UnsupportedOperationException(q.text("op"));
        }
    }

    private Tables savedTables(Body body) {
        try (Tables made = Tables.create(map, body)) {
            return Tables.open(map, body, made.toBytes());
        }
    }

    private Object chase(Point monster, Body body) {
        Answer<Point> floor = map.floor(monster, body);
        Answer<Point> toward = floor.isOk() ? field.toward(floor.value) : floor;
        return !toward.isOk() ? reply(toward.status) : reply(Status.OK, "toward", toward.value,
            "cost", field.cost(floor.value).value, "away", field.away(floor.value).value);
    }

    private Object moved(Status status) {
        return reply(status, "at", move.getAt(), "fall", move.getFall(), "landing", move.getLanding(),
            "surface", move.getSurface(), "measure", move.getMeasure(), "taken", move.getSteps());
    }

    private static Object box(Box b) {
        List<Object> stops = List.of(Arrays.stream(Stops.values()).filter(b::stops).toArray());
        boolean fence = stops.equals(List.of(Stops.BODIES));
        Map<Object, Object> box = object("x", b.x, "y", b.y, "w", b.width, "h", b.height, "bottom", b.bottom,
            "top", b.top, "surface", b.surface, "see_through", fence);
        if (!fence && stops.size() < Stops.values().length) {
            box.put("stops", stops);
        }
        if (b.isThin()) {
            box.putAll(object("side", List.of(b.getSideDx(), b.getSideDy()), "one_way", b.isOneWay()));
        }
        return box;
    }

    private static Integer bound(int z) {
        return z == Integer.MIN_VALUE || z == Integer.MAX_VALUE ? null : z;
    }

    private static double[] units(WorldPosition w) {
        return Arrays.stream(new double[] {w.x, w.y, w.z}).map(n -> n / WorldPosition.ONE).toArray();
    }

    private static Object shot(Answer<Point> shot) {
        Point hit = shot.value;
        return hit == null ? reply(shot.status)
            : reply(shot.status, "at", List.of(hit.x, hit.y), "z", hit.z, "struck", hit);
    }

    private static Object floors(Answer<List<Point>> floors) {
        return reply(floors.status, "count", floors.value.size(), "floors", floors.value);
    }

    private static Object valued(String key, Answer<?> answer) {
        return reply(answer.status, key, answer.value);
    }

    private static Object reply(Object status, Object... pairs) {
        Map<Object, Object> reply = object(pairs);
        reply.put("status", status);
        return reply;
    }

    private static Map<Object, Object> object(Object... pairs) {
        Map<Object, Object> object = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            object.put(pairs[i], pairs[i + 1]);
        }
        return object;
    }
}
