"""Hibachi's rules, with their grounds and options."""

from functools import cache

from rules.catalogue import Catalogue
from rules.hibachi.components import DATA


@cache
def catalogue() -> Catalogue:
    return Catalogue(DATA / "rules.yaml")
