using static Ledge.Arguments;
using static Ledge.Native;

namespace Ledge;

/// <summary>What a search may be given. The default is none of them.</summary>
/// <param name="Budget">The most work to do, in about one unit a floor.</param>
/// <param name="Tables">Made for this map and this body.</param>
/// <param name="Filter">Returns false for floors that a move may not end on, such as occupied ones.</param>
public readonly record struct SearchOptions(int? Budget = null, Tables? Tables = null, Predicate<Point>? Filter = null)
{
    /// <summary>The most that a path may cost. Past it, the answer is TooFar.</summary>
    public int? Limit { get; init; }
    /// <summary>Where a path finds no way, the answer is Nearest, with a route as near as the body can get.</summary>
    public bool Nearest { get; init; }
    /// <summary>For <see cref="Map.PathToAttack"/>. Default: 1.</summary>
    public int? TargetWidth { get; init; }
}

/// <summary>A way to a goal.</summary>
/// <param name="Steps">The floor after each move, so without the start.</param>
/// <param name="Cost">By default 70 for a straight step and 99 for a diagonal one, plus the cost of jumps.</param>
public readonly record struct Route(Point[] Steps, long Cost)
{
    /// <summary>How each of the steps is got to.</summary>
    public MoveKind[] Moves { get; init; } = [];
}

/// <summary>Scratch memory for searches on any map. Keep one for each thread.</summary>
public sealed class Search : NativeResource
{
    /// <summary>It starts small, and grows to at most maxBytes, if that is not 0.</summary>
    public Search(long maxBytes = 0) => ledge_search_create(Cap(maxBytes), out pointer).Require(call: nameof(Search));

    /// <summary>How much native memory it holds now.</summary>
    public long Bytes
    {
        get
        {
            using var search = Read();
            return (long)ledge_search_bytes(search.Pointer);
        }
    }

    /// <summary>How much work the last search did, in the units of a budget.</summary>
    public long Work
    {
        get
        {
            using var search = Read();
            return ledge_search_work(search.Pointer);
        }
    }

    /// <summary>Gives back all its memory if that is more than keepBytes, as after one huge search.</summary>
    public void Trim(long keepBytes = 0)
    {
        using var search = Write();
        ledge_search_trim(search.Pointer, Cap(keepBytes));
    }

    private protected override void Destroy(IntPtr handle) => ledge_search_destroy(handle);
}

/// <summary>Makes paths faster for one kind of body, on a map and all its instances. Threads may share it.</summary>
public sealed unsafe class Tables : NativeResource
{
    /// <summary>The size is at most bytesPerCell, where 0 means 8. More can be faster.</summary>
    public Tables(Map map, Body? body = null, int bytesPerCell = 0)
    {
        using var source = NotNull(map, nameof(map)).Read();
        ledge_tables_create(source.Pointer, Body.Of(body), bytesPerCell, out pointer).Require(call: nameof(Tables));
        Bytes = (long)ledge_tables_bytes(pointer);
    }

    private Tables(IntPtr handle) => (pointer, Bytes) = (handle, (long)ledge_tables_bytes(handle));

    /// <summary>How much native memory it holds.</summary>
    public long Bytes { get; }

    /// <summary>Opens what <see cref="ToBytes"/> gave. After StaleTables or DamagedTables, make them again.</summary>
    public static Tables Open(Map map, byte[] bytes, Body? body = null)
    {
        using var source = NotNull(map, nameof(map)).Read();
        fixed (byte* first = NotNull(bytes, nameof(bytes)))
        {
            ledge_tables_open_memory(source.Pointer, Body.Of(body), first, (nuint)bytes.Length, out IntPtr tables)
                .Require();
            return new Tables(tables);
        }
    }

    /// <summary>The tables as a file, so that the next start need not make them again.</summary>
    public byte[] ToBytes()
    {
        using var tables = Read();
        IntPtr handle = tables.Pointer;
        Filled((byte* first, nuint capacity, out nuint size) => ledge_tables_save_memory(handle, first, capacity, out size),
            out byte[] bytes).Require();
        return bytes;
    }

    private protected override void Destroy(IntPtr handle) => ledge_tables_destroy(handle);
}

/// <summary>The way to one target from every floor around it, filled by <see cref="Map.BuildField"/>.</summary>
public sealed class Field : NativeResource
{
    /// <summary>It starts empty, and grows to at most maxBytes, if that is not 0.</summary>
    public Field(long maxBytes = 0) => ledge_field_create(Cap(maxBytes), out pointer).Require(call: nameof(Field));

    /// <summary>The next floor on a cheapest way from a floor to the target, and the cost of the whole way.</summary>
    public Status Toward(Point from, out Point next, out long cost)
    {
        using var field = Read();
        (next, cost) = (from, 0);
        return ledge_field_toward(field.Pointer, from, out next, out cost).Answer();
    }

    /// <summary>For fleeing: the first move of the chain that leads furthest away, or the same floor if none gains.</summary>
    public Status Away(Point from, out Point next)
    {
        using var field = Read();
        next = from;
        return ledge_field_away(field.Pointer, from, out next).Answer();
    }

    private protected override void Destroy(IntPtr handle) => ledge_field_destroy(handle);
}
