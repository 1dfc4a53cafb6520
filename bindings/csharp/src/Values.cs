namespace Ledge;

// These cross to C as they are, so their fields keep the order and the widths of ledge.h.

/// <summary>A cell, and a height in length units.</summary>
public readonly record struct Point(int X, int Y, int Z)
{
    /// <summary>A Z for the end of a link, or for a step from a client that knows no heights.</summary>
    public const int UnknownZ = Native.Default;
}

/// <summary>What a floor is made of. The game may use the other values up to 15.</summary>
public enum Surface
{
    /// <summary>Ordinary ground.</summary>
    Plain = 0,
    /// <summary>Ground that is not for walking on.</summary>
    NoWalk = 1,
    /// <summary>Water.</summary>
    Water = 2,
}

/// <summary>Solid for Bottom &lt;= z &lt; Top, over Width by Height cells from (X, Y).</summary>
public readonly record struct Box(int X, int Y, int Width, int Height, int Bottom, int Top, Surface Surface = default)
{
    private const uint Fence = 1, PassesRays = 12, PassesAll = 14, Sides = 0xF0, OneWayFlag = 256;
    private readonly uint flags;

    /// <summary>A fence or a grating: it stops bodies, and nothing else.</summary>
    public bool SeeThrough
    {
        get => Passes == Passes.Rays;
        init => Passes = value ? Passes.Rays : SeeThrough ? Passes.Nothing : Passes;
    }

    /// <summary>What it lets through, such as sight for glass. It stops the rest, and must stop something.</summary>
    public Passes Passes
    {
        get => (Passes)(flags & PassesAll | ((flags & Fence) != 0 ? PassesRays : 0));
        init => flags = flags & ~(Fence | PassesAll) | (value == Passes.Rays ? Fence : (uint)value);
    }

    /// <summary>Makes it thin: it stands between each of its cells and that cell's neighbour.</summary>
    public (int Dx, int Dy)? Side
    {
        get => (flags & Sides) == 0 ? null : ((int)flags << 26 >> 30, (int)flags << 24 >> 30);
        init => flags = flags & ~Sides | value switch
        {
            null => 0,
            ( >= -1 and <= 1, >= -1 and <= 1) side when side != (0, 0) => (uint)((side.Dx & 3) << 4 | (side.Dy & 3) << 6),
            _ => throw new ArgumentOutOfRangeException(nameof(Side), value, "A side is one of the eight neighbours."),
        };
    }

    /// <summary>A thin box that stops only bodies that leave its own cell.</summary>
    public bool OneWay { get => (flags & OneWayFlag) != 0; init => flags = flags & ~OneWayFlag | (value ? OneWayFlag : 0); }
}

/// <summary>What a box lets through.</summary>
[Flags]
public enum Passes
{
    /// <summary>Stone.</summary>
    Nothing = 0,
    /// <summary>With Shots, smoke.</summary>
    Bodies = 2,
    /// <summary>Glass.</summary>
    Sight = 4,
    /// <summary>Attacks and lobs.</summary>
    Shots = 8,
    /// <summary>Both sight and shots: a fence.</summary>
    Rays = Sight | Shots,
}

/// <summary>Stairs, a ladder or a portal. An end whose Z is <see cref="Point.UnknownZ"/> is its cell's lowest floor.</summary>
public readonly record struct Link(Point From, Point To, int Kind = 0)
{
    private readonly int cost = Native.Default;
    private readonly uint flags;

    /// <summary>Default: as over open ground.</summary>
    public int? Cost { get => cost == Native.Default ? null : cost; init => cost = Arguments.OrDefault(value); }
    /// <summary>Whether it leads back as well.</summary>
    public bool BothWays { get => flags != 0; init => flags = value ? 1u : 0u; }
}

/// <summary>How a body gets from one floor to the next.</summary>
public enum MoveKind
{
    /// <summary>To a neighbour.</summary>
    Step = 0,
    /// <summary>To a neighbour that is more than a step up, or over a fence.</summary>
    Jump = 1,
    /// <summary>Along a link.</summary>
    Link = 2,
}

/// <summary>One of the moves that paths are made of.</summary>
public readonly record struct Edge(Point End, MoveKind Kind, long Cost);

/// <summary>A solid of a cell. The ground's Bottom is int.MinValue, and a wall's Top is int.MaxValue.</summary>
public readonly record struct Solid(int Bottom, int Top, Surface Surface);

/// <summary>Which solids to list.</summary>
public enum Stops
{
    /// <summary>Those that stop bodies. Their tops are the floors.</summary>
    Bodies = 0,
    /// <summary>Those that stop sight.</summary>
    Sight = 1,
    /// <summary>Those that stop shots.</summary>
    Shots = 2,
}

/// <summary>The shape of a reach.</summary>
public enum Shape
{
    /// <summary>The same range in every direction.</summary>
    Sphere = 0,
    /// <summary>A circle, with its own limits up and down.</summary>
    Cylinder = 1,
    /// <summary>A diagonal counts as one cell: the shape for melee.</summary>
    Square = 2,
}

/// <summary>How far an attack carries, in length units.</summary>
public readonly record struct Reach
{
    private readonly Shape shape;
    private readonly int range, up, down;

    /// <summary>Up and down default to the range, and a sphere takes neither.</summary>
    public Reach(int range, Shape shape = Shape.Sphere, int? up = null, int? down = null) =>
        (this.shape, this.range, this.up, this.down) =
            (shape, range, Arguments.OrDefault(up), Arguments.OrDefault(down));

    /// <summary>Its shape.</summary>
    public Shape Shape => shape;
    /// <summary>How far it carries.</summary>
    public int Range => range;
    /// <summary>How far up it carries.</summary>
    public int Up => up == Native.Default ? range : up;
    /// <summary>How far down it carries.</summary>
    public int Down => down == Native.Default ? range : down;
}

/// <summary>What a fall does to a body.</summary>
public enum Landing
{
    /// <summary>Nothing.</summary>
    Safe = 0,
    /// <summary>It is longer than the body's safe fall.</summary>
    Hurt = 1,
    /// <summary>It kills.</summary>
    Fatal = 2,
}

/// <summary>Where a move leaves a body. After a refusal that is where it stood.</summary>
/// <param name="At">Always fit to keep as the body's position.</param>
/// <param name="Surface">Of the floor there.</param>
/// <param name="Fall">How far it fell, or 0.</param>
/// <param name="Landing">What the fall did.</param>
/// <param name="Measure">The number behind a refusal, such as the rise that is too high, or 0.</param>
public readonly record struct Move(Point At, Surface Surface, int Fall, Landing Landing, int Measure);

/// <summary>How far a body got.</summary>
/// <param name="Move">Where it ends, with its longest fall on the way.</param>
/// <param name="Steps">How many it took, which is also the index of the one refused.</param>
public readonly record struct Progress(Move Move, int Steps);

/// <summary>A position in the editor's world, in millionths of its unit.</summary>
public readonly record struct WorldPosition(long X, long Y, long Z)
{
    /// <summary>One unit of the editor.</summary>
    public const long One = 1_000_000;

    /// <summary>Rounds a position in the editor's units.</summary>
    /// <exception cref="OverflowException">A coordinate is too large, or not a number.</exception>
    public static WorldPosition FromUnits(double x, double y, double z) => new(Round(x), Round(y), Round(z));

    // Decimal refuses NaN on every runtime, which a checked cast from double does not.
    private static long Round(double units) => (long)(decimal)Math.Round(units * One, MidpointRounding.AwayFromZero);
}

/// <summary>A map's place in the editor's world.</summary>
/// <param name="Origin">The outer corner of cell (0, 0), at z = 0.</param>
/// <param name="CellWidth">In millionths of the editor's unit.</param>
/// <param name="AxisX">The world axis, 1 to 3, of the map's x; negative if reversed.</param>
/// <param name="AxisY">The same for y.</param>
/// <param name="AxisZ">The same for z.</param>
public readonly record struct Placement(WorldPosition Origin, long CellWidth, int AxisX, int AxisY, int AxisZ)
{
#pragma warning disable IDE0051 // C reads it
    private readonly int reserved = 0;
#pragma warning restore IDE0051
}
