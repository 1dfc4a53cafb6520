namespace Ledge;

/// <summary>Who is asking. Make one for each kind of character, and keep it. Null is the default body.</summary>
public sealed unsafe partial class Body
{
    /// <summary>In place of a limit.</summary>
    public const int NoLimit = int.MaxValue;

    private const int MaxSurface = 15, MaxLinkKind = 31;
    private static readonly Body Default = new();
    private readonly Native.Body fields = Defaults();

    /// <summary>
    /// Whatever is left out takes its default. An initializer sets any property, as in
    /// <c>new Body(jump: 8) { Width = 3 }</c>. The call that uses a body checks its numbers.
    /// </summary>
    public Body(int? height = null, int? eye = null, int? step = null, int? jump = null, int? drop = null,
        int? safeFall = null, int? fatalFall = null, IEnumerable<Surface>? avoid = null, int? openSides = null,
        int? jumpCost = null)
    {
        (Height, Eye, Step, Jump, Drop) = (height, eye, step, jump, drop);
        (SafeFall, FatalFall, Avoid, OpenSides, JumpCost) = (safeFall, fatalFall, avoid, openSides, jumpCost);
    }

    internal Body(in Native.Body fields) => this.fields = fields;

    /// <summary>Whether it will not enter that surface.</summary>
    public bool Avoids(Surface surface) => (uint)surface <= MaxSurface && (fields.Avoid >> (int)surface & 1) != 0;

    internal static ref readonly Native.Body Of(Body? body) => ref (body ?? Default).fields;

    // How each kind of field crosses to C and back.
    private static int FromNumber(int? number) => Arguments.OrDefault(number);
    private static int? ToNumber(int number) => number == Native.Default ? null : number;
    private static uint FromKinds(IEnumerable<int>? kinds) => Bits(kinds ?? [0], "A kind of link", MaxLinkKind);
    private static IEnumerable<int> ToKinds(uint bits) => Enumerable.Range(0, 32).Where(bit => (bits >> bit & 1) != 0);
    private static IEnumerable<Surface> ToSurfaces(uint bits) => ToKinds(bits).Select(bit => (Surface)bit);

    private static uint FromSurfaces(IEnumerable<Surface>? surfaces) =>
        Bits(surfaces?.Select(surface => (int)surface) ?? [], "A surface", MaxSurface);

    private static void FromCosts(ref Native.Body body, IReadOnlyDictionary<Surface, int>? costs)
    {
        foreach (var cost in costs?.ToArray() ?? [])
        {
            int surface = Within((int)cost.Key, "A surface", 0, MaxSurface);
            body.Costs[surface] = (ushort)Within(cost.Value, "A percentage", 100, 10000);
        }
    }

    private static Dictionary<Surface, int> ToCosts(Native.Body body)
    {
        var costs = new Dictionary<Surface, int>();
        for (int surface = 0; surface <= MaxSurface; surface++)
        {
            if (body.Costs[surface] > 100) costs[(Surface)surface] = body.Costs[surface];
        }
        return costs;
    }

    private static uint Bits(IEnumerable<int> members, string what, int most) =>
        members.Aggregate(0u, (bits, member) => bits | 1u << Within(member, what, 0, most));

    private static int Within(int value, string what, int least, int most) => value >= least && value <= most
        ? value
        : throw new ArgumentOutOfRangeException(nameof(value), value, $"{what} is from {least} to {most}.");
}
