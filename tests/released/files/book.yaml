title: Spring Puzzles
subtitle: For the club's open day
author: The Tuesday table
introduction: |
  Take your time.

  A blank line starts a new paragraph.
paper: a5
chapters:
  - title: Warming up
    introduction: Two of ours, and then some new ones.
    puzzles:
      - last-tie.yaml
      - {id: hibachi-v1-s1-0000}
  - title: In the park
    order: difficulty
    puzzles:
      - file: puzzles/hanami-v1-s1-0001.yaml
      - {generate: hanami, count: 1, difficulty: easy, seed: 7}
