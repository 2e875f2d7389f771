using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Text.Json.Nodes;
using Fourcorner;

namespace FourcornerTests;

/// <summary>Each public method is a test.</summary>
internal sealed class SceneTests(string checkout)
{
    private static readonly Point West = new(20, 50);
    private static readonly Point East = new(280, 50);

    private string Keep => Path.Combine(checkout, "scenes/levels/keep.tmx");

    public void RoutesAreTheNativeOnesOnTheCases()
    {
        var waypoints = new Point[2];
        foreach (JsonNode known in Cases("classic", "shortest", "shapes"))
        {
            JsonNode native = NativeAnswers("route")[0];
            JsonNode settings = known["scene"]!["settings"]!, trip = known["scene"]!["trips"]![0]!;
            using Scene scene = Scene.Open("case.json");
            Route route = scene.FindRoute(PointOf(trip["start"]), PointOf(trip["goal"]), ref waypoints,
                router: Enum.Parse<Router>((string)settings["router"]!, true), dots: (int?)settings["dots"] ?? 50);
            Point[] expected = native["waypoints"]!.AsArray().Select(PointOf).ToArray();
            Expect(route.Status == Enum.Parse<Status>(((string)native["status"]!).Replace("_", ""), true), known["name"]);
            Expect(route.WaypointCount == expected.Length && Near(route.Length, (double)native["length"]!), known["name"]);
            Expect(expected.Zip(waypoints, (a, b) => Near(a.X, b.X) && Near(a.Y, b.Y)).All(near => near), known["name"]);
            Expect(route.SteppedOut == (native["stepped_out"] != null) && Near(route.Miss, (double?)native["miss"] ?? route.Miss), known["name"]);
        }
    }

    public void ChecksAreTheNativeOnesOnTheCases()
    {
        foreach (JsonNode known in Cases("check", "dungeons"))
        {
            JsonNode[] native = NativeAnswers("check");
            Array.ForEach(native, line => line.AsObject().Remove("file"));
            using Scene scene = Scene.Open("case.json");
            Report report = scene.Check();
            Expect(JsonNode.DeepEquals(new JsonArray(JsonLines(report.Json)), new JsonArray(native)), known["name"]);
            Expect(report.Passed == native.All(line => (bool?)line["ok"] ?? true), known["name"]);
            foreach ((Verdict verdict, JsonNode line) in report.Verdicts.Zip(native))
            {
                Expect((verdict.Trip, verdict.Ok, verdict.MaxOffset, verdict.Message) ==
                    ((int)line["trip"]!, (bool)line["ok"]!, (double?)line["max_offset"], (string?)line["message"] ?? ""), known["name"]);
            }
        }
    }

    public static void RoutesRoundEachKindOfShapeUntilItIsMovedOpenedOrRemoved()
    {
        Point[] corners = [new(150, 20), new(170, 80), new(130, 80)];
        Shape[] shapes = [Shape.Rectangle(140, 20, 20, 60), Shape.Polygon(corners), Shape.Line(corners, 2), Shape.Circle(new(150, 50), 30)];
        foreach (Shape shape in shapes)
        {
            using var scene = new Scene();
            double Length() => scene.FindRoute(West, East, new Point[99], Agent.Round(8, 12)).Length;
            int id = scene.AddObstacle(shape);
            double roundIt = Length();
            Expect(roundIt > 262);
            scene.MoveObstacle(id, new(0, 100));
            Expect(Length() == 260);
            scene.SetShape(id, shape);
            Expect(Length() == roundIt);
            scene.SetOpen(id, true);
            Expect(Length() == 260);
            scene.RemoveObstacle(id);
            ExpectError(ErrorCode.NoSuchId, "id 0", () => scene.SetOpen(id, false));
        }
    }

    public static void AGeneratedLevelIsCheckedWithItsDoors()
    {
        using var scene = new Scene();
        scene.SetBounds(0, 0, 300, 100);
        int gate = scene.AddJson("""{"version": 2, "obstacles": [{"x": 140, "y": 0, "width": 20, "height": 100, "name": "门", "needs": ["key"]}]}""");
        const string Trips = """[{"start": [20, 50], "goal": [280, 50], "expect": "always"}]""";
        Expect(scene.FindObstacles("门").SequenceEqual([gate]));
        Expect(scene.Check(Trips) is { Passed: false, Verdicts: [{ Status: Status.Unreachable } verdict] } && verdict.Message.Contains('门'));
        scene.AddJson("""{"version": 2, "landmarks": [{"name": "key", "at": [60, 20], "gives": ["key"]}]}""");
        Expect(scene.Check(Trips).Passed && !scene.Check().Passed);
    }

    public void ALevelOpensFromMemoryAndItsBakeLoadsElsewhere()
    {
        using Scene packed = Scene.Open("packed/keep.tmx", files: new Dictionary<string, byte[]> { ["packed/keep.tmx"] = File.ReadAllBytes(Keep) });
        using Scene onDisk = Scene.Open(Keep, ["walls"]);
        Expect(packed.Warnings.Count == 1 && onDisk.Warnings.Count == 0 && packed.FindLandmarks("furniture").Length == 4);
        packed.Bake(Agent.Box(12));
        onDisk.LoadBake(packed.SaveBake(), Agent.Box(12));
        ExpectError(ErrorCode.BadInput, "agent", () => onDisk.LoadBake(packed.SaveBake(), Agent.Box(14)));
    }

    public void ARouteIntoABufferAllocatesNothing()
    {
        using Scene scene = Scene.Open(Keep);
        var waypoints = new Point[64];
        AgentPose Walk()
        {
            Route route = scene.FindRoute(new(96, 96), new(560, 320), waypoints, Agent.Box(12));
            return AgentPose.Follow(waypoints.AsSpan(0, route.WaypointCount), 2, 9999);
        }
        Walk();
        long before = GC.GetAllocatedBytesForCurrentThread();
        AgentPose pose = Walk();
        Expect(GC.GetAllocatedBytesForCurrentThread() == before);
        Expect(pose is { HasArrived: true, Position: { X: 560, Y: 320 } });
    }

    public static void BadArgumentsThrowAndNameTheCause()
    {
        var scene = new Scene();
        ExpectError(ErrorCode.BadInput, "missing.tmx", () => Scene.Open("missing.tmx"));
        ExpectError(ErrorCode.BadArgument, "path is null", () => Scene.Open(null!));
        ExpectError(ErrorCode.BadArgument, "a.tmx", () => Scene.Open("a.tmx", files: new Dictionary<string, byte[]> { ["a.tmx"] = null! }));
        ExpectError(ErrorCode.BadArgument, "shape", () => scene.AddObstacle(Shape.Polygon([West])));
        ExpectError(ErrorCode.BufferTooSmall, "needs 2", () => scene.FindRoute(West, East, new Point[1]));
        scene.Dispose();
        Expect(Thrown(() => scene.Bake()) is ObjectDisposedException);
    }

    private static void Expect(bool holds, object? where = null, [CallerArgumentExpression(nameof(holds))] string condition = "")
    {
        if (!holds)
        {
            throw new InvalidOperationException($"{where}: {condition}");
        }
    }

    private static void ExpectError(ErrorCode code, string words, Action call) =>
        Expect(Thrown(call) is FourcornerException error && error.Code == code && error.Message.Contains(words), words);

    private static Exception? Thrown(Action call)
    {
        try
        {
            call();
            return null;
        }
        catch (Exception error)
        {
            return error;
        }
    }

    private static bool Near(double a, double b) => Math.Abs(a - b) <= 1e-6;

    private static Point PointOf(JsonNode? pair) => new((double)pair![0]!, (double)pair[1]!);

    private static JsonNode[] JsonLines(string text) =>
        text.Split('\n', StringSplitOptions.RemoveEmptyEntries).Select(line => JsonNode.Parse(line)!).ToArray();

    /// <summary>Writes each case's scene to case.json, and then gives the case.</summary>
    private IEnumerable<JsonNode> Cases(params string[] names)
    {
        foreach (JsonNode known in names.SelectMany(name => JsonLines(File.ReadAllText(Path.Combine(checkout, $"tests/cases/{name}.jsonl")))))
        {
            File.WriteAllText("case.json", known["scene"]!.ToJsonString());
            yield return known;
        }
    }

    private JsonNode[] NativeAnswers(string command)
    {
        var start = new ProcessStartInfo(Path.Combine(checkout, "build/bin/fourcorner"), [command, "case.json", "--json"])
        {
            RedirectStandardOutput = true,
            RedirectStandardError = true,
        };
        using Process program = Process.Start(start)!;
        return JsonLines(program.StandardOutput.ReadToEnd());
    }
}
