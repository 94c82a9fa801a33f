"""Reading and writing Hibachi files."""
