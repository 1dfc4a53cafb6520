using System.Text.Json;
using Ledge;

/// <summary>Reads each kind of value in a shared question. The other half of the class has the keys.</summary>
internal sealed partial class Request(JsonElement json)
{
    public string Op => Text("op");

    public SearchOptions Options =>
        new(Budget, Filter: Filter) { Limit = Limit, Nearest = Nearest, TargetWidth = TargetWidth };

    public Predicate<Point>? Filter => Blocked is [_, ..] blocked ? floor => !blocked.Contains(floor) : null;

    private int this[string key] => json.GetProperty(key).GetInt32();

    private bool Has(string key) => json.TryGetProperty(key, out _);
    private bool Flag(string key) => Has(key) && json.GetProperty(key).GetBoolean();
    private string Text(string key) => json.GetProperty(key).GetString()!;
    private int? Number(string key) => Has(key) ? this[key] : null;
    private T Named<T>(string key) where T : struct => Has(key) ? Enum.Parse<T>(Text(key), ignoreCase: true) : default;
    private T[]? List<T>(string key) => Has(key) ? json.GetProperty(key).Deserialize<T[]>() : null;
    private Point Point(string key) => ToPoint(List<int>(key)!);
    private Point[] Points(string key) => Array.ConvertAll(List<int[]>(key) ?? [], ToPoint);
    private Request? Part(string key) => Has(key) ? new(json.GetProperty(key)) : null;
    private Body? BodyOf(string key) => Part(key) is { } body ? ToBody(body) : null;

    private Dictionary<Surface, int>? Costs(string key) =>
        Has(key) ? json.GetProperty(key).Deserialize<Dictionary<Surface, int>>() : null;

    private short Height(string key) => json.GetProperty(key).ValueKind switch
    {
        JsonValueKind.Null => Map.Void,
        JsonValueKind.String => Map.Wall,
        _ => (short)this[key],
    };

    private Reach? ReachOf(string key) =>
        Part(key) is { } r ? new(r["range"], r.Named<Shape>("shape"), r.Number("up"), r.Number("down")) : null;

    private Box? BoxOf(string key) => Part(key) is { } b
        ? new(b["x"], b["y"], b.W ?? 1, b.H ?? 1, b["bottom"], b["top"], (Surface)(b.Surface ?? 0))
        {
            Passes = b.List<string>("stops")?.Aggregate(Passes.Bodies | Passes.Rays,
                (passes, stopped) => passes & ~Enum.Parse<Passes>(stopped, ignoreCase: true))
                ?? (b.Flag("see_through") ? Passes.Rays : Passes.Nothing),
            Side = b.List<int>("side") is [int dx, int dy] ? (dx, dy) : null,
            OneWay = b.Flag("one_way"),
        }
        : null;

    private static Point ToPoint(int[] n) => new(n[0], n[1], n.Length > 2 ? n[2] : Ledge.Point.UnknownZ);
}
