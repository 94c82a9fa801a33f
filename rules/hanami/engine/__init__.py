"""The procedural rules of Hanami."""
