"""The rest of one round, unrolled, with a variable for every choice of either side.

Money and chips are counted in hundreds. A choice's effect never depends on whether it is legal, so
the bowls can be encoded once each and still be opened in any order.
"""
