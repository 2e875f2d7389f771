using System;
using System.Runtime.InteropServices;

namespace Fourcorner
{
    /// <summary>A place. Y points down, as in Tiled and LDtk.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Point
    {
        /// <summary>Makes one.</summary>
        public Point(double x, double y) => (X, Y) = (x, y);

        /// <summary>To the right.</summary>
        public double X { get; }

        /// <summary>Down.</summary>
        public double Y { get; }

        /// <summary>Such as "(96, 112.5)".</summary>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>The body of an agent, which never turns.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Agent
    {
        private readonly int shape;
        private readonly double width;
        private readonly double height;

        private Agent(int shape, double width, double height) => (this.shape, this.width, this.height) = (shape, width, height);

        /// <summary>A square, or with a height a box.</summary>
        public static Agent Box(double width, double height = 0) => new Agent(0, width, height);

        /// <summary>A disc, or with a height a capsule.</summary>
        public static Agent Round(double width, double height = 0) => new Agent(1, width, height);
    }

    /// <summary>The outline of an obstacle.</summary>
    public sealed class Shape
    {
        private Shape(int kind, NativeRect rect, ReadOnlySpan<Point> points, double radius)
        {
            (Kind, Rect, Radius) = (kind, rect, radius);
            Points = points.ToArray();
        }

        internal int Kind { get; }
        internal NativeRect Rect { get; }
        internal Point[] Points { get; }
        internal double Radius { get; }

        /// <summary>An upright rectangle, by its top left corner and its size.</summary>
        public static Shape Rectangle(double x, double y, double width, double height) =>
            new Shape(0, new NativeRect(x, y, width, height), default, 0);

        /// <summary>A closed outline of three or more points, which may be concave.</summary>
        public static Shape Polygon(ReadOnlySpan<Point> points) => new Shape(1, default, points, 0);

        /// <summary>A wall through two or more points, which reaches a radius to each side.</summary>
        public static Shape Line(ReadOnlySpan<Point> points, double radius = 0) => new Shape(2, default, points, radius);

        /// <summary>A disc.</summary>
        public static Shape Circle(Point centre, double radius) => new Shape(3, default, new[] { centre }, radius);
    }
}
