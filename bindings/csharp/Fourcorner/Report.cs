using System.Collections.Generic;

namespace Fourcorner
{
    /// <summary>What a check found.</summary>
    public sealed class Report
    {
        internal Report(NativeReport report, Verdict[] verdicts)
        {
            Passed = report.Passed != 0;
            Verdicts = verdicts;
            Json = Native.TextAt(report.Json);
            Warnings = Native.LinesAt(report.Warnings);
        }

        /// <summary>There is at least one verdict, every one is ok, and every level could be read.</summary>
        public bool Passed { get; }

        /// <summary>One for each trip, or for each match where a trip has selectors.</summary>
        public IReadOnlyList<Verdict> Verdicts { get; }

        /// <summary>All that was found, as the lines of <c>fourcorner check --json</c>.</summary>
        public string Json { get; }

        /// <summary>Sentences for the designer.</summary>
        public IReadOnlyList<string> Warnings { get; }
    }

    /// <summary>The answer for one trip.</summary>
    public sealed class Verdict
    {
        internal Verdict(NativeVerdict verdict)
        {
            (Trip, Ok, Status) = (verdict.Trip, verdict.Ok != 0, verdict.Status);
            MaxOffset = verdict.MaxOffset < 0 ? null : verdict.MaxOffset;
            Message = Native.TextAt(verdict.Message);
        }

        /// <summary>Its trip's place in the list.</summary>
        public int Trip { get; }

        /// <summary>The trip does what it expects.</summary>
        public bool Ok { get; }

        /// <summary>How the trip ends.</summary>
        public Status Status { get; }

        /// <summary>Half the width of the largest agent that makes the trip, if any is known to.</summary>
        public double? MaxOffset { get; }

        /// <summary>Why it is not ok, or else empty.</summary>
        public string Message { get; }
    }
}
