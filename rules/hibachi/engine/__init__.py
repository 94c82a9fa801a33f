"""The procedural rules of Hibachi."""
