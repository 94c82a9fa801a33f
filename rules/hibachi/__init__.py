"""Hibachi: positions, notation, files and the procedural rules."""
