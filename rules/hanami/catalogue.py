"""Hanami's rule catalogue."""

from functools import partial

from rules.catalogue import catalogue_for

catalogue = partial(catalogue_for, "hanami")
