"""Hanami on the workbench."""
