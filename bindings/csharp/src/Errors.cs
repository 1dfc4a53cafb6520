using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Ledge;

/// <summary>Turns the library's errors into exceptions.</summary>
internal static unsafe class Errors
{
    /// <summary>Passes an answer on, and throws an error.</summary>
    public static Status Answer(this Status status, [CallerMemberName] string call = "") =>
        status < Status.BadArgument ? status : throw For(status, call);

    /// <summary>For calls that have no refusals: throws all but success.</summary>
    public static void Require(this Status status, string? detail = null, [CallerMemberName] string call = "")
    {
        if (status != Status.Ok) throw For(status, call, detail);
    }

    public static string? Describe(in this Native.Fault fault) => fault.Cause == null ? null
        : Marshal.PtrToStringAnsi((IntPtr)fault.Cause)
            + (fault.Offset >= 0 ? $", at byte {fault.Offset}" : "")
            + (fault.X >= 0 ? $", in cell ({fault.X}, {fault.Y})" : "");

    private static Exception For(Status status, string call, string? detail = null)
    {
        string place = detail is null ? call : $"{call} ({detail})";
        return status == Status.BadArgument
            ? new ArgumentException($"{place}: an argument is out of range, or does not suit the others.")
            : new LedgeException(status, $"{place}: {status}.");
    }
}
