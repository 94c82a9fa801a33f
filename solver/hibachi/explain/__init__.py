"""Why a Hibachi throw wins or fails, as data, and one wording of it for terminal and books.

`chooser` plays out a `line`. `strategy`, `reasons` and `refutation` pick what is worth telling,
and `wording`, `failure_wording` and `failure_summary` turn that into English with `phrases`.
"""
