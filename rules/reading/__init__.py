"""Forgiving readers for the files and phrases that people type."""
