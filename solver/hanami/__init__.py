"""Hanami's solvers."""
