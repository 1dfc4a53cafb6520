using static Ledge.Arguments;
using static Ledge.Native;

namespace Ledge;

/// <summary>Builds a map in code.</summary>
public sealed unsafe class MapBuilder : NativeResource
{
    /// <summary>Starts a map in which every cell is a void.</summary>
    public MapBuilder(int width, int height, int cellSize) =>
        ledge_builder_create(width, height, cellSize, out pointer).Require(call: nameof(MapBuilder));

    /// <summary>Sets a row's ground from (x, y) on, to heights, <see cref="Map.Wall"/> or <see cref="Map.Void"/>.</summary>
    public void SetGround(int x, int y, params short[] heights)
    {
        using var builder = Write();
        fixed (short* first = NotNull(heights, nameof(heights)))
            ledge_builder_set_ground(builder.Pointer, x, y, first, (nuint)heights.Length).Require();
    }

    /// <summary>Paints the ground of a cell. Paint on a wall or a void is lost.</summary>
    public void SetSurface(int x, int y, Surface surface)
    {
        using var builder = Write();
        ledge_builder_set_surface(builder.Pointer, x, y, surface).Require();
    }

    /// <summary>Adds an obstacle, a bridge or a storey.</summary>
    public void AddBox(Box box)
    {
        using var builder = Write();
        ledge_builder_add_box(builder.Pointer, box).Require();
    }

    /// <summary>Adds a box that each instance can open by name.</summary>
    public void AddDoor(string name, Box box)
    {
        using var builder = Write();
        ledge_builder_add_door(builder.Pointer, Name(name), box).Require(name);
    }

    /// <summary>Adds stairs, a ladder or a portal.</summary>
    public void AddLink(Link link)
    {
        using var builder = Write();
        ledge_builder_add_link(builder.Pointer, link).Require();
    }

    /// <summary>Places the map in the editor's world.</summary>
    public void SetPlacement(Placement placement)
    {
        using var builder = Write();
        ledge_builder_set_placement(builder.Pointer, placement).Require();
    }

    /// <summary>Makes a map of what has been built so far.</summary>
    public Map Build(MapOptions options = default)
    {
        using var builder = Read();
        Fault fault = default;
        ledge_builder_build(builder.Pointer, Map.Options(options, &fault), out IntPtr map).Require(fault.Describe());
        return new Map(map);
    }

    private protected override void Destroy(IntPtr handle) => ledge_builder_destroy(handle);
}
