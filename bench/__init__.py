"""Benchmarks, run by `make bench`. docs/speed.md gives the method of each."""
