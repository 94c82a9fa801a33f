// The chapters, with each puzzle on one page or on two that face each other.
#let chapter-page(index, chapter) = page(footer: none, {
  v(body-height * if chapter.puzzles.len() > 16 or large { 0.02 } else { 0.1 })
  mark(anchor("chapter", index))
  block(below: 1.1em, text(size: 1.1em, eyebrow("Chapter " + str(index + 1))))
  block(below: 1.6em, text(size: 2.4 * base, heading(level: 1, breaking(chapter.title))))
  if chapter.grade != none { block(below: 1.6em, grade(chapter.grade, size: 1.2em)) }
  block(width: if large { 100% } else { 85% }, below: 2.4em, text(size: 1.12em, [#show-blocks(chapter.introduction)]))
  for puzzle in chapter.puzzles {
    entry(
      [#box(width: 2em, strong(str(puzzle.number)))#breaking(puzzle.title)], anchor("puzzle", puzzle.number),
      h(0.6em), puzzle.kind,
    )
  }
  frieze()
})

// It shows the title alone, beside a large number, and its bookmark has both.
#let puzzle-heading(puzzle, size, ..options) = {
  show heading: _ => breaking(puzzle.title)
  text(size: size, heading(level: 2, ..options, str(puzzle.number) + ". " + puzzle.title))
}

#let puzzle-head(puzzle) = block(width: 100%, below: 0pt, stroke: (bottom: 0.8pt + accent), inset: (bottom: 0.7em), {
  grid(
    columns: (auto, 1fr, auto), column-gutter: 0.9em, align: horizon,
    [#mark(anchor("puzzle", puzzle.number))#numeral(puzzle.number, 3.3em)],
    {
      block(below: 0.6em)[#eyebrow(puzzle.kind + " · " + puzzle.difficulty, fill: soft) #h(0.4em) #grade(puzzle.grade)]
      block(above: 0pt, puzzle-heading(puzzle, 1.4em))
    },
    if puzzle.locator != none and not large { fitted(puzzle.locator, body-width * 0.2, 2.8 * base, unit) },
  )
  block(above: 0.9em, par(emph(puzzle.question)))
})

#let facts(rows) = block(
  width: 100%, fill: cream, radius: 0.5em, inset: 0.9em, spacing: 0pt,
  for row in rows { block(spacing: 1.1em, show-row(row, 3)) },
)

#let puzzle-links(puzzle) = block(width: 100%, above: 0.8 * base, text(size: base * (fine / 1em), h(1fr) + (
  ..if puzzle.hints != () { (jump("Hint", anchor("hint", 0, puzzle.number)),) },
  jump("Solution", anchor("solution", puzzle.number)),
  jump("Rules", anchor("rules", puzzle.game)),
).join(h(0.8em))))

// It takes the height that the rest of the page leaves, and at least `least`: the rest turns over.
#let stretched(least, body) = {
  block(height: least, above: 0.7 * base, below: 0pt)
  block(height: 1fr, width: 100%, above: 0pt, below: 0.7 * base, layout(room => place(
    dy: -least, block(width: 100%, height: room.height + least, body(room.height + least)),
  )))
}

#let puzzle-pages(puzzle) = {
  if puzzle.pages == 2 { turn("even", filler: ruled-for-notes) } else { pagebreak(weak: true) }
  let (across, least) = (puzzle.across * 1pt, puzzle.least_height * 1pt)
  let diagram(down, zoom) = fitted(puzzle.diagram, across, down, unit * zoom)
  puzzle-head(puzzle)
  set text(size: puzzle.facts_size * 1pt)
  if puzzle.pages == 2 {
    stretched(least, down => align(center + horizon, diagram(down, 1.4)))
    if puzzle.beside != () { block(above: 1.6em, show-row(puzzle.beside.chunks(calc.ceil(puzzle.beside.len() / 2)), 3)) }
    pagebreak(weak: true)
    block(below: 1em, text(size: 1.3em, strong[#numeral(puzzle.number, 1em) continued]))
    facts(puzzle.facts)
    v(1fr)
  } else {
    stretched(least, down => if puzzle.beside == () { align(center + horizon, diagram(down, 1)) } else {
      grid(
        columns: (across, 1fr), rows: 100%, column-gutter: 1.4em,
        align: horizon, diagram(down, 1.4), show-column(puzzle.beside, 3),
      )
    })
    facts(puzzle.facts)
  }
  puzzle-links(puzzle)
}
