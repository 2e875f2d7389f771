using System.Diagnostics;
using System.Globalization;
using Fourcorner;

namespace FourcornerTests;

/// <summary>One round of the bindings' benchmark. See bench/compare.js.</summary>
internal static class Benchmark
{
    public static void Run(string map, string tripsFile)
    {
        (Point Start, Point Goal)[] trips = File.ReadLines(tripsFile)
            .Select(line => Array.ConvertAll(line.Split(' '), number => double.Parse(number, CultureInfo.InvariantCulture)))
            .Select(ends => (new Point(ends[0], ends[1]), new Point(ends[2], ends[3])))
            .ToArray();
        var waypoints = new Point[10_000];
        for (int pass = 0; pass < 5; pass++)
        {
            using Scene scene = Scene.Open(map);
            scene.SetAgent(Agent.Box(0));
            double total = 0;
            // The process's own clock is too coarse here, so this is elapsed time.
            var watch = Stopwatch.StartNew();
            foreach ((Point start, Point goal) in trips)
            {
                total += scene.FindRoute(start, goal, waypoints).Length;
            }
            Console.WriteLine($"{watch.Elapsed.TotalMicroseconds / trips.Length} {total}");
        }
    }
}
