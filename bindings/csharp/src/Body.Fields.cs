// Written by scripts/generator/generate.py, from ledge.h and description.py.
namespace Ledge;

public sealed partial class Body
{
    /// <summary>The headroom it needs, at least 1. Default: two cells.</summary>
    public int? Height { get => ToNumber(fields.Height); init => fields.Height = FromNumber(value); }
    /// <summary>Where it sees and strikes from, above its feet. Default: 3/4 of its height, rounded down.</summary>
    public int? Eye { get => ToNumber(fields.Eye); init => fields.Eye = FromNumber(value); }
    /// <summary>The highest rise it walks up. Default: one cell.</summary>
    public int? Step { get => ToNumber(fields.Step); init => fields.Step = FromNumber(value); }
    /// <summary>The highest rise it jumps onto. Default: 0.</summary>
    public int? Jump { get => ToNumber(fields.Jump); init => fields.Jump = FromNumber(value); }
    /// <summary>The deepest drop it takes willingly. Default: no limit.</summary>
    public int? Drop { get => ToNumber(fields.Drop); init => fields.Drop = FromNumber(value); }
    /// <summary>A longer fall hurts. Default: no limit.</summary>
    public int? SafeFall { get => ToNumber(fields.SafeFall); init => fields.SafeFall = FromNumber(value); }
    /// <summary>A fall this long or longer kills; at least 1. Default: no limit.</summary>
    public int? FatalFall { get => ToNumber(fields.FatalFall); init => fields.FatalFall = FromNumber(value); }
    /// <summary>The surfaces that it will not enter, besides NoWalk. Default: none.</summary>
    public IEnumerable<Surface>? Avoid { get => ToSurfaces(fields.Avoid); init => fields.Avoid = FromSurfaces(value); }
    /// <summary>How many of the two cells beside a diagonal step must be open. Default: 2.</summary>
    public int? OpenSides { get => ToNumber(fields.OpenSides); init => fields.OpenSides = FromNumber(value); }
    /// <summary>What a jump adds to the cost of a path. Default: 140.</summary>
    public int? JumpCost { get => ToNumber(fields.JumpCost); init => fields.JumpCost = FromNumber(value); }
    /// <summary>How many cells it covers along each side, from 1 to 16. Default: 1.</summary>
    public int? Width { get => ToNumber(fields.Width); init => fields.Width = FromNumber(value); }
    /// <summary>8, or 4 for a body that takes no diagonal step. Default: 8.</summary>
    public int? Directions { get => ToNumber(fields.Directions); init => fields.Directions = FromNumber(value); }
    /// <summary>What a diagonal step costs, from 70 to 1000. Default: 99.</summary>
    public int? DiagonalCost { get => ToNumber(fields.DiagonalCost); init => fields.DiagonalCost = FromNumber(value); }
    /// <summary>What a fall that hurts adds to the cost of a path. Default: 700.</summary>
    public int? HurtCost { get => ToNumber(fields.HurtCost); init => fields.HurtCost = FromNumber(value); }
    /// <summary>The kinds of link that it takes, each from 0 to 31. Default: kind 0 alone.</summary>
    public IEnumerable<int>? Links { get => ToKinds(fields.Links); init => fields.Links = FromKinds(value); }
    /// <summary>By surface, the percentage of its cost that a step pays, from 100 to 10000. Default: 100.</summary>
    public IReadOnlyDictionary<Surface, int>? Costs { get => ToCosts(fields); init => FromCosts(ref fields, value); }

    private static Native.Body Defaults() => new()
    {
        Size = Native.SizeOf<Native.Body>(),
        Height = FromNumber(null),
        Eye = FromNumber(null),
        Step = FromNumber(null),
        Jump = FromNumber(null),
        Drop = FromNumber(null),
        SafeFall = FromNumber(null),
        FatalFall = FromNumber(null),
        Avoid = FromSurfaces(null),
        OpenSides = FromNumber(null),
        JumpCost = FromNumber(null),
        Width = FromNumber(null),
        Directions = FromNumber(null),
        DiagonalCost = FromNumber(null),
        HurtCost = FromNumber(null),
        Links = FromKinds(null),
    };
}
