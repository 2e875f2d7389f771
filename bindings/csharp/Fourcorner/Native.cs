using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

// The structs and functions of fourcorner.h. All are blittable, so a call copies and allocates nothing.
namespace Fourcorner
{
    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct NativeRect
    {
        private readonly Point corner;
        private readonly Point size;

        public NativeRect(double x, double y, double width, double height) => (corner, size) = (new Point(x, y), new Point(width, height));
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeFile
    {
        public IntPtr Path;
        public IntPtr Bytes;
        public nint ByteCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeOpenOptions
    {
        public int Size;
        public int SolidCount;
        public IntPtr Solid;
        public IntPtr Level;
        public IntPtr Files;
        public int FileCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeShape
    {
        public int Size;
        public int Kind;
        public NativeRect Rect;
        public double Radius;
        public IntPtr Points;
        public int PointCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeRouteOptions
    {
        public int Size;
        public Router Router;
        public Agent* Agent;
        public int Dots;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeRoute
    {
        public int Size;
        public Status Status;
        public double Length;
        public double Miss;
        public int WaypointCount;
        public byte SteppedOut;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativePose
    {
        public int Size;
        public byte HasArrived;
        public Point Position;
        public double Heading;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeCheckOptions
    {
        public int Size;
        public byte FindsNarrowGaps;
        public IntPtr Trips;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeReport
    {
        public int Size;
        public int VerdictCount;
        public IntPtr Json;
        public IntPtr Warnings;
        public byte Passed;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeVerdict
    {
        public int Size;
        public int Trip;
        public double MaxOffset;
        public IntPtr Message;
        public Status Status;
        public byte Ok;
    }

    internal sealed class SceneHandle : SafeHandle
    {
        public SceneHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.fourcorner_destroy_scene(handle);
            return true;
        }
    }

    /// <summary>Keeps texts and arrays where they are while the C library reads them.</summary>
    internal sealed class Pins : IDisposable
    {
        private readonly List<GCHandle> handles = new List<GCHandle>();

        public IntPtr Array(Array array)
        {
            var handle = GCHandle.Alloc(array, GCHandleType.Pinned);
            handles.Add(handle);
            return handle.AddrOfPinnedObject();
        }

        public IntPtr Text(string? text) => text == null ? IntPtr.Zero : Array(System.Text.Encoding.UTF8.GetBytes(text + '\0'));

        public void Dispose() => handles.ForEach(handle => handle.Free());
    }

    internal static unsafe class Native
    {
        private const string Library = "libfourcorner";

        public static void ThrowIfFailed(ErrorCode code)
        {
            if (code != ErrorCode.None)
            {
                throw new FourcornerException(code, TextAt(fourcorner_error_message()));
            }
        }

        public static string TextAt(IntPtr text) => Marshal.PtrToStringUTF8(text);

        public static string[] LinesAt(IntPtr text) => TextAt(text).Split('\n', StringSplitOptions.RemoveEmptyEntries);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr fourcorner_error_message();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr fourcorner_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_create_scene(out SceneHandle scene);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_open_scene(IntPtr path, NativeOpenOptions* options, out SceneHandle scene);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fourcorner_destroy_scene(IntPtr scene);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_get_warnings(SceneHandle scene, IntPtr* warnings);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_add_json(SceneHandle scene, IntPtr json, int* firstId);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_set_bounds(SceneHandle scene, NativeRect* bounds);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_find_landmarks(SceneHandle scene, IntPtr selector, IntPtr centres, int capacity, out int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_set_agent(SceneHandle scene, Agent* agent);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_add_obstacle(SceneHandle scene, NativeShape* shape, int* id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_set_shape(SceneHandle scene, int id, NativeShape* shape);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_move_obstacle(SceneHandle scene, int id, Point by);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_remove_obstacle(SceneHandle scene, int id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_set_open(SceneHandle scene, int id, byte isOpen);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_find_obstacles(SceneHandle scene, IntPtr name, IntPtr ids, int capacity, out int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_find_route(SceneHandle scene, Point start, Point goal,
            NativeRouteOptions* options, Point* waypoints, int capacity, NativeRoute* route);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_follow(Point* waypoints, int count, double speed, long tick, NativePose* pose);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_bake(SceneHandle scene, Agent* agent);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_save_bake(SceneHandle scene, IntPtr bytes, nint capacity, out nint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_load_bake(SceneHandle scene, Agent* agent, byte* bytes, nint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_check(SceneHandle scene, NativeCheckOptions* options, NativeReport* report);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorCode fourcorner_get_verdict(SceneHandle scene, int index, NativeVerdict* verdict);
    }
}
