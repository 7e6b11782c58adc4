"""Kernel compilation and caching, the thread pool, and SIMD intrinsics."""
