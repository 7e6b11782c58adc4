"""Time all that users touch, beside the fastest peer. Run: python -m benchmarks.speed [WORD...]"""
