from .oneline.rulings import park, score

__all__ = ["park", "score"]
