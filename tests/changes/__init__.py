"""Tests of `asciimap._changes`."""
