from .oneline.rulings import action, bowl, cook

__all__ = ["action", "bowl", "cook"]
