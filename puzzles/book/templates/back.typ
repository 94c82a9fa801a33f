// The hints, the solutions, the themes and the index.

// Each of these parts opens on a left-hand page, so that none of it faces the part before.
#let overleaf(title, target) = {
  turn("even", filler: block(width: body-width, height: body-height, {
    place(center + horizon, dy: -15%, text(size: 1.2 * base, fill: soft, emph(title + " are overleaf.")))
    place(bottom, band)
  }))
  banner(title, target)
}

#let hint-cells(puzzle, level) = {
  let number = puzzle.number
  let onward = if puzzle.hints.len() > level + 1 {
    jump("Next hint", anchor("hint", level + 1, number))
  } else { jump("Solution", anchor("solution", number)) }
  let head = mark(anchor("hint", level, number)) + link(anchor("puzzle", number), numeral(number, 1em))
  let (hint, links) = ([#runs(puzzle.hint_lines.at(level))], text(size: fine, onward))
  if large { (head, hint + linebreak() + links) } else { (head, hint, links) }
}

#let hints(level, title) = {
  overleaf(title, anchor("hints", level))
  set table.cell(breakable: false)
  let hinted = puzzles.filter(puzzle => puzzle.hints.len() > level)
  table(
    columns: (1.7em, 1fr, ..if not large { (6.4em,) }), column-gutter: (0.5em, 1em),
    stroke: none, inset: (x: 0pt, y: 0.55em),
    ..hinted.map(puzzle => hint-cells(puzzle, level)).flatten(),
  )
}

// The diagram and the key move stay together. The reasons and the tries run on under them.
#let solution(puzzle) = {
  let across = puzzle.solved_width * 1pt
  let diagram = align(center, fitted(puzzle.solved, across, body-height * 0.4, unit))
  let leading = puzzle.answer.slice(0, puzzle.leading)
  set text(size: book.style.solution_size * 1pt)
  block(above: 2.4em, below: 1.2em, width: 100%, breakable: false, sticky: leading == (), {
    block(below: 1em, width: 100%, stroke: (bottom: 0.8pt + accent), inset: (bottom: 0.6em), grid(
      columns: (auto, 1fr, auto), column-gutter: 0.7em, align: bottom,
      [#mark(anchor("solution", puzzle.number))#numeral(puzzle.number, 2.6em)],
      {
        block(below: 0.7em, puzzle-heading(puzzle, 1.25em))
        block(above: 0pt, text(size: fine, fill: soft, breaking(puzzle.byline)))
      },
      text(size: fine, jump("Puzzle", anchor("puzzle", puzzle.number))),
    ))
    if leading == () { block(width: 100%, diagram) } else {
      grid(columns: (across, 1fr), column-gutter: 1.4em, diagram, show-column(leading, 3))
    }
  })
  show-column(puzzle.answer.slice(puzzle.leading) + puzzle.tries, 3, gap: 1.05em)
}

#let index() = {
  banner("Index of puzzles", <index>)
  let has-ids = puzzles.any(puzzle => puzzle.id != "")
  let titles = ("No.", "Game", "Grade", "Page", "Solution", ..if has-ids { ("Id",) })
  set text(size: fine)
  set table.cell(breakable: false)
  table(
    columns: titles.map(title => if title == if has-ids { "Id" } else { "Game" } { 1fr } else { auto }),
    align: (right, left, left, right, right, left), inset: (x: 0.45em, y: 0.5em),
    stroke: (x, y) => if y > 0 { (top: 0.4pt + faint) },
    table.header(..titles.map(title => text(fill: soft, title))),
    ..puzzles.map(puzzle => (
      strong(str(puzzle.number)), puzzle.kind.split(",").first(), puzzle.difficulty,
      ..("puzzle", "solution").map(part => box(width: 1.6em, page-of(anchor(part, puzzle.number)))),
      ..if has-ids { (puzzle.id,) },
    )).flatten(),
  )
}
