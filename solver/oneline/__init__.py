"""What both games' one-line rulings share."""
