"""A two-engine referee and puzzle maker for the board games Hanami and Hibachi."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
