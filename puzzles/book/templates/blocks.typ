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
#let (width, height, margin, body-width, body-height) = (
  "width", "height", "margin", "body_width", "body_height",
).map(key => book.style.at(key) * 1pt)
#let unit = body-width / book.style.room

#set document(
  title: book.title, author: if book.author == "" { () } else { book.author },
  date: if book.date != none { datetime(..book.date) },
)
#set text(font: "Libertinus Serif", size: base, fill: ink, hyphenate: false, lang: "en")
#set par(leading: 0.55em, spacing: 0.9em)

#let drawings = book.art.map(drawing => bytes(drawing.svg))
#let art(index, ..options) = image(drawings.at(index), format: "svg", ..options)

// As large as fits, up to `unit` for each of its own units, but never with lettering too small.
#let fitted(picture, width, height, unit) = {
  let size = book.art.at(picture.art)
  let scale = calc.max(size.least * 1pt, calc.min(unit, width / size.width, height / size.height))
  art(picture.art, width: size.width * scale, height: size.height * scale, alt: picture.description)
}

#let icon(run) = {
  let size = book.art.at(run.art)
  let least = size.least * size.height * 1pt
  let sized(height) = art(run.art, height: height, fit: "contain", alt: run.name)
  // Only an icon that could be too small pays for a look at the text's size.
  let drawn = if least <= run.height * 7pt { sized(run.height * 1em) } else {
    context sized(calc.max(least, run.height * text.size))
  }
  if run.caption == "" { drawn } else { pdf.artifact(drawn) }
}

// A user's words, in which one that is too long for a line may break at any letter.
#let long-word = regex("\S{24}") // made once, since that is slow
#let breaking(words) = if words.contains(long-word) {
  words.split(" ").map(word => if word.len() < 24 { word } else { word.clusters().map(box).join() }).join(" ")
} else { words }

#let show-run(run) = if type(run) == str { run } else if run.kind == "strong" {
  strong(run.text)
} else if run.kind == "styled" {
  let words = if run.emphasis { emph(breaking(run.text)) } else { breaking(run.text) }
  if run.strong { strong(words) } else { words }
} else if run.kind == "boxed" {
  box(fill: white, stroke: 0.4pt + soft, radius: 0.3em, inset: (x: 0.4em), outset: (top: 0.2em, bottom: 0.28em), run.text)
} else {
  // An icon overhangs its line a little, so that it does not push the lines apart.
  let trimmed = box(inset: (y: -0.2em), baseline: run.height * 0.5em - 0.52em, icon(run))
  if run.caption == "" { trimmed } else { box(trimmed + h(0.22em) + run.caption) }
}

#let runs(line) = line.map(show-run).join()

#let badge(mark) = box(
  width: 1.16em, height: 1.16em, inset: (top: 0.27em), radius: 50%, fill: accent,
  align(center, text(fill: white, weight: "bold", size: 0.9em, mark)),
)

#let eyebrow(words, fill: accent) = text(fill: fill, size: fine, tracking: 0.07em, weight: "bold", upper(words))

// Cells are what typst spends most on. So their widths are given wherever they plainly fit, and
// only rows that end in running text are padded and ruled.
#let show-grid(part, width) = {
  let letters = part.columns.clusters()
  let across = ("l": left, "c": center, "r": right, "*": left)
  let given = letters.zip(part.widths).map(((letter, ems)) => if letter == "*" { 0 } else { ems })
  let fits = (given.sum() + letters.len()) * base < width * if "*" in letters { 0.7 } else { 1 }
  let lined = part.ruled and (letters.last() == "*" or not fits)
  let header = part.header.map(cell => text(fill: soft, size: fine, runs(cell)))
  set table.cell(breakable: false)
  table(
    columns: letters.zip(given).map(((letter, ems)) => if letter == "*" { 1fr } else if fits { ems * 1em } else { auto }),
    align: letters.map(letter => across.at(letter) + if part.ruled { horizon } else { top }),
    column-gutter: 1em, row-gutter: if lined { 0pt } else { 0.85em }, stroke: none,
    inset: (x, y) => if lined { (x: 0pt, y: 0.5em) } else if y == 0 and header != () { (bottom: 0.5em, rest: 0pt) } else { 0pt },
    ..if header != () { (table.header(..header),) },
    ..if header != () and not lined { (table.hline(y: 0, position: bottom, stroke: 0.4pt + soft),) },
    ..if lined { range(1, part.rows.len() + int(header != ())).map(y => table.hline(y: y, stroke: 0.4pt + faint)) },
    ..part.rows.map(row => row.map(cell => [#runs(cell)])).flatten(),
  )
}

#let is-figures(part) = part.kind == "grid" and part.header != () and not part.columns.ends-with("*")

#let show-block(part) = if part.kind == "paragraph" {
  par(if part.aside { text(fill: soft, size: fine, runs(part.line)) } else { [#runs(part.line)] })
} else if part.kind == "gallery" {
  par(leading: 0.6em, part.icons.map(run => box(if run.caption == "" { icon(run) } else {
    align(center, stack(spacing: 0.3em, icon(run), text(size: fine, run.caption)))
  })).join(h(if part.icons.first().caption == "" { 0.15em } else { 0.5em }, weak: true)))
} else if part.kind == "steps" {
  enum(
    numbering: number => box(inset: (y: -0.25em), badge(part.marks.at(number - 1))), spacing: 0.9em, body-indent: 0.45em,
    ..part.lines.map(line => [#runs(line)]),
  )
} else if part.kind == "listing" {
  let items = part.items.map(item => [#item.map(show-block).join()])
  if part.start == none { list(indent: 0.4em, spacing: 0.7em, ..items) } else { enum(start: part.start, spacing: 0.7em, ..items) }
} else if is-figures(part) {
  // It may stand in a column beside the diagram.
  layout(room => show-grid(part, calc.min(room.width, body-width)))
} else if part.kind == "grid" {
  show-grid(part, body-width)
} else {
  align(center, context fitted(part, body-width, 22 * text.size, 0.058 * text.size))
}

#let show-blocks(parts, gap: 1.1em) = for (index, part) in parts.enumerate() {
  let whole = is-figures(part) and part.rows.len() <= 8 and not large
  let introduces = index == 0 and parts.len() == 2 and is-figures(parts.last())
  block(
    width: 100%, spacing: if is-figures(part) { 1.4 * gap } else { gap }, breakable: not whole, sticky: introduces,
    show-block(part),
  )
}

// Each section's heading is of the given level, and has no bookmark.
#let show-column(sections, level, gap: 0.9em) = for section in sections {
  if section.heading != "" {
    block(above: gap + 0.65em, below: 0.7em, sticky: true, heading(level: level, outlined: false, eyebrow(section.heading)))
  }
  show-blocks(section.blocks, gap: gap)
}

#let show-row(columns, level, gap: 0.9em) = if columns.len() == 1 { show-column(columns.first(), level, gap: gap) } else {
  grid(columns: (1fr,) * columns.len(), column-gutter: 1.5em, ..columns.map(column => [#show-column(column, level, gap: gap)]))
}

// A heading is set by whatever holds it, so typst's own sizes are undone.
#show heading.where(level: 1): set text(size: 1em / 1.4)
#show heading.where(level: 2): set text(size: 1em / 1.2)
#show heading: it => it.body
