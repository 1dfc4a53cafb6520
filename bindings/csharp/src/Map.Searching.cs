using static Ledge.Arguments;
using static Ledge.Native;

namespace Ledge;

public sealed unsafe partial class Map
{
    /// <summary>A cheapest chain of moves, with no fatal fall. With Budget or Nearest, it leads toward the goal.</summary>
    public Status Path(Search search, Point from, Point to, out Route route, Body? body = null,
        SearchOptions options = default)
    {
        using var call = new SearchCall(this, search, options);
        Status status = call.Filter.Answer(
            ledge_path(call.Map, call.Search, from, to, Body.Of(body), call.Options, out Native.Route found));
        route = ToRoute(found, call.Search);
        return status;
    }

    /// <summary>A <see cref="Path"/> to any floor from which the target can be attacked.</summary>
    public Status PathToAttack(Search search, Point from, Point to, Reach reach, out Route route, Body? body = null,
        int? targetEye = null, SearchOptions options = default)
    {
        using var call = new SearchCall(this, search, options);
        Status status = call.Filter.Answer(ledge_path_to_attack(call.Map, call.Search, from, to, Body.Of(body),
            reach, OrDefault(targetEye), call.Options, out Native.Route found));
        route = ToRoute(found, call.Search);
        return status;
    }

    /// <summary>Every floor that costs at most the limit to get to, ordered by y, x and z.</summary>
    public Status Flood(Search search, Point from, int limit, out Point[] floors, Body? body = null,
        SearchOptions options = default)
    {
        using var call = new SearchCall(this, search, options);
        Status status = call.Filter.Answer(
            ledge_flood(call.Map, call.Search, from, Body.Of(body), limit, call.Options, out Floors found));
        floors = ToArray(found);
        return status;
    }

    /// <summary>One floor of a <see cref="Flood"/>, each as likely, and the same for a seed on every machine.</summary>
    public Status RandomFloor(Search search, Point from, int limit, ulong seed, out Point floor, Body? body = null,
        SearchOptions options = default)
    {
        using var call = new SearchCall(this, search, options);
        floor = default;
        return call.Filter.Answer(
            ledge_random_floor(call.Map, call.Search, from, Body.Of(body), limit, seed, call.Options, out floor));
    }

    /// <summary>Fills the field with the floors from which the target costs at most the limit.</summary>
    public Status BuildField(Search search, Point to, int limit, Field field, Body? body = null,
        SearchOptions options = default)
    {
        using var call = new SearchCall(this, search, options);
        using var filled = NotNull(field, nameof(field)).Write();
        return call.Filter.Answer(
            ledge_field_build(call.Map, call.Search, to, Body.Of(body), limit, call.Options, filled.Pointer));
    }

    /// <summary>The floors that a body can get to, and from which it cannot get back.</summary>
    public Status Traps(Search search, Point from, out Point[] floors, Body? body = null,
        SearchOptions options = default)
    {
        using var call = new SearchCall(this, search, options);
        Status status = call.Filter.Answer(
            ledge_traps(call.Map, call.Search, from, Body.Of(body), call.Options, out Floors found));
        floors = ToArray(found);
        return status;
    }

    /// <summary>The floors that the player can get to, and that a monster from the same start cannot attack.</summary>
    public Status Perches(Search search, Point from, Reach reach, out Point[] floors, Body? player = null,
        Body? monster = null, SearchOptions options = default)
    {
        using var call = new SearchCall(this, search, options);
        Status status = call.Filter.Answer(ledge_perches(
            call.Map, call.Search, from, Body.Of(player), Body.Of(monster), reach, call.Options, out Floors found));
        floors = ToArray(found);
        return status;
    }

    private static Route ToRoute(Native.Route found, IntPtr search) => new(Copy(found.Steps, found.Count), found.Cost)
    {
        Moves = Array.ConvertAll(Copy(ledge_route_moves(search), found.Count), kind => (MoveKind)kind),
    };

    private static Point[] ToArray(Floors floors) => Copy(floors.Points, floors.Count);

    /// <summary>Holds all that a search borrows, until its list has been copied out of the scratch.</summary>
    private readonly ref struct SearchCall
    {
        private readonly Lease map, search, tables;

        public SearchCall(Map map, Search search, SearchOptions options)
        {
            Filter = Filter.Of(options.Filter);
            try
            {
                this.map = map.Read();
                this.search = NotNull(search, nameof(search)).Write();
                if (options.Tables is not null) tables = options.Tables.Read();
            }
            catch
            {
                Dispose();
                throw;
            }
            Options = new Native.SearchOptions
            {
                Size = SizeOf<Native.SearchOptions>(),
                Budget = options.Budget ?? Body.NoLimit,
                Tables = tables.Pointer,
                Filter = Filter.Pointer,
                Limit = options.Limit ?? Body.NoLimit,
                TargetWidth = options.TargetWidth ?? 1,
                Flags = options.Nearest ? 1u : 0u,
            };
        }

        public IntPtr Map => map.Pointer;
        public IntPtr Search => search.Pointer;
        public Filter Filter { get; }
        public Native.SearchOptions Options { get; }

        public void Dispose()
        {
            tables.Dispose();
            search.Dispose();
            map.Dispose();
            Filter.Dispose();
        }
    }
}
