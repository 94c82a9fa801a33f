"""Hanami positions as SVG."""
