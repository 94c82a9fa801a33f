// The hints, the solutions, the themes and the index.

// Each of these parts opens on a left-hand page, so that none of it faces the part before.
#let overleaf(title, target) = {
  turn("even", filler: block(width: body-width, height: body-height, {
    place(center + horizon, dy: -15%, text(size: 1.2 * base, fill: soft, emph(title + " are overleaf.")))
    place(bottom, band)
  }))
  banner(title, target)
}

#let hint(puzzle, level) = {
  let number = puzzle.number
  let aside = if large { 0em } else { 7em }
  let onward = text(size: fine, if puzzle.hints.len() > level + 1 {
    jump("Next hint", anchor("hint", level + 1, number))
  } else { jump("Solution", anchor("solution", number)) })
  block(width: 100%, breakable: false, spacing: 1.3em, inset: (left: 2.2em, right: aside), {
    mark(anchor("hint", level, number))
    place(dx: -2.2em, pointing(anchor("puzzle", number), _ => numeral(number, 1em)))
    par([#runs(puzzle.hint_lines.at(level))])
    if large { onward } else { place(top + right, dx: aside, dy: 0.08em, onward) }
  })
}

#let hints(level, title) = {
  overleaf(title, anchor("hints", level))
  for puzzle in puzzles.filter(puzzle => puzzle.hints.len() > level) { hint(puzzle, level) }
}

// A solution starts a page unless all of it fits on the one before. If it is longer than a page,
// the tries turn over together, under their own heading.
#let solution(puzzle) = {
  let across = puzzle.solved_width * 1pt
  let diagram = align(center, fitted(puzzle.solved, across, body-height * 0.4, unit))
  let leading = puzzle.answer.slice(0, puzzle.leading)
  set text(size: puzzle.solution_size * 1pt)
  let (line-gap, gap) = if puzzle.is_roomy { (0.55em, 1.05em) } else { (0.5em, 0.75em) }
  set par(leading: line-gap)
  if not puzzle.is_short and puzzle.number > 1 { pagebreak(weak: true) }
  block(above: 2.4em, width: 100%, breakable: not puzzle.is_short, sticky: puzzle.is_short and puzzle.tries != (), {
    block(sticky: true, breakable: false, below: 1em, width: 100%, stroke: (bottom: 0.8pt + accent), inset: (bottom: 0.6em), grid(
      columns: (auto, 1fr, auto), column-gutter: 0.7em, align: bottom,
      [#mark(anchor("solution", puzzle.number))#numeral(puzzle.number, 2.6em)],
      {
        block(below: 0.7em, puzzle-heading(puzzle, 1.25em))
        block(above: 0pt, text(size: fine, fill: soft, breaking(puzzle.byline)))
      },
      text(size: fine, jump("Puzzle", anchor("puzzle", puzzle.number))),
    ))
    block(width: 100%, breakable: false, sticky: leading == (), if leading == () { diagram } else {
      grid(columns: (across, 1fr), column-gutter: 1.4em, diagram, show-column(leading, 3))
    })
    let rest = puzzle.answer.slice(puzzle.leading)
    if rest != () { block(above: 1.4 * gap, width: 100%, show-column(rest, 3, gap: gap)) }
  })
  if puzzle.tries != () {
    block(above: gap + 0.65em, width: 100%, breakable: not puzzle.has_short_tries, show-column(puzzle.tries, 3, gap: gap))
  }
}

#let index() = {
  banner("Index of puzzles", <index>)
  let has-ids = puzzles.any(puzzle => puzzle.id != "")
  let titles = ("No.", "Game", "Grade", "Page", "Solution", ..if has-ids { ("Id",) })
  set text(size: fine)
  set table.cell(breakable: false)
  table(
    columns: (1.8em, 3.6em, 3.8em, 2.2em, 3.8em, ..if has-ids { (1fr,) }),
    align: (right, left, left, right, right, left), inset: 0pt, stroke: none,
    column-gutter: if large { 0.7em } else { 1.8em }, row-gutter: 1em,
    table.header(..titles.map(title => text(fill: soft, title))),
    ..puzzles.map(puzzle => (
      strong(str(puzzle.number)), puzzle.kind.split(",").first(), puzzle.difficulty,
      ..("puzzle", "solution").map(part => context query(anchor(part, puzzle.number)).map(found => str(found.location().page())).join()),
      ..if has-ids { (puzzle.id,) },
    )).flatten(),
  )
}
