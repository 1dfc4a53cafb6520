using static Ledge.Arguments;
using static Ledge.Native;

namespace Ledge;

public sealed unsafe partial class Map
{
    /// <summary>What a point in the air lands on, or the top of the solid that it is sunk in.</summary>
    public Status Floor(Point point, out Point floor)
    {
        using var map = Read();
        floor = point;
        return ledge_floor(map.Pointer, ref floor).Answer();
    }

    /// <summary>The lowest floor of a cell, for a character that has no z yet.</summary>
    public Status LowestFloor(int x, int y, out Point floor)
    {
        using var map = Read();
        floor = new Point(x, y, 0);
        return ledge_lowest_floor(map.Pointer, ref floor).Answer();
    }

    /// <summary>The surface of the floor that the point lands on.</summary>
    public Status SurfaceAt(Point point, out Surface surface)
    {
        using var map = Read();
        surface = default;
        return ledge_surface(map.Pointer, point, out surface).Answer();
    }

    /// <summary>The floor and its surface for a body of any width. <see cref="Point.UnknownZ"/> asks for the lowest.</summary>
    public Status Floor(Point point, out Point floor, out Surface surface, Body? body = null)
    {
        using var map = Read();
        (floor, surface) = (point, default);
        return ledge_floor_for(map.Pointer, ref floor, Body.Of(body), out surface).Answer();
    }

    /// <summary>Whether a body with its feet exactly there is clear of all solids, and of the extra box.</summary>
    public Status Fits(Point feet, Body? body = null, Box? extra = null)
    {
        using var map = Read();
        Box box = extra.GetValueOrDefault();
        return ledge_fits(map.Pointer, feet, Body.Of(body), extra.HasValue ? &box : null).Answer();
    }

    /// <summary>The nearest floor within radius cells where the body fits, and whose surface it does not shun.</summary>
    public Status NearestFit(Point point, int radius, out Point floor, Body? body = null)
    {
        using var map = Read();
        floor = default;
        return ledge_nearest_fit(map.Pointer, point, Body.Of(body), radius, out floor).Answer();
    }

    /// <summary>Steps to the neighbour (dx, dy). A fatal fall is no refusal: look at the landing.</summary>
    public Status Step(Point from, int dx, int dy, out Move move, Body? body = null)
    {
        using var map = Read();
        return ledge_step(map.Pointer, from, dx, dy, Body.Of(body), out move).Answer();
    }

    /// <summary>Takes the highest jump that is allowed; with none, answers as <see cref="Step"/>.</summary>
    public Status Jump(Point from, int dx, int dy, out Move move, Body? body = null)
    {
        using var map = Read();
        return ledge_jump(map.Pointer, from, dx, dy, Body.Of(body), out move).Answer();
    }

    /// <summary>Lets a body fall from where it is to its floor, as when a hatch has opened under it.</summary>
    public Status Land(Point at, out Move move, Body? body = null)
    {
        using var map = Read();
        return ledge_land(map.Pointer, at, Body.Of(body), out move).Answer();
    }

    /// <summary>Takes a route's next move, whether that is a step, a jump or a link.</summary>
    public Status MoveTo(Point from, Point to, out Move move, Body? body = null, Predicate<Point>? filter = null)
    {
        using var map = Read();
        using var allow = Filter.Of(filter);
        return allow.Answer(ledge_move_to(map.Pointer, from, to, Body.Of(body), allow.Pointer, out move));
    }

    /// <summary>Every move that a search would try from a floor.</summary>
    public Status Moves(Point from, out Edge[] edges, Body? body = null)
    {
        using var map = Read();
        IntPtr handle = map.Pointer;
        return Filled((Edge* first, nuint capacity, out nuint count) =>
            ledge_moves(handle, from, Body.Of(body), first, capacity, out count), out edges).Answer();
    }

    /// <summary>Steps straight toward the cell (x, y), over floors that the filter allows: a charge or a blink.</summary>
    public Status WalkLine(Point from, int x, int y, out Progress progress, Body? body = null,
        Predicate<Point>? filter = null)
    {
        using var map = Read();
        using var allow = Filter.Of(filter);
        return allow.Answer(ledge_walk_line(map.Pointer, from, x, y, Body.Of(body), allow.Pointer, out progress));
    }

    /// <summary>The same line against the body's will: a knock-back, which ends where it lands after a fall.</summary>
    public Status PushLine(Point from, int x, int y, out Progress progress, Body? body = null,
        Predicate<Point>? filter = null)
    {
        using var map = Read();
        using var allow = Filter.Of(filter);
        return allow.Answer(ledge_push_line(map.Pointer, from, x, y, Body.Of(body), allow.Pointer, out progress));
    }

    /// <summary>Checks the steps that a client claims, or the first count, and refuses the first illegal one.</summary>
    public Status CheckRoute(Point from, Point[] steps, out Progress progress, Body? body = null,
        Predicate<Point>? filter = null, int? count = null)
    {
        var total = (nuint)Count(steps, nameof(steps), count);
        using var map = Read();
        using var allow = Filter.Of(filter);
        fixed (Point* first = steps)
        {
            return allow.Answer(
                ledge_check_route(map.Pointer, from, first, total, Body.Of(body), allow.Pointer, out progress));
        }
    }

    /// <summary>Thins a route to few waypoints, joined by <see cref="WalkLine"/> or by one move.</summary>
    public Status Waypoints(Point from, Point[] steps, out Point[] waypoints, Body? body = null,
        Predicate<Point>? filter = null)
    {
        using var map = Read();
        using var allow = Filter.Of(filter);
        fixed (Point* copy = (Point[])NotNull(steps, nameof(steps)).Clone())
        {
            Status status = allow.Answer(ledge_waypoints(
                map.Pointer, from, copy, (nuint)steps.Length, Body.Of(body), allow.Pointer, copy, out nuint count));
            waypoints = status == Status.Ok ? Copy(copy, count) : [];
            return status;
        }
    }
}
