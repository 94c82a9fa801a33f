"""Solving Hanami: the search, the Z3 encoding, and rulings in one line."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
