// Answers the shared questions. Usage: Answers FOLDER > replies.jsonl
using System.Text.Json;
using System.Text.Json.Serialization;
using Ledge;

using var baked = Map.Open(Path.Combine(args[0], "map.ledge"));
using var map = baked.Fork();
using var search = new Search();
using var field = new Field();
Point[] view = [];
var style = new JsonSerializerOptions { Converters = { new JsonStringEnumConverter(JsonNamingPolicy.SnakeCaseLower) } };

foreach (string line in File.ReadLines(Path.Combine(args[0], "questions.jsonl")))
{
    object reply;
    try
    {
        reply = Answer(new Request(JsonSerializer.Deserialize<JsonElement>(line)));
    }
    catch (Exception error) when (error is LedgeException or ArgumentException)
    {
        reply = new { status = "bad_request" };
    }
    Console.WriteLine(JsonSerializer.Serialize(reply, style));
}

object Answer(Request q) => q.Op switch
{
    "info" => Info(map.GetInfo()),
    "solids" => new
    {
        status = map.Solids(q.At.X, q.At.Y, out var solids, q.Stops),
        solids = solids.Select(Solid),
        thin = map.ThinBoxes(q.At.X, q.At.Y, out var thin) == Status.Ok ? thin.Select(Box) : null,
    },
    "to_world" => new { status = map.PointToWorld(q.At, out var world), world = Units(world.X, world.Y, world.Z) },
    "from_world" => Place(map.WorldToPoint(World(q.World!), out var at), at),
    "add_box" => Done(() => map.AddBox(q.Name, q.Box!.Value)),
    "remove_box" => Done(() => map.RemoveBox(q.Name)),
    "open_door" => Done(() => map.OpenDoor(q.Name)),
    "shut_door" => Done(() => map.ShutDoor(q.Name)),
    "set_cells" => Done(() => map.SetCells(q.X!.Value, q.Y!.Value, q.W ?? 1, q.H ?? 1, q.Ground, (Surface)(q.Surface ?? 0))),
    "restore_cells" => Done(() => map.RestoreCells(q.X!.Value, q.Y!.Value, q.W ?? 1, q.H ?? 1)),
    "reach" => new { status = map.InReach(q.From, q.To, q.Reach!.Value) ? Status.Ok : Status.OutOfReach },
    "sight" when q.Stepped => Shot(map.SightStepped(q.From, q.To, out var hit), hit),
    "sight" => map.Sight(q.From, q.To) ? Shot(Status.Ok, default) : Shot(map.Ray(q.From, q.To, out var hit), hit),
    "lob" => Shot(map.Lob(q.From, q.To, q.Apex!.Value, out var hit), hit),
    "attack" => Shot(map.Attack(q.From, q.To, q.TargetWidth ?? 1, q.Reach!.Value, out var hit, q.Body, q.TargetEye), hit),
    "attack_box" => Shot(map.AttackBox(q.From, q.Name, q.Reach!.Value, out var hit, q.Body), hit),
    "attack_many" => Blast(q, []),
    "view" => Floors(map.View(q.From, q.Radius!.Value, ref view, out int count, q.TargetEye), view[..count]),
    "cover" => new { status = map.Cover(q.From, q.To, out int hidden, q.Body), hidden, height = map.Resolve(q.Body).Height },
    "floor" => Place(map.Floor(q.At, out var at, out var surface, q.Body), at, (int)surface),
    "land" => Went(map.Land(q.At, out var move, q.Body), new(move, 0)),
    "move_to" => Went(map.MoveTo(q.From, q.To, out var move, q.Body, q.Filter), new(move, 0)),
    "moves" => new
    {
        status = map.Moves(q.From, out var edges, q.Body),
        edges = edges.Select(edge => new { end = Xyz(edge.End), kind = edge.Kind, cost = edge.Cost }),
    },
    "fits" => new { status = map.Fits(q.At, q.Body, q.Box) },
    "nearest_fit" => Place(map.NearestFit(q.At, q.Radius!.Value, out var at, q.Body), at),
    "step" => Step(q, q.By),
    "walk_line" => Went(map.WalkLine(q.From, q.To.X, q.To.Y, out var went, q.Body, q.Filter), went),
    "push_line" => Went(map.PushLine(q.From, q.To.X, q.To.Y, out var went, q.Body, q.Filter), went),
    "check_route" => Went(map.CheckRoute(q.From, q.Steps, out var went, q.Body, q.Filter), went),
    "path" when q.Brief => WithSavedTables(q),
    "path" when q.Reach is not null =>
        Way(q, map.PathToAttack(search, q.From, q.To, q.Reach!.Value, out var route, q.Body, q.TargetEye, q.Options), route),
    "path" => Way(q, map.Path(search, q.From, q.To, out var route, q.Body, q.Options), route),
    "flood" => Floors(map.Flood(search, q.From, q.Limit!.Value, out var floors, q.Body, q.Options), floors),
    "random_floor" =>
        Place(map.RandomFloor(search, q.From, q.Limit!.Value, (ulong)q.Seed!.Value, out var at, q.Body, q.Options), at),
    "field" => new
    {
        status = map.BuildField(search, q.To, q.Limit!.Value, field, q.Body, q.Options),
        moves = q.Monsters.Select(monster => Chase(monster, q.Body)),
    },
    "traps" => Floors(map.Traps(search, q.From, out var floors, q.Body, q.Options), floors),
    "perches" => Floors(
        map.Perches(search, q.From, q.Reach!.Value, out var floors, q.Player, q.Monster, q.Options), floors),
    string op => throw new NotSupportedException(op),
};

object Info(MapInfo info) => new
{
    status = Status.Ok,
    width = map.Width,
    height = map.Height,
    cell_size = map.CellSize,
    min = info.Min,
    max = info.Max,
    floors = info.Floors,
    thin = info.Thin,
    version = info.Version,
    links = map.GetLinks().Select(link =>
        new { from = Xyz(link.From), to = Xyz(link.To), kind = link.Kind, cost = link.Cost, both_ways = link.BothWays }),
    hash = $"{info.Hash:x16}",
    doors = map.GetDoors().Select(door => new { name = door.Name, open = door.IsOpen, box = Box(door.Box) }),
};

object Blast(Request q, List<int> hits) =>
    new { status = map.AttackMany(q.From, q.Targets, q.TargetWidth ?? 1, q.Reach!.Value, hits, q.Body, q.TargetEye, q.Eyes), hits };

object Step(Request q, Point by) => Went(
    q.Jump ? map.Jump(q.From, by.X, by.Y, out Move move, q.Body) : map.Step(q.From, by.X, by.Y, out move, q.Body),
    new Progress(move, 0));

object Way(Request q, Status status, Route route)
{
    map.Floor(q.From, out Point start, out _, q.Body);
    map.Waypoints(start, route.Steps, out Point[] waypoints, q.Body, q.Filter);
    return new { status, cost = route.Cost, steps = route.Steps.Select(Xyz), moves = route.Moves, waypoints = waypoints.Select(Xyz) };
}

object WithSavedTables(Request q)
{
    using var made = new Tables(map, q.Body);
    using var opened = Tables.Open(map, made.ToBytes(), q.Body);
    return Way(q, map.Path(search, q.From, q.To, out var route, q.Body, new(Tables: opened)), route);
}

object Chase(Point monster, Body? body)
{
    Status status = map.Floor(monster, out monster, out _, body);
    if (status != Status.Ok) return new { status };
    status = field.Toward(monster, out Point toward, out long cost);
    if (status != Status.Ok) return new { status };
    return new { status = field.Away(monster, out Point away), cost, toward = Xyz(toward), away = Xyz(away) };
}

static object Done(Action change)
{
    change();
    return new { status = Status.Ok };
}

static object Went(Status status, Progress went) => new
{
    status,
    at = Xyz(went.Move.At),
    fall = went.Move.Fall,
    landing = went.Move.Landing,
    surface = (int)went.Move.Surface,
    measure = went.Move.Measure,
    taken = went.Steps,
};

static Dictionary<string, object> Box(Box b)
{
    var box = new Dictionary<string, object> { ["x"] = b.X, ["y"] = b.Y, ["w"] = b.Width, ["h"] = b.Height };
    (box["bottom"], box["top"], box["surface"], box["see_through"]) = (b.Bottom, b.Top, (int)b.Surface, b.SeeThrough);
    if (b.Passes != Passes.Nothing && !b.SeeThrough)
        box["stops"] = Enum.GetValues<Stops>().Where(what => !b.Passes.HasFlag(Enum.Parse<Passes>($"{what}")));
    if (b.Side is { } side) (box["side"], box["one_way"]) = (new[] { side.Dx, side.Dy }, b.OneWay);
    return box;
}

static object Solid(Solid s) => new { bottom = Bound(s.Bottom), top = Bound(s.Top), surface = (int)s.Surface };
static int? Bound(int z) => z is int.MinValue or int.MaxValue ? null : z;
static int[] Xyz(Point p) => [p.X, p.Y, p.Z];
static WorldPosition World(double[] units) => WorldPosition.FromUnits(units[0], units[1], units[2]);
static double[] Units(params long[] world) => Array.ConvertAll(world, n => (double)n / WorldPosition.One);
static object Place(Status status, Point at, int? surface = null) => new { status, at = Xyz(at), surface };
static object Shot(Status status, Point hit) => new { status, at = Xyz(hit)[..2], z = hit.Z, struck = Xyz(hit) };
static object Floors(Status status, Point[] floors) => new { status, count = floors.Length, floors = floors.Select(Xyz) };
