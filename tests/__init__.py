"""Tests, and under `benchmarks` the benchmarks."""
