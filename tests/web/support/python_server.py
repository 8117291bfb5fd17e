"""Answers a request on each line of standard input, which spares the tests a process for each run."""

import signal
import sys

from watch.runner import answer

# Time is counted on the processor, so that a busy machine fails no test.
signal.signal(signal.SIGPROF, signal.default_int_handler)
for request in sys.stdin:
    print(answer(request, lambda seconds: signal.setitimer(signal.ITIMER_PROF, seconds or 0)), flush=True)
