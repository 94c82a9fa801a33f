"""Boards, positions, notation, files and the procedural rules."""
