// Written by scripts/generator/generate.py, from ledge.h and description.py.
namespace Ledge;

/// <summary>The answer to a question. Those from BadArgument up are thrown, not returned.</summary>
public enum Status
{
    /// <summary>The rules allow it.</summary>
    Ok = 0,
    /// <summary>The cell is off the map.</summary>
    Outside = 1,
    /// <summary>The cell is solid at every height.</summary>
    Wall = 2,
    /// <summary>There is nothing to stand on.</summary>
    Void = 3,
    /// <summary>The target is too far away.</summary>
    OutOfReach = 4,
    /// <summary>A solid is in the way.</summary>
    NoSight = 5,
    /// <summary>The body is inside a solid.</summary>
    Buried = 6,
    /// <summary>The rise is more than the body takes.</summary>
    TooHigh = 7,
    /// <summary>A ceiling is too low.</summary>
    NoHeadroom = 8,
    /// <summary>The drop is more than the body takes.</summary>
    TooDeep = 9,
    /// <summary>The body does not enter that surface.</summary>
    Surface = 10,
    /// <summary>A diagonal step would cut a corner.</summary>
    Corner = 11,
    /// <summary>It is certain that there is no way.</summary>
    Unreachable = 12,
    /// <summary>The search ran out of its budget.</summary>
    Budget = 13,
    /// <summary>The caller's filter refused the floor.</summary>
    Filtered = 14,
    /// <summary>A claimed step is to no neighbour, or does not end at its z.</summary>
    NotAMove = 15,
    /// <summary>The body fits on no floor nearby.</summary>
    NoRoom = 16,
    /// <summary>There is no way within the search's `limit`.</summary>
    TooFar = 17,
    /// <summary>The route ends as near to the goal as the body can get.</summary>
    Nearest = 18,
    /// <summary>Nonsense, such as a negative length.</summary>
    BadArgument = 64,
    /// <summary>An allocation failed.</summary>
    OutOfMemory = 65,
    /// <summary>The search needs more memory than its cap.</summary>
    ScratchFull = 66,
    /// <summary>Past one of the LEDGE_MAX_ limits.</summary>
    TooLarge = 67,
    /// <summary>A height to store is beyond LEDGE_MAX_HEIGHT.</summary>
    BadHeight = 68,
    /// <summary>The box is empty, or not wholly on the map.</summary>
    BadBox = 69,
    /// <summary>A cell would have more than LEDGE_MAX_SOLIDS.</summary>
    TooManySolids = 70,
    /// <summary>A box or a shut door has that name.</summary>
    NameTaken = 71,
    /// <summary>No box or door has that name.</summary>
    UnknownName = 72,
    /// <summary>Only an instance can change: fork the map first.</summary>
    ReadOnly = 73,
    /// <summary>The buffer is too small; the size needed is reported.</summary>
    ShortBuffer = 74,
    /// <summary>The file could not be read or written; errno says why.</summary>
    FileError = 75,
    /// <summary>The bytes are not a .ledge file.</summary>
    NotAMap = 76,
    /// <summary>The file is cut short or altered.</summary>
    DamagedMap = 77,
    /// <summary>Written by a later release, in a format this one lacks.</summary>
    NewerMap = 78,
    /// <summary>An end is off the map, or has no floor to take its z from.</summary>
    BadLink = 79,
    /// <summary>Saved for another map or body, or by another release.</summary>
    StaleTables = 80,
    /// <summary>The file is not one of tables, or is not as it was saved.</summary>
    DamagedTables = 81,
}
