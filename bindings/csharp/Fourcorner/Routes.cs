using System;
using System.Runtime.InteropServices;

namespace Fourcorner
{
    /// <summary>A way of finding routes.</summary>
    public enum Router
    {
        /// <summary>The four-corner dot method as first published: quick, and often wrong.</summary>
        Classic = 0,
        /// <summary>The same method, made legal and taut.</summary>
        Refined = 1,
        /// <summary>The exact optimum.</summary>
        Shortest = 2,
    }

    /// <summary>How a route or a trip ends. A later release may add more ways to fail.</summary>
    public enum Status
    {
        /// <summary>The agent gets there.</summary>
        Reached = 0,
        /// <summary>Only from the classic router: a leg enters an obstacle.</summary>
        Collides = 1,
        /// <summary>The route ends as near to the goal as the agent can get.</summary>
        Unreachable = 2,
        /// <summary>So does this one: the agent does not fit at the goal.</summary>
        GoalBlocked = 3,
        /// <summary>The agent does not fit at the start. There are no waypoints.</summary>
        StartBlocked = 4,
        /// <summary>A selector of the trip matches nothing.</summary>
        NoMatch = 5,
        /// <summary>The trip can be made, and also lost.</summary>
        SoftLock = 6,
        /// <summary>Fourcorner cannot tell.</summary>
        Undecided = 7,
    }

    /// <summary>A route, whose waypoints are in the buffer that it was found into.</summary>
    public readonly struct Route
    {
        private readonly NativeRoute route;

        internal Route(NativeRoute route) => this.route = route;

        /// <summary>Always look at it: a route that fails may still have waypoints.</summary>
        public Status Status => route.Size == 0 ? Status.StartBlocked : route.Status;

        /// <summary>The sum of its legs.</summary>
        public double Length => route.Length;

        /// <summary>How far from the goal it ends.</summary>
        public double Miss => route.Miss;

        /// <summary>How many places at the start of the buffer are its waypoints.</summary>
        public int WaypointCount => route.WaypointCount;

        /// <summary>The start was too near a wall, so the first leg is a step to where the agent fits.</summary>
        public bool SteppedOut => route.SteppedOut != 0;
    }

    /// <summary>Where an agent is on its way.</summary>
    public readonly struct AgentPose
    {
        private readonly NativePose pose;

        private AgentPose(NativePose pose) => this.pose = pose;

        /// <summary>Its centre.</summary>
        public Point Position => pose.Position;

        /// <summary>Degrees clockwise from up.</summary>
        public double Heading => pose.Heading;

        /// <summary>Whether it is on the last waypoint.</summary>
        public bool HasArrived => pose.HasArrived != 0;

        /// <summary>The pose after a number of ticks of walking at a speed, in units a tick.</summary>
        public static unsafe AgentPose Follow(ReadOnlySpan<Point> waypoints, double speed, long tick)
        {
            var pose = new NativePose { Size = sizeof(NativePose) };
            // Mono cannot pin a ReadOnlySpan itself.
            fixed (Point* first = &MemoryMarshal.GetReference(waypoints))
            {
                Native.ThrowIfFailed(Native.fourcorner_follow(first, waypoints.Length, speed, tick, &pose));
            }
            return new AgentPose(pose);
        }
    }
}
