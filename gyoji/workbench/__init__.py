"""`gyoji serve`: a page for setting up positions, and the JSON API that it calls.

The server keeps nothing between requests. Each one brings the text of a game file.

- `server` listens, `guard` turns strangers away, and `app` routes.
- `starting`, `changes` and `view` answer at once, on the procedural engine.
- `jobs` are the searches, which `pool` runs in a `worker` process.
- `desk` is what each game supplies, in `hanami` and `hibachi`.
"""
