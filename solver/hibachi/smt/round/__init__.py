"""The rest of one round as one formula, with a variable for every choice of either side.

`throws`, `actions`, `bowls` and `cooking` add each phase's `decisions`. A decision has a `view` of
what can be seen, which `conditions` reads for a policy. Money and chips are in hundreds.
`scripted_bowls` takes the place of `bowls` where one side follows a script.
"""
