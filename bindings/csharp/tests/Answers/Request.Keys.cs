// Written by scripts/generator/generate.py, from ledge.h and description.py.
using Ledge;

internal sealed partial class Request
{
    public Point From => Point("from");
    public Point At => Point("at");
    public Point To => Point("to");
    public Point By => Point("by");
    public Body? Body => BodyOf("body");
    public Body? Player => BodyOf("player");
    public Body? Monster => BodyOf("monster");
    public Reach? Reach => ReachOf("reach");
    public Box? Box => BoxOf("box");
    public string Name => Text("name");
    public int? TargetEye => Number("target_eye");
    public int? TargetWidth => Number("target_width");
    public int? Radius => Number("radius");
    public int? Apex => Number("apex");
    public int? Limit => Number("limit");
    public int? Budget => Number("budget");
    public int? Seed => Number("seed");
    public int? X => Number("x");
    public int? Y => Number("y");
    public int? W => Number("w");
    public int? H => Number("h");
    public int? Surface => Number("surface");
    public short Ground => Height("ground");
    public Stops Stops => Named<Stops>("stops");
    public bool Brief => Flag("brief");
    public bool Stepped => Flag("stepped");
    public bool Jump => Flag("jump");
    public bool Waypoints => Flag("waypoints");
    public bool Nearest => Flag("nearest");
    public Point[] Steps => Points("steps");
    public Point[] Targets => Points("targets");
    public Point[] Monsters => Points("monsters");
    public Point[] Blocked => Points("blocked");
    public int[]? Eyes => List<int>("eyes");
    public double[]? World => List<double>("world");

    private static Body ToBody(Request b) => new()
    {
        Height = b.Number("height"),
        Eye = b.Number("eye"),
        Step = b.Number("step"),
        Jump = b.Number("jump"),
        Drop = b.Number("drop"),
        SafeFall = b.Number("safe_fall"),
        FatalFall = b.Number("fatal_fall"),
        Avoid = b.List<Surface>("avoid"),
        OpenSides = b.Number("open_sides"),
        JumpCost = b.Number("jump_cost"),
        Width = b.Number("width"),
        Directions = b.Number("directions"),
        DiagonalCost = b.Number("diagonal_cost"),
        HurtCost = b.Number("hurt_cost"),
        Links = b.List<int>("links"),
        Costs = b.Costs("costs"),
    };
}
