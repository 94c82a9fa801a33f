// The parts of a page, as puzzles/book/content.py defines them. All text arrives as data.
#let book = json(bytes(sys.inputs.book))
#let ink = rgb(book.colours.ink)
#let soft = rgb(book.colours.soft)
#let faint = rgb(book.colours.rule)
#let cream = rgb(book.colours.cream)
#let accent = rgb(book.colours.accent)
#let large = book.style.large_print
#let base = book.style.text_size * 1pt
#let fine = if large { 1em } else { 0.88em }

#let art(index, ..options) = image(bytes(book.art.at(index).svg), format: "svg", ..options)

// As large as fits, and no larger than `unit` for each of the drawing's own units.
#let fitted(picture, width, height, unit) = {
  let size = book.art.at(picture.art)
  let scale = calc.min(unit, width / size.width, height / size.height)
  art(picture.art, width: size.width * scale, alt: picture.description)
}

#let icon(run) = art(run.art, height: run.height * 1em, alt: run.name)

#let runs(line) = for run in line {
  if type(run) == str { run } else if run.kind == "strong" { strong(run.text) } else if run.kind == "boxed" {
    box(fill: white, stroke: 0.4pt + soft, radius: 0.3em, inset: (x: 0.4em), outset: (top: 0.2em, bottom: 0.28em), run.text)
  } else {
    // An icon overhangs its line a little, so that it does not push the lines apart.
    let trimmed = box(inset: (y: -0.2em), baseline: run.height * 0.5em - 0.52em, icon(run))
    box(trimmed + if run.caption != "" { h(0.22em) + run.caption })
  }
}

#let badge(mark) = box(baseline: 0.24em, circle(
  radius: 0.58em, fill: accent, inset: 0pt,
  align(center + horizon, text(fill: white, weight: "bold", size: 0.9em, mark)),
))

#let eyebrow(words, fill: accent) = text(
  fill: fill, size: if large { 1em } else { 0.8em }, tracking: 0.09em, weight: "bold", upper(words),
)

#let show-grid(part) = {
  let letters = part.columns.clusters()
  let across = ("l": left, "c": center, "r": right, "*": left)
  let last = letters.len() - 1
  grid(
    columns: letters.map(letter => if letter == "*" { 1fr } else { auto }),
    align: letters.map(letter => across.at(letter) + if part.ruled { horizon } else { top }),
    inset: (x, y) => (
      left: if x == 0 { 0pt } else { 0.55em },
      right: if x == last { 0pt } else { 0.55em },
      y: if part.ruled { 0.5em } else { 0.38em },
    ),
    stroke: (x, y) => if part.ruled and y > 0 { (top: 0.4pt + faint) },
    ..part.header.map(cell => text(fill: soft, size: fine, runs(cell))),
    ..part.rows.map(row => row.map(cell => grid.cell(breakable: false, runs(cell)))).flatten(),
  )
}

#let show-block(part) = if part.kind == "paragraph" {
  par(if part.aside { text(fill: soft, size: fine, runs(part.line)) } else { runs(part.line) })
} else if part.kind == "gallery" {
  par(leading: 0.6em, part.icons.map(run => box(grid(
    align: center, row-gutter: 0.3em, icon(run), ..if run.caption != "" { (text(size: fine, run.caption),) },
  ))).join(h(if part.icons.first().caption == "" { 0.15em } else { 0.7em }, weak: true)))
} else if part.kind == "steps" {
  grid(columns: (auto, 1fr), column-gutter: 0.45em, row-gutter: 0.5em,
    ..part.marks.zip(part.lines).map(((mark, line)) => (badge(mark), pad(top: 0.25em, runs(line)))).flatten())
} else if part.kind == "grid" {
  show-grid(part)
} else {
  align(center, context fitted(part, 20em.to-absolute(), 14em.to-absolute(), 0.058em.to-absolute()))
}

#let show-column(sections, gap: 0.9em) = for section in sections {
  if section.heading != "" {
    block(above: gap + 0.65em, below: 0.7em, sticky: true, eyebrow(section.heading))
  }
  for part in section.blocks { block(width: 100%, spacing: gap, show-block(part)) }
}

#let show-row(columns, gap: 0.9em) = grid(
  columns: (1fr,) * columns.len(), column-gutter: 1.8em, ..columns.map(show-column.with(gap: gap)),
)

#let paragraphs(lines) = for line in lines { par(line) }
