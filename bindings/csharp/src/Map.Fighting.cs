using static Ledge.Arguments;
using static Ledge.Native;

namespace Ledge;

public sealed unsafe partial class Map
{
    /// <summary>Whether the target is within reach, whatever lies between.</summary>
    public bool InReach(Point from, Point to, Reach reach)
    {
        using var map = Read();
        return ledge_in_reach(map.Pointer, from, to, reach).Answer() == Status.Ok;
    }

    /// <summary>True if no solid meets the segment between two points. Exact, and the same both ways.</summary>
    public bool Sight(Point eye, Point target)
    {
        using var map = Read();
        return ledge_sight(map.Pointer, eye, target) != 0;
    }

    /// <summary>Sets clear[i] as <see cref="Sight"/> would, for the first count eyes, or else for all.</summary>
    public void SightMany(Point[] eyes, Point[] targets, bool[] clear, int? count = null)
    {
        int total = Count(eyes, nameof(eyes), count);
        Count(targets, nameof(targets), total);
        Count(clear, nameof(clear), total);
        using var map = Read();
        fixed (Point* from = eyes, to = targets)
        fixed (bool* answers = clear)
            ledge_sight_many(map.Pointer, from, to, (nuint)total, (byte*)answers);
    }

    /// <summary>Sight with its reason. With NoSight, the hit is where the ray first meets a solid.</summary>
    public Status Ray(Point eye, Point target, out Point hit)
    {
        using var map = Read();
        hit = default;
        return ledge_ray(map.Pointer, eye, target, out hit).Answer();
    }

    /// <summary>The classic, inexact walk in 24.7 fixed point, for agreeing with a client that mirrors it.</summary>
    public Status SightStepped(Point eye, Point target, out Point hit)
    {
        using var map = Read();
        hit = default;
        return ledge_sight_stepped(map.Pointer, eye, target, out hit).Answer();
    }

    /// <summary>A <see cref="Ray"/> on the parabola that passes apex units above the middle of the line.</summary>
    public Status Lob(Point from, Point to, int apex, out Point hit)
    {
        using var map = Read();
        hit = default;
        return ledge_lob(map.Pointer, from, to, apex, out hit).Answer();
    }

    /// <summary>
    /// Whether a body can hit another: in reach from feet to feet, and with a line for the shot. Without
    /// targetEye, the target is a like body.
    /// </summary>
    public Status Attack(Point from, Point to, Reach reach, Body? body = null, int? targetEye = null) =>
        Attack(from, to, 1, reach, body, targetEye);

    /// <summary>The same, more slowly, with the hit of a <see cref="Ray"/>.</summary>
    public Status Attack(Point from, Point to, Reach reach, out Point hit, Body? body = null, int? targetEye = null) =>
        Attack(from, to, 1, reach, out hit, body, targetEye);

    /// <summary>An attack on a target of any width, which runs between the two bodies' nearest cells.</summary>
    public Status Attack(Point from, Point to, int targetWidth, Reach reach, Body? body = null, int? targetEye = null)
    {
        using var map = Read();
        return ledge_attack_wide(map.Pointer, from, to, Body.Of(body), reach, OrDefault(targetEye), targetWidth, null)
            .Answer();
    }

    /// <summary>The same, more slowly, with the hit of a <see cref="Ray"/>.</summary>
    public Status Attack(Point from, Point to, int targetWidth, Reach reach, out Point hit, Body? body = null,
        int? targetEye = null)
    {
        using var map = Read();
        hit = default;
        fixed (Point* place = &hit)
        {
            return ledge_attack_wide(
                map.Pointer, from, to, Body.Of(body), reach, OrDefault(targetEye), targetWidth, place).Answer();
        }
    }

    /// <summary>Whether a body can hit an added box or a shut door. The hit is the point struck, or what hides it.</summary>
    public Status AttackBox(Point from, string name, Reach reach, out Point hit, Body? body = null)
    {
        using var map = Read();
        hit = default;
        return ledge_attack_box(map.Pointer, from, Name(name), Body.Of(body), reach, out hit).Answer();
    }

    /// <summary>
    /// Fills hits with the index of each target that can be attacked, among the first count, or else all.
    /// A target's eye height comes from eyes, or else from targetEye. For a blast, give a body whose eye is 0.
    /// </summary>
    public Status AttackMany(Point from, Point[] targets, Reach reach, List<int> hits, Body? body = null,
        int? targetEye = null, int[]? eyes = null, int? count = null) =>
        AttackMany(from, targets, 1, reach, hits, body, targetEye, eyes, count);

    /// <summary>The same on targets of any one width.</summary>
    public Status AttackMany(Point from, Point[] targets, int targetWidth, Reach reach, List<int> hits,
        Body? body = null, int? targetEye = null, int[]? eyes = null, int? count = null)
    {
        const int Batch = 256; // C's indexes pass through the stack
        int total = Count(targets, nameof(targets), count), start = 0;
        if (eyes is not null) Count(eyes, nameof(eyes), total);
        using var map = Read();
        NotNull(hits, nameof(hits)).Clear();
        nuint* found = stackalloc nuint[Batch];
        fixed (Point* feet = targets)
        fixed (int* heights = eyes)
        {
            do
            {
                int size = Math.Min(Batch, total - start);
                var batch = new Targets { Feet = feet + start, Count = (nuint)size };
                if (eyes is not null) batch.Eyes = heights + start;
                Status status = ledge_attack_many_wide(map.Pointer, from, batch, Body.Of(body), reach,
                    OrDefault(targetEye), targetWidth, found, out nuint struck);
                if (status != Status.Ok) return status.Answer();
                for (nuint i = 0; i < struck; i++) hits.Add(start + (int)found[i]);
                start += size;
            } while (start < total);
        }
        return Status.Ok;
    }

    /// <summary>
    /// Every floor within radius cells that has sight from the eye to targetEye above it, ordered by y, x and z.
    /// They are the first count of floors, which is replaced if it is too short: keep it for the next call.
    /// </summary>
    public Status View(Point eye, int radius, ref Point[] floors, out int count, int? targetEye = null)
    {
        using var map = Read();
        for (Point[] buffer = NotNull(floors, nameof(floors)); ; floors = buffer = new Point[count + count / 2])
        {
            fixed (Point* first = buffer)
            {
                Status status = ledge_view(
                    map.Pointer, eye, radius, OrDefault(targetEye), first, (nuint)buffer.Length, out nuint found);
                count = status is Status.Ok or Status.ShortBuffer ? (int)found : 0;
                if (status != Status.ShortBuffer) return status.Answer();
            }
        }
    }

    /// <summary>How many units of the height of a body standing at feet cannot be seen from the eye.</summary>
    public Status Cover(Point eye, Point feet, out int hidden, Body? body = null)
    {
        using var map = Read();
        hidden = 0;
        return ledge_cover(map.Pointer, eye, feet, Body.Of(body), out hidden).Answer();
    }
}
