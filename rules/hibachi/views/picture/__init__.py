"""Hibachi positions as SVG."""
