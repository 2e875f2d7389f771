using System;

namespace Fourcorner
{
    /// <summary>Why a call failed.</summary>
    public enum ErrorCode
    {
        /// <summary>It did not.</summary>
        None = 0,
        /// <summary>Such as a null, or a number out of range.</summary>
        BadArgument = 1,
        /// <summary>An id names nothing.</summary>
        NoSuchId = 2,
        /// <summary>A file, a text or a saved bake cannot be used.</summary>
        BadInput = 3,
        /// <summary>A route has more waypoints than its buffer has room for.</summary>
        BufferTooSmall = 4,
        /// <summary>Memory ran out, or a limit was passed.</summary>
        TooLarge = 5,
        /// <summary>A fault in Fourcorner.</summary>
        InternalError = 6,
    }

    /// <summary>A call failed, and changed nothing.</summary>
    public sealed class FourcornerException : Exception
    {
        internal FourcornerException(ErrorCode code, string message) : base(message) => Code = code;

        /// <summary>The kind of failure.</summary>
        public ErrorCode Code { get; }
    }
}
