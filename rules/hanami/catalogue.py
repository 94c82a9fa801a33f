"""Hanami's rule catalogue."""

from functools import cache

from rules.catalogue import Catalogue
from rules.hanami.board import DATA


@cache
def catalogue() -> Catalogue:
    return Catalogue(DATA / "rules.yaml")
