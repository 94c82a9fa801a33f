"""Hibachi's rules, with their grounds and options."""

from functools import partial

from rules.catalogue import catalogue_for

catalogue = partial(catalogue_for, "hibachi")
