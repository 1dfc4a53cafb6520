namespace Ledge;

/// <summary>The declarations of ledge.h. Every type is blittable, so nothing is converted on the way.</summary>
internal static unsafe partial class Native
{
#if LEDGE_STATIC
    private const string Library = "__Internal";
#else
    private const string Library = "ledge";
#endif

    public const int Default = int.MinValue, MaxSolids = 127;

    public static uint SizeOf<T>() where T : unmanaged => (uint)sizeof(T);

    public static T[] Copy<T>(T* items, nuint count) where T : unmanaged
    {
        T[] copy = count == 0 ? [] : new T[count];
        for (int i = 0; i < copy.Length; i++) copy[i] = items[i];
        return copy;
    }

    /// <summary>A call that fills a buffer, or says how large that must be.</summary>
    public delegate Status Fill<T>(T* items, nuint capacity, out nuint count) where T : unmanaged;

    public static Status Filled<T>(Fill<T> fill, out T[] items) where T : unmanaged
    {
        Status status = fill(null, 0, out nuint count);
        items = status == Status.ShortBuffer ? new T[count] : [];
        if (status != Status.ShortBuffer) return status;
        fixed (T* first = items) return fill(first, count, out _);
    }
}
