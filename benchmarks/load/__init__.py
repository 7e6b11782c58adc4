"""The server under a class of clients. `python -m benchmarks.load --help` has the options."""
