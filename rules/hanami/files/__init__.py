"""Reading and writing Hanami files."""
