"""Cheap arguments that settle a throw however many are still to come. They never use Z3.

Each gives a `Script`: all of one side's play, fixed in advance. Failing to find one says nothing.

    the rivals'   `denial` sets them bids, `allotment` finds the chips and money for those, and
                  `replies` looks for any throws and trades of the hero's that still win
    the hero's    `placing` tries throws that the search wins with against every rival landing

`wording` puts a script into English. Neither argument holds where a later throw of the other
side's may have to knock, since the order of the throws then matters.
"""
