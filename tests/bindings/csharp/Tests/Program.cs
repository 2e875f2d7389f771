// Usage: Tests test CHECKOUT, or Tests bench MAP TRIPS. No test framework is needed, so no network is either.
using System.Reflection;
using FourcornerTests;

if (args is ["bench", string map, string trips])
{
    Benchmark.Run(map, trips);
    return 0;
}

var tests = new SceneTests(args[1]);
int failures = 0;
foreach (MethodInfo test in typeof(SceneTests).GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly))
{
    try
    {
        test.Invoke(tests, null);
        Console.WriteLine($"passed: {test.Name}");
    }
    catch (TargetInvocationException error)
    {
        failures++;
        Console.WriteLine($"FAILED: {test.Name}\n{error.InnerException}");
    }
}
return failures == 0 ? 0 : 1;
