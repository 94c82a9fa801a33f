"""Hanami as text, JSON and pictures."""
