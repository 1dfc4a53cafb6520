using System.Runtime.InteropServices;
using System.Text;
using static Ledge.Arguments;
using static Ledge.Native;

namespace Ledge;

/// <summary>How to open a map. None of these changes any answer.</summary>
[Flags]
public enum MapOptions
{
    /// <summary>The fastest.</summary>
    None = 0,
    /// <summary>Less memory, for slower sight.</summary>
    Lean = 1,
    /// <summary>Use the scalar code, whatever the CPU has.</summary>
    NoSimd = 2,
}

/// <summary>Facts about a map as it stands.</summary>
/// <param name="Min">The lowest floor.</param>
/// <param name="Max">The highest floor.</param>
/// <param name="Floors">How many floors there are.</param>
/// <param name="Layered">How many baked cells have air under a solid, or a box that passes something.</param>
/// <param name="Hash">Of the baked content: a client and a server can compare theirs.</param>
/// <param name="Bytes">Of native memory. An instance counts only its own.</param>
/// <param name="Simd">Whether sight runs on a SIMD kernel.</param>
public readonly record struct MapInfo(int Min, int Max, long Floors, long Layered, ulong Hash, long Bytes, bool Simd)
{
    /// <summary>How many thin boxes stand, counted by the cell.</summary>
    public long Thin { get; init; }
    /// <summary>Of the file format that the map is saved in.</summary>
    public int Version { get; init; } = 1;
}

/// <summary>A baked door, as it stands in one instance.</summary>
public readonly record struct Door(string Name, Box Box, bool IsOpen);

/// <summary>A baked map, which never changes, or an instance of one. Every question works on both.</summary>
public sealed unsafe partial class Map : NativeResource
{
    /// <summary>In place of a ground height: solid at every height.</summary>
    public const short Wall = short.MaxValue;
    /// <summary>In place of a ground height: no ground.</summary>
    public const short Void = short.MinValue;

    internal Map(IntPtr handle)
    {
        pointer = handle;
        (Width, Height, CellSize) = (ledge_map_width(handle), ledge_map_height(handle), ledge_map_cell_size(handle));
    }

    /// <summary>The version of the native library.</summary>
    public static string LibraryVersion => Marshal.PtrToStringAnsi((IntPtr)ledge_version());

    /// <summary>In cells.</summary>
    public int Width { get; }
    /// <summary>In cells.</summary>
    public int Height { get; }
    /// <summary>How many length units a cell is wide.</summary>
    public int CellSize { get; }

    /// <summary>The map's place in the editor's world.</summary>
    public Placement Placement
    {
        get
        {
            using var map = Read();
            ledge_map_placement(map.Pointer, out Placement placement);
            return placement;
        }
    }

    /// <summary>Opens a .ledge file, checking all of it, so an untrusted one is safe.</summary>
    public static Map Open(string path, MapOptions options = default) => Open(File.ReadAllBytes(path), options, path);

    /// <summary>Opens the bytes of a .ledge file, which are not needed afterwards.</summary>
    public static Map Open(byte[] bytes, MapOptions options = default) =>
        Open(NotNull(bytes, nameof(bytes)), options, $"{bytes.Length} bytes");

    private static Map Open(byte[] bytes, MapOptions flags, string source)
    {
        Fault fault = default;
        fixed (byte* first = bytes)
        {
            Status status = ledge_map_open_memory(first, (nuint)bytes.Length, Options(flags, &fault), out IntPtr map);
            status.Require(fault.Describe() is string cause ? $"{source}: {cause}" : source);
            return new Map(map);
        }
    }

    /// <summary>Copies heights[y * width + x], each a height, <see cref="Wall"/> or <see cref="Void"/>.</summary>
    public static Map FromHeights(short[] heights, int width, int height, int cellSize)
    {
        if (NotNull(heights, nameof(heights)).Length != (long)width * height)
            throw new ArgumentException($"{heights.Length} heights do not fill {width} by {height}.", nameof(heights));
        fixed (short* first = heights)
        {
            ledge_map_from_heights(first, width, height, cellSize, out IntPtr map).Require();
            return new Map(map);
        }
    }

    /// <summary>The baked map as a .ledge file, without what an instance has changed.</summary>
    public byte[] ToBytes()
    {
        using var map = Read();
        IntPtr handle = map.Pointer;
        Filled((byte* first, nuint capacity, out nuint size) => ledge_map_save_memory(handle, first, capacity, out size),
            out byte[] bytes).Require();
        return bytes;
    }

    /// <summary>Describes the map as it stands. This visits every cell.</summary>
    public MapInfo GetInfo()
    {
        using var map = Read();
        var info = new Info { Size = SizeOf<Info>() };
        ledge_map_info(map.Pointer, ref info).Require();
        return new MapInfo(info.Min, info.Max, info.Floors, info.Layered, info.Hash, info.Bytes, info.Simd != 0)
        {
            Thin = info.Thin,
            Version = info.Version,
        };
    }

    /// <summary>Lists a cell's solids from the bottom up.</summary>
    public Status Solids(int x, int y, out Solid[] solids, Stops stops = Stops.Bodies)
    {
        using var map = Read();
        Solid* found = stackalloc Solid[MaxSolids];
        Status status = ledge_solids(map.Pointer, x, y, stops, found, out nuint count).Answer();
        solids = status == Status.Ok ? Copy(found, count) : [];
        return status;
    }

    /// <summary>Lists the thin boxes that belong to a cell, each cut to that one cell.</summary>
    public Status ThinBoxes(int x, int y, out Box[] boxes)
    {
        using var map = Read();
        IntPtr handle = map.Pointer;
        return Filled((Box* first, nuint capacity, out nuint count) =>
            ledge_thin_boxes(handle, x, y, first, capacity, out count), out boxes).Answer();
    }

    /// <summary>The baked links, with their defaults filled in.</summary>
    public IReadOnlyList<Link> GetLinks()
    {
        using var map = Read();
        var links = new List<Link>();
        while (ledge_map_link(map.Pointer, links.Count, out Link link) == Status.Ok) links.Add(link);
        return links;
    }

    /// <summary>Whether tables made for one of two bodies serve the other too.</summary>
    public bool BodiesShareTables(Body? a = null, Body? b = null)
    {
        using var map = Read();
        return ledge_bodies_share_tables(map.Pointer, Body.Of(a), Body.Of(b)) != 0;
    }

    /// <summary>The body, with this map's defaults filled in.</summary>
    public Body Resolve(Body? body = null)
    {
        using var map = Read();
        Native.Body resolved = Body.Of(null);
        ledge_body_resolve(map.Pointer, Body.Of(body), ref resolved).Require();
        return new Body(resolved);
    }

    /// <summary>The cell that holds a world position, with its height rounded to the nearest unit.</summary>
    public Status WorldToPoint(WorldPosition world, out Point point)
    {
        using var map = Read();
        point = default;
        return ledge_world_to_point(map.Pointer, world, out point).Answer();
    }

    /// <summary>The world position of the centre of a cell, at the point's height.</summary>
    public Status PointToWorld(Point point, out WorldPosition world)
    {
        using var map = Read();
        world = default;
        return ledge_point_to_world(map.Pointer, point, out world).Answer();
    }

    /// <summary>Makes an instance, with doors and boxes of its own. It shares the terrain, and may outlive this.</summary>
    public Map Fork()
    {
        using var map = Read();
        ledge_map_fork(map.Pointer, out IntPtr instance).Require();
        return new Map(instance);
    }

    /// <summary>Adds a box to an instance, under a name of 1 to 255 bytes in UTF-8.</summary>
    public void AddBox(string name, Box box)
    {
        using var map = Write();
        ledge_add_box(map.Pointer, Name(name), box).Require(name);
    }

    /// <summary>Removes an added box from an instance, or opens a shut door.</summary>
    public void RemoveBox(string name)
    {
        using var map = Write();
        ledge_remove_box(map.Pointer, Name(name)).Require(name);
    }

    /// <summary>Opens a baked door in an instance. It may be open already.</summary>
    public void OpenDoor(string name)
    {
        using var map = Write();
        ledge_open_door(map.Pointer, Name(name)).Require(name);
    }

    /// <summary>Shuts a baked door in an instance. It may be shut already.</summary>
    public void ShutDoor(string name)
    {
        using var map = Write();
        ledge_shut_door(map.Pointer, Name(name)).Require(name);
    }

    /// <summary>Gives cells of an instance a height, <see cref="Wall"/> or <see cref="Void"/>, in place of what was baked.</summary>
    public void SetCells(int x, int y, int width, int height, int ground, Surface surface = default)
    {
        using var map = Write();
        ledge_set_cells(map.Pointer, x, y, width, height, ground, surface).Require();
    }

    /// <summary>Brings back what was baked in those cells.</summary>
    public void RestoreCells(int x, int y, int width, int height)
    {
        using var map = Write();
        ledge_restore_cells(map.Pointer, x, y, width, height).Require();
    }

    /// <summary>The baked doors as they stand.</summary>
    public IReadOnlyList<Door> GetDoors()
    {
        using var map = Read();
        var doors = new List<Door>();
        while (ledge_map_door(map.Pointer, doors.Count, out Native.Door door) == Status.Ok)
        {
            int length = 0;
            while (door.Name[length] != 0) length++;
            doors.Add(new Door(Encoding.UTF8.GetString(door.Name, length), door.Box, door.Open != 0));
        }
        return doors;
    }

    internal static Native.MapOptions Options(MapOptions flags, Fault* fault) =>
        new() { Size = SizeOf<Native.MapOptions>(), Flags = (uint)flags, Fault = fault };

    private protected override void Destroy(IntPtr handle) => ledge_map_close(handle);
}
