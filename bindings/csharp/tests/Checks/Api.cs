using Ledge;

/// <summary>What the shared questions do not ask.</summary>
internal sealed class Api : Fixture
{
    public void SavesAndOpens()
    {
        string path = Path.Combine(Path.GetTempPath(), $"tür {Guid.NewGuid()}.ledge");
        File.WriteAllBytes(path, Map.ToBytes());
        using var opened = Map.Open(path, MapOptions.Lean | MapOptions.NoSimd);
        File.Delete(path);
        Equal((5, 2, 4), (opened.Width, opened.Height, opened.CellSize));
        Equal(new MapInfo(0, 7, 10, 0, Map.GetInfo().Hash, 0, Simd: false), opened.GetInfo() with { Bytes = 0 });
        Equal(typeof(Map).Assembly.GetName().Version!.ToString(3), Map.LibraryVersion);
    }

    public void BuildsAMap()
    {
        var fence = new Box(0, 0, 1, 1, 10, 12, Surface.NoWalk) { SeeThrough = true };
        var placement = new Placement(WorldPosition.FromUnits(10, 20, -0.5), 2 * WorldPosition.One, 1, -3, 2);
        using var builder = new MapBuilder(4, 1, 4);
        builder.SetGround(0, 0, 1, 0, Map.Wall, Map.Void);
        builder.SetSurface(0, 0, Surface.Water);
        builder.AddBox(fence);
        builder.AddDoor("门", Gate);
        builder.SetPlacement(placement);
        using var built = builder.Build();
        using var map = built.Fork();

        map.Solids(0, 0, out Solid[] solids);
        Same([new(int.MinValue, 1, Surface.Water), new(10, 12, Surface.NoWalk)], solids);
        map.Solids(0, 0, out solids, Stops.Sight);
        Same([new(int.MinValue, 1, Surface.Plain)], solids);
        Equal((Status.Ok, West with { Z = 1 }), (map.LowestFloor(0, 0, out Point floor), floor));
        Equal((Status.Wall, Status.Void), (map.LowestFloor(2, 0, out _), map.LowestFloor(3, 0, out _)));
        Equal(placement, map.Placement);
        map.PointToWorld(new Point(1, 0, 4), out WorldPosition world);
        Equal(WorldPosition.FromUnits(13, 22, -1.5), world);
        map.OpenDoor("门");
        Same([new Door("门", Gate, IsOpen: true)], map.GetDoors());
        Same([new Door("门", Gate, IsOpen: false)], built.GetDoors());
    }

    public void ResolvesABody()
    {
        Body body = Map.Resolve(new Body(jump: 5, safeFall: 6, fatalFall: 9, avoid: [Surface.Water, (Surface)15]));
        Same([8, 6, 4, 5, Body.NoLimit, 6, 9, 2, 140], new[]
        {
            body.Height, body.Eye, body.Step, body.Jump, body.Drop, body.SafeFall, body.FatalFall, body.OpenSides,
            body.JumpCost,
        });
        Same([2, 15], Enumerable.Range(-40, 80).Where(surface => body.Avoids((Surface)surface)));
        Equal(null, Jumper.Height);
        Body ogre = Map.Resolve(new Body { Width = 3, Links = [31, 1], Costs = new Dictionary<Surface, int> { [0] = 250 } });
        Equal((3, 8, 250), (ogre.Width, ogre.Directions, ogre.Costs!.Single().Value));
        Same([1, 31], ogre.Links!);
        Same([0], body.Links!);
    }

    public void OnlyAFenceIsSeeThrough()
    {
        Box glass = Gate with { Passes = Passes.Sight, Side = (-1, 1) };
        Equal((false, (-1, 1), false), (glass.SeeThrough, glass.Side, glass.OneWay));
        Equal(glass, glass with { SeeThrough = false });
        Equal(Gate with { Passes = Passes.Rays, Side = (-1, 1) }, glass with { SeeThrough = true });
    }

    public void ARouteTakesALadder()
    {
        var top = new Point(2, 0, 30);
        using var builder = new MapBuilder(3, 1, 4);
        builder.SetGround(0, 0, 0, 0, 30);
        builder.AddLink(new Link(new Point(1, 0, Point.UnknownZ), top, Kind: 1));
        using var map = builder.Build();
        Same([new Link(new Point(1, 0, 0), top, 1) { Cost = 70 }], map.GetLinks());
        map.Path(Search, West, top, out Route route, new Body { Links = [1] });
        Same([MoveKind.Step, MoveKind.Link], route.Moves);
    }

    public void SavedTablesServeOnlyTheirOwnBody()
    {
        using var tables = new Tables(Map);
        Fails(Status.StaleTables, () => Tables.Open(Map, tables.ToBytes(), Jumper));
        Fails(Status.DamagedTables, () => Tables.Open(Map, [1, 2, 3]));
        Equal((true, false), (Map.BodiesShareTables(null, new Body(eye: 1)), Map.BodiesShareTables(null, Jumper)));
    }

    public void ScratchGivesItsMemoryBack()
    {
        Map.Flood(Search, West, Body.NoLimit, out _);
        (long work, long bytes) = (Search.Work, Search.Bytes);
        Search.Trim();
        Equal(true, work > 0 && Search.Bytes < bytes);
    }

    public void BatchesAgreeWithSingleCalls()
    {
        var dice = new Random(1);
        Point[] Crowd() => [.. new int[700].Select(_ => new Point(dice.Next(6), dice.Next(2), dice.Next(9)))];
        Point[] eyes = Crowd(), targets = Crowd();
        int[] heights = [.. eyes.Select(eye => eye.Z)];
        foreach (int count in new[] { 0, 1, 256, 257, 700 })
        {
            var clear = new bool[700];
            List<int> hits = [-1];
            Map.SightMany(eyes, targets, clear, count);
            Same(eyes.Select((eye, i) => i < count && Map.Sight(eye, targets[i])), clear);
            Map.AttackMany(West, targets, Bow, hits, eyes: heights, count: count);
            Same(Enumerable.Range(0, count).Where(i => Map.Attack(West, targets[i], Bow, null, heights[i]) == 0), hits);
        }
    }

    public void TakesEmptyArrays()
    {
        Map.SightMany([], [], []);
        Equal(Status.Outside, Map.AttackMany(new Point(-1, 0, 0), [], Bow, [], eyes: []));
        Equal(Status.Ok, Map.CheckRoute(West, [], out _));
        Equal((Status.Ok, 0), (Map.Waypoints(West, [], out Point[] waypoints), waypoints.Length));
        Fails(Status.NotAMap, () => Map.Open([]));
    }

    public void TablesChangeNoCost()
    {
        using var tables = new Tables(Map);
        Equal(Status.Ok, Map.Path(Search, West, East, out Route route, options: new(Tables: tables)));
        Equal(2 * 70 + 2 * 99L, route.Cost);
        Equal(true, tables.Bytes > 0 && Search.Bytes > 0);
        Equal(2, Map.CheckRoute(West, route.Steps, out Progress progress, count: 2) == 0 ? progress.Steps : -1);
        Throws<ArgumentException>(() => Map.Path(Search, West, East, out _, Jumper, new(Tables: tables)));
    }

    public void AFilterMayAskQuestionsAndCollectGarbage()
    {
        bool Allow(Point floor)
        {
            GC.Collect();
            return Map.Fits(floor) == Status.Ok && floor.Y == 0;
        }
        Map.Path(Search, West, East, out Route route, Jumper, new(Filter: Allow));
        Same([new(1, 0, 0), new(2, 0, 7), new(3, 0, 0), East], route.Steps);
    }

    public void QuestionsMakeNoGarbage()
    {
        Point[] crowd = [West, East], view = [];
        var clear = new bool[2];
        List<int> hits = [];
        Predicate<Point> anywhere = _ => true;
        Map.BuildField(Search, East, Body.NoLimit, Field);
        void Ask()
        {
            Map.Sight(West, East);
            Map.SightMany(crowd, crowd, clear);
            Map.Step(West, 1, 0, out _);
            Map.Step(West, -1, 0, out _, Jumper);
            Map.Jump(West, 1, 0, out _, Jumper);
            Map.Ray(West, East, out _);
            Map.SightStepped(West, East, out _);
            Map.Lob(West, East, 9, out _);
            Map.InReach(West, East, Bow);
            Map.Attack(West, East, new Reach(40, Shape.Square, up: 3), Jumper, targetEye: 2);
            Map.Attack(West, East, Bow, out _);
            Map.AttackMany(West, crowd, Bow, hits);
            Map.View(West, 4, ref view, out _);
            Map.Cover(West, East, out _);
            Map.Floor(West, out _);
            Map.Floor(West, out _, out _, Jumper);
            Map.Land(West, out _);
            Map.MoveTo(West, East, out _);
            Map.LowestFloor(0, 0, out _);
            Map.SurfaceAt(West, out _);
            Map.Fits(West, extra: Gate);
            Map.NearestFit(West, 2, out _);
            Map.WalkLine(West, 4, 0, out _);
            Map.PushLine(West, 4, 0, out _);
            Map.CheckRoute(West, crowd, out _);
            Field.Toward(West, out _, out _);
            Field.Away(West, out _);
        }
        Equal(0, Garbage(Ask));
        Equal(true, Garbage(() => Map.WalkLine(West, 4, 0, out _, filter: anywhere)) > 0); // the meter works
    }

    private static long Garbage(Action work)
    {
        work();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 10_000; i++) work();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
