"""Hibachi on the workbench."""
