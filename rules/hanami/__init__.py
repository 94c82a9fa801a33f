"""Hanami."""
