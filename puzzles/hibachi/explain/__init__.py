"""Explaining Hibachi puzzles to a reader who has just failed.

removals   the position with one fact taken away
points     the facts without which the search loses the win
bids       the totals on a space after the throw, as bounds where chips are face down
purses     what a rival can spend in a bowl
words      a point as a step of the explanation
gists      a point as part of the idea, and as a first hint
figures    the table, with a row for each landing
solution   the idea, the explanation and the hints, within their limits
tries      tempting throws, and why each fails
"""
