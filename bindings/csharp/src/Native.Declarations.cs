// Written by scripts/generator/generate.py, from ledge.h and description.py.
using System.Runtime.InteropServices;

namespace Ledge;

internal static unsafe partial class Native
{
    [StructLayout(LayoutKind.Sequential)]
    public struct Body
    {
        public uint Size;
        public int Height;
        public int Eye;
        public int Step;
        public int Jump;
        public int Drop;
        public int SafeFall;
        public int FatalFall;
        public uint Avoid;
        public int OpenSides;
        public int JumpCost;
        public int Width;
        public int Directions;
        public int DiagonalCost;
        public int HurtCost;
        public uint Links;
        public fixed ushort Costs[16];
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Fault
    {
        public byte* Cause;
        public long Offset;
        public int X;
        public int Y;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct MapOptions
    {
        public uint Size;
        public uint Flags;
        public Fault* Fault;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Info
    {
        public uint Size;
        public int Width;
        public int Height;
        public int CellSize;
        public int Min;
        public int Max;
        public long Floors;
        public long Layered;
        public ulong Hash;
        public long Bytes;
        public int Doors;
        public int Simd;
        public int Links;
        public int Version;
        public long Thin;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Door
    {
        public byte* Name;
        public Box Box;
        public int Open;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Targets
    {
        public Point* Feet;
        public int* Eyes;
        public nuint Stride;
        public nuint Count;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct SearchOptions
    {
        public uint Size;
        public int Budget;
        public IntPtr Tables;
        public IntPtr Filter;
        public int Limit;
        public int TargetWidth;
        public ulong Flags;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Floors
    {
        public Point* Points;
        public nuint Count;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Route
    {
        public Point* Steps;
        public nuint Count;
        public long Cost;
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* ledge_version();
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* ledge_status_name(Status status);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_map_from_heights(short* heights, int width, int height, int cellSize, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_map_open(byte[] path, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_map_open_with(byte[] path, in MapOptions options, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_map_open_memory(byte* bytes, nuint size, in MapOptions options, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_map_save(IntPtr map, byte[] path);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_map_save_memory(IntPtr map, byte* bytes, nuint capacity, out nuint size);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void ledge_map_close(IntPtr map);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_map_info(IntPtr map, ref Info info);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int ledge_map_width(IntPtr map);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int ledge_map_height(IntPtr map);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int ledge_map_cell_size(IntPtr map);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_solids(IntPtr map, int x, int y, Stops stops, Solid* solids, out nuint count);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_thin_boxes(IntPtr map, int x, int y, Box* boxes, nuint capacity, out nuint count);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_map_link(IntPtr map, int index, out Link link);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_body_resolve(IntPtr map, in Body body, ref Body made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void ledge_map_placement(IntPtr map, out Placement placement);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_world_to_point(IntPtr map, in WorldPosition world, out Point point);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_point_to_world(IntPtr map, Point point, out WorldPosition world);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_builder_create(int width, int height, int cellSize, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void ledge_builder_destroy(IntPtr builder);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_builder_set_ground(IntPtr builder, int x, int y, short* heights, nuint count);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_builder_set_surface(IntPtr builder, int x, int y, Surface surface);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_builder_add_box(IntPtr builder, in Box box);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_builder_add_door(IntPtr builder, byte[] name, in Box box);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_builder_add_link(IntPtr builder, in Link link);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_builder_set_placement(IntPtr builder, in Placement placement);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_builder_build(IntPtr builder, in MapOptions options, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_map_fork(IntPtr map, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_add_box(IntPtr instance, byte[] name, in Box box);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_remove_box(IntPtr instance, byte[] name);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_open_door(IntPtr instance, byte[] name);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_shut_door(IntPtr instance, byte[] name);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_set_cells(IntPtr instance, int x, int y, int w, int h, int ground, Surface surface);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_restore_cells(IntPtr instance, int x, int y, int w, int h);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_map_door(IntPtr map, int index, out Door door);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_floor(IntPtr map, ref Point point);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_lowest_floor(IntPtr map, ref Point point);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_surface(IntPtr map, Point point, out Surface surface);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_floor_for(IntPtr map, ref Point point, in Body body, out Surface surface);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_fits(IntPtr map, Point feet, in Body body, Box* extra);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_nearest_fit(IntPtr map, Point point, in Body body, int radius, out Point floor);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_in_reach(IntPtr map, Point from, Point to, in Reach reach);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte ledge_sight(IntPtr map, Point eye, Point target);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void ledge_sight_many(IntPtr map, Point* eyes, Point* targets, nuint count, byte* clear);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_ray(IntPtr map, Point eye, Point target, out Point hit);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_sight_stepped(IntPtr map, Point eye, Point target, out Point hit);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_attack(IntPtr map, Point from, Point to, in Body body, in Reach reach, int targetEye, out Point hit);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_attack_wide(IntPtr map, Point from, Point to, in Body body, in Reach reach, int targetEye, int targetWidth, Point* hit);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_attack_box(IntPtr map, Point from, byte[] name, in Body body, in Reach reach, out Point hit);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_attack_many(IntPtr map, Point from, in Targets targets, in Body body, in Reach reach, int targetEye, nuint* hits, out nuint count);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_attack_many_wide(IntPtr map, Point from, in Targets targets, in Body body, in Reach reach, int targetEye, int targetWidth, nuint* hits, out nuint count);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_view(IntPtr map, Point eye, int radius, int targetEye, Point* floors, nuint capacity, out nuint count);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_cover(IntPtr map, Point eye, Point feet, in Body body, out int hidden);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_lob(IntPtr map, Point from, Point to, int apex, out Point hit);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* ledge_landing_name(int landing);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_land(IntPtr map, Point at, in Body body, out Move move);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_step(IntPtr map, Point from, int dx, int dy, in Body body, out Move move);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_jump(IntPtr map, Point from, int dx, int dy, in Body body, out Move move);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_walk_line(IntPtr map, Point from, int x, int y, in Body body, IntPtr filter, out Progress progress);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_push_line(IntPtr map, Point from, int x, int y, in Body body, IntPtr filter, out Progress progress);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_check_route(IntPtr map, Point from, Point* steps, nuint count, in Body body, IntPtr filter, out Progress progress);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_move_to(IntPtr map, Point from, Point to, in Body body, IntPtr filter, out Move move);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* ledge_move_name(int kind);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_moves(IntPtr map, Point from, in Body body, Edge* moves, nuint capacity, out nuint count);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_search_create(nuint maxBytes, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void ledge_search_destroy(IntPtr search);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern nuint ledge_search_bytes(IntPtr search);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void ledge_search_trim(IntPtr search, nuint keepBytes);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern long ledge_search_work(IntPtr search);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_tables_create(IntPtr map, in Body body, int bytesPerCell, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void ledge_tables_destroy(IntPtr tables);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern nuint ledge_tables_bytes(IntPtr tables);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte ledge_bodies_share_tables(IntPtr map, in Body a, in Body b);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_tables_save(IntPtr tables, byte[] path);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_tables_save_memory(IntPtr tables, byte* bytes, nuint capacity, out nuint size);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_tables_open(IntPtr map, in Body body, byte[] path, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_tables_open_memory(IntPtr map, in Body body, byte* bytes, nuint size, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* ledge_route_moves(IntPtr search);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_path(IntPtr map, IntPtr search, Point from, Point to, in Body body, in SearchOptions options, out Route route);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_path_to_attack(IntPtr map, IntPtr search, Point from, Point to, in Body body, in Reach reach, int targetEye, in SearchOptions options, out Route route);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_waypoints(IntPtr map, Point from, Point* steps, nuint count, in Body body, IntPtr filter, Point* waypoints, out nuint waypointCount);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_flood(IntPtr map, IntPtr search, Point from, in Body body, int limit, in SearchOptions options, out Floors floors);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_random_floor(IntPtr map, IntPtr search, Point from, in Body body, int limit, ulong seed, in SearchOptions options, out Point floor);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_field_create(nuint maxBytes, out IntPtr made);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void ledge_field_destroy(IntPtr field);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_field_build(IntPtr map, IntPtr search, Point to, in Body body, int limit, in SearchOptions options, IntPtr field);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_field_toward(IntPtr field, Point from, out Point next, out long cost);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_field_away(IntPtr field, Point from, out Point next);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_traps(IntPtr map, IntPtr search, Point from, in Body body, in SearchOptions options, out Floors floors);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status ledge_perches(IntPtr map, IntPtr search, Point from, in Body player, in Body monster, in Reach reach, in SearchOptions options, out Floors floors);
}
