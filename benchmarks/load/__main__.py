"""Drive the real server on loopback, through its websocket and its upload route. Linux only.

python -m benchmarks.load                    40 clients for five minutes
python -m benchmarks.load --visitors 100     more than it is built for
python -m benchmarks.load --at-once          all upload in the same moment
python -m benchmarks.load --alone            one client: each step's CPU time, delay and bytes

An action's latency runs from sending the action to the end of the run that holds its view. It
omits the network and the browser's drawing. The clients share the machine's cores with the server.
"""

import argparse
import asyncio
import sys

from visionsteps.streamlit_patches.disconnected_sessions import GRACE_SECONDS
from visionsteps.ui.course import COURSE

from .classroom import Plan, run_classroom
from .server import make_phone_jpeg, start_server
from .single_client import measure_startup, run_single_client


def main() -> int:
    addresses = [entry.url_path for entry in COURSE]
    parser = argparse.ArgumentParser(
        "python -m benchmarks.load",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--visitors", dest="client_count", type=int, default=40)
    add("--seconds", type=float, default=300, help="how long they stay")
    add("--at-once", action="store_true", help="all upload at once, not over half a minute")
    add("--linger", type=float, default=GRACE_SECONDS + 40, help="seconds to wait once they left")
    add("--alone", action="store_true", help="one visitor goes through every step and setting")
    add("--lessons", nargs="+", choices=addresses, default=addresses, metavar="ADDRESS")
    options = parser.parse_args()

    with start_server() as server:
        asyncio.run(measure_startup(server))
        images = [] if options.alone else list(map(make_phone_jpeg, range(options.client_count)))
        server.wait_until_idle()
        print(f"The warm-up took {server.get_cpu_seconds():.1f} s of CPU in all.\n", flush=True)
        if options.alone:
            return asyncio.run(run_single_client(server, options.lessons))
        plan = Plan(options.lessons, images, options.seconds, options.at_once)
        return asyncio.run(run_classroom(server, plan, options.linger))


if __name__ == "__main__":
    sys.exit(bool(main()))
