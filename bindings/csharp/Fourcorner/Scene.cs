using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using static Fourcorner.Native;

namespace Fourcorner
{
    /// <summary>
    /// Obstacles, landmarks and trips, with what the router has learned about them. It is for one thread at a time.
    /// A call that fails throws a <see cref="FourcornerException"/>.
    /// </summary>
    public sealed unsafe class Scene : IDisposable
    {
        private readonly SceneHandle handle;

        /// <summary>Makes an empty scene with no bounds, whose agent is a square of width 10.</summary>
        public Scene() => ThrowIfFailed(fourcorner_create_scene(out handle));

        private Scene(SceneHandle handle) => this.handle = handle;

        private delegate ErrorCode FillList(IntPtr buffer, int capacity, out int count);

        /// <summary>Of the C library that is loaded, such as "1.0.0".</summary>
        public static string Version => TextAt(fourcorner_version());

        /// <summary>What was doubtful in the scene's input.</summary>
        public IReadOnlyList<string> Warnings
        {
            get
            {
                IntPtr text;
                ThrowIfFailed(fourcorner_get_warnings(handle, &text));
                string[] lines = LinesAt(text);
                GC.KeepAlive(handle);
                return lines;
            }
        }

        /// <summary>Opens a scene file, a Tiled or LDtk level, or a Moving AI map.</summary>
        /// <param name="path">The file.</param>
        /// <param name="solid">Rules for what is solid. With none, the layer that is named for walls is.</param>
        /// <param name="level">Which level of a project to open.</param>
        /// <param name="files">These are read in place of the files that have their paths.</param>
        public static Scene Open(string path, IEnumerable<string>? solid = null, string? level = null,
            IReadOnlyDictionary<string, byte[]>? files = null)
        {
            using var pins = new Pins();
            IntPtr[] rules = (solid ?? Array.Empty<string>()).Select(pins.Text).ToArray();
            NativeFile[] inMemory = (files ?? new Dictionary<string, byte[]>())
                .Select(file => file.Value is { } bytes
                    ? new NativeFile { Path = pins.Text(file.Key), Bytes = pins.Array(bytes), ByteCount = bytes.Length }
                    : throw new FourcornerException(ErrorCode.BadArgument, $"the contents of {file.Key} are null"))
                .ToArray();
            var options = new NativeOpenOptions
            {
                Size = sizeof(NativeOpenOptions),
                SolidCount = rules.Length,
                Solid = pins.Array(rules),
                Level = pins.Text(level),
                Files = pins.Array(inMemory),
                FileCount = inMemory.Length,
            };
            ThrowIfFailed(fourcorner_open_scene(pins.Text(path), &options, out SceneHandle opened));
            return new Scene(opened);
        }

        /// <summary>Frees its memory now. Otherwise that happens some time after the scene is last used.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>Sets the agent for every route, bake and trip that names none.</summary>
        public void SetAgent(Agent agent) => ThrowIfFailed(fourcorner_set_agent(handle, &agent));

        /// <summary>The agent stays inside the bounds, which are given by their top left corner and their size.</summary>
        public void SetBounds(double x, double y, double width, double height)
        {
            var bounds = new NativeRect(x, y, width, height);
            ThrowIfFailed(fourcorner_set_bounds(handle, &bounds));
        }

        /// <summary>Lets the agent go anywhere.</summary>
        public void RemoveBounds() => ThrowIfFailed(fourcorner_set_bounds(handle, null));

        /// <summary>
        /// Adds the obstacles, landmarks and trips in the text of a scene file. This is how to add doors, keys and ways.
        /// Returns the id of its first obstacle, and the others follow on.
        /// </summary>
        public int AddJson(string json)
        {
            using var pins = new Pins();
            int first;
            ThrowIfFailed(fourcorner_add_json(handle, pins.Text(json), &first));
            return first;
        }

        /// <summary>Returns its id.</summary>
        public int AddObstacle(Shape shape)
        {
            using var pins = new Pins();
            NativeShape native = Pin(shape, pins);
            int id;
            ThrowIfFailed(fourcorner_add_obstacle(handle, &native, &id));
            return id;
        }

        /// <summary>Gives an obstacle a new shape, of any kind.</summary>
        public void SetShape(int id, Shape shape)
        {
            using var pins = new Pins();
            NativeShape native = Pin(shape, pins);
            ThrowIfFailed(fourcorner_set_shape(handle, id, &native));
        }

        /// <summary>Adds a step to every point of an obstacle.</summary>
        public void MoveObstacle(int id, Point by) => ThrowIfFailed(fourcorner_move_obstacle(handle, id, by));

        /// <summary>Its id is never used again.</summary>
        public void RemoveObstacle(int id) => ThrowIfFailed(fourcorner_remove_obstacle(handle, id));

        /// <summary>Lets routes through an obstacle, or stops them again. Checks take no notice of it.</summary>
        public void SetOpen(int id, bool isOpen) => ThrowIfFailed(fourcorner_set_open(handle, id, Convert.ToByte(isOpen)));

        /// <summary>The ids of the obstacles that have this name.</summary>
        public int[] FindObstacles(string name)
        {
            using var pins = new Pins();
            return ListFrom<int>((IntPtr ids, int capacity, out int count) =>
                fourcorner_find_obstacles(handle, pins.Text(name), ids, capacity, out count));
        }

        /// <summary>The centres of the landmarks that a selector matches, such as an object's name or class.</summary>
        public Point[] FindLandmarks(string selector)
        {
            using var pins = new Pins();
            return ListFrom<Point>((IntPtr centres, int capacity, out int count) =>
                fourcorner_find_landmarks(handle, pins.Text(selector), centres, capacity, out count));
        }

        /// <summary>Finds a route into the caller's buffer, and allocates nothing. It throws if the buffer is too small.</summary>
        /// <param name="start">Where the agent's centre is.</param>
        /// <param name="goal">One that cannot be reached is no error, so look at the route's status.</param>
        /// <param name="waypoints">The buffer.</param>
        /// <param name="agent">Null for the scene's.</param>
        /// <param name="router">How to find it.</param>
        /// <param name="dots">For the classic and refined routers.</param>
        public Route FindRoute(Point start, Point goal, Span<Point> waypoints, Agent? agent = null,
            Router router = Router.Shortest, int dots = 50)
        {
            ThrowIfFailed(TryRoute(start, goal, waypoints, agent, router, dots, out Route route));
            return route;
        }

        /// <summary>The same, but a buffer that is too small is replaced with a larger one.</summary>
        public Route FindRoute(Point start, Point goal, ref Point[] waypoints, Agent? agent = null,
            Router router = Router.Shortest, int dots = 50)
        {
            ErrorCode code = TryRoute(start, goal, waypoints, agent, router, dots, out Route route);
            if (code == ErrorCode.BufferTooSmall)
            {
                waypoints = new Point[2 * route.WaypointCount];
                code = TryRoute(start, goal, waypoints, agent, router, dots, out route);
            }
            ThrowIfFailed(code);
            return route;
        }

        /// <summary>Makes the shortest router much faster for one agent, until the obstacles or the bounds change.</summary>
        public void Bake(Agent? agent = null)
        {
            Agent body = agent.GetValueOrDefault();
            ThrowIfFailed(fourcorner_bake(handle, agent.HasValue ? &body : null));
        }

        /// <summary>The scene's bake, in the form that <c>fourcorner bake</c> writes.</summary>
        public byte[] SaveBake() => ListFrom<byte>((IntPtr bytes, int capacity, out int count) =>
        {
            ErrorCode code = fourcorner_save_bake(handle, bytes, capacity, out nint size);
            count = checked((int)size);
            return code;
        });

        /// <summary>Throws if the bake is damaged, or is for other obstacles or another agent.</summary>
        public void LoadBake(ReadOnlySpan<byte> bytes, Agent? agent = null)
        {
            Agent body = agent.GetValueOrDefault();
            fixed (byte* first = &MemoryMarshal.GetReference(bytes))
            {
                ThrowIfFailed(fourcorner_load_bake(handle, agent.HasValue ? &body : null, first, bytes.Length));
            }
        }

        /// <summary>Does what <c>fourcorner check</c> does, doors and keys included.</summary>
        /// <param name="trips">A JSON list of trips, as a scene file has them, to check in place of the scene's.</param>
        /// <param name="findsNarrowGaps">As for <c>--narrow</c>.</param>
        public Report Check(string? trips = null, bool findsNarrowGaps = false)
        {
            using var pins = new Pins();
            var options = new NativeCheckOptions
            {
                Size = sizeof(NativeCheckOptions),
                FindsNarrowGaps = Convert.ToByte(findsNarrowGaps),
                Trips = pins.Text(trips),
            };
            var native = new NativeReport { Size = sizeof(NativeReport) };
            ThrowIfFailed(fourcorner_check(handle, &options, &native));
            var verdicts = new Verdict[native.VerdictCount];
            for (int i = 0; i < verdicts.Length; i++)
            {
                var verdict = new NativeVerdict { Size = sizeof(NativeVerdict) };
                ThrowIfFailed(fourcorner_get_verdict(handle, i, &verdict));
                verdicts[i] = new Verdict(verdict);
            }
            var report = new Report(native, verdicts);
            GC.KeepAlive(handle);
            return report;
        }

        private static NativeShape Pin(Shape shape, Pins pins) => new NativeShape
        {
            Size = sizeof(NativeShape),
            Kind = (shape ?? throw new FourcornerException(ErrorCode.BadArgument, "shape is null")).Kind,
            Rect = shape.Rect,
            Radius = shape.Radius,
            Points = pins.Array(shape.Points),
            PointCount = shape.Points.Length,
        };

        /// <summary>Asks how many items there are, and then for the items.</summary>
        private static T[] ListFrom<T>(FillList fill) where T : unmanaged
        {
            ErrorCode code = fill(IntPtr.Zero, 0, out int count);
            ThrowIfFailed(code == ErrorCode.BufferTooSmall ? ErrorCode.None : code);
            var items = new T[count];
            fixed (T* first = items)
            {
                ThrowIfFailed(fill((IntPtr)first, count, out _));
            }
            return items;
        }

        private ErrorCode TryRoute(Point start, Point goal, Span<Point> waypoints, Agent? agent, Router router, int dots, out Route route)
        {
            Agent body = agent.GetValueOrDefault();
            var options = new NativeRouteOptions
            {
                Size = sizeof(NativeRouteOptions),
                Router = router,
                Agent = agent.HasValue ? &body : null,
                Dots = dots,
            };
            var native = new NativeRoute { Size = sizeof(NativeRoute) };
            fixed (Point* first = waypoints)
            {
                ErrorCode code = fourcorner_find_route(handle, start, goal, &options, first, waypoints.Length, &native);
                route = new Route(native);
                return code;
            }
        }
    }
}
