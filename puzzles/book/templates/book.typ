// The book, from the cover to the solutions. It follows blocks.typ.
#let (width, height, margin) = ("width", "height", "margin").map(key => book.style.at(key) * 1mm)
#let body-width = width - 2 * margin
#let body-height = height - 2.15 * margin
#let unit = body-width / book.style.room
#let puzzles = book.chapters.map(chapter => chapter.puzzles).flatten()

#set document(title: book.title, author: if book.author == "" { () } else { book.author })
#set text(font: "Libertinus Serif", size: base, fill: ink, hyphenate: false)
#set par(leading: 0.55em, spacing: 0.9em)
#show heading: it => it.body

#let anchor(name, ..numbers) = label((name, ..numbers.pos().map(str)).join("-"))
#let mark(target) = [#metadata(none)#target]
#let page-of(target) = context str(locate(target).page())
// The number's width is fixed, so that finding it moves nothing and needs no further layout pass.
#let jump(words, target) = link(target, text(fill: accent)[#words~p.~#box(width: 1.6em, page-of(target))])
#let jumps(size: fine, ..links) = text(size: size, links.pos().join(h(0.6em, weak: true)))

#let grade(level, size: 0.62em) = box(stack(dir: ltr, spacing: size * 0.35, ..range(4).map(step => circle(
  radius: size / 2, stroke: 0.6pt + accent, fill: if step < level { accent },
))))

#let numeral(number, size) = text(size: size, fill: accent, weight: "bold", str(number))

#let running(words) = text(size: base * (fine / 1em), fill: soft)[
  #words #h(1fr) #link(<contents>, context str(here().page()))
]

#let banner(title, target) = block(
  below: 1.5em, width: 100%, stroke: (bottom: 0.8pt + accent), inset: (bottom: 0.9em),
)[#mark(target)#text(size: 1.6 * base, heading(level: 1, title))]

#let opening(title, target) = pagebreak(weak: true) + banner(title, target)

#let entry(words, target, ..details) = block(spacing: 0.85em, link(target)[
  #words #text(fill: soft, details.pos().join())
  #box(width: 1fr, text(fill: faint, repeat(gap: 0.3em)[.])) #page-of(target)
])

#let cover() = page(margin: 0pt, footer: none, fill: rgb(book.colours.cover), {
  set text(fill: white)
  place(bottom, art(book.cover.art, width: width, alt: book.cover.description))
  let words = size => {
    set par(leading: 0.3em, spacing: 0pt)
    text(size: size * width / 11.5, weight: "bold", book.title)
    v(width / 26)
    text(size: size * width / 29, style: "italic", fill: rgb("#f6c6d8"), par(leading: 0.5em, book.subtitle))
    v(width / 22)
    text(size: size * width / 31, book.author)
  }
  context {
    let fits = size => measure(words(size), width: width * 0.8).height < height * 0.3
    let size = (1, 0.85, 0.7, 0.55, 0.45).find(fits)
    place(dx: width * 0.1, dy: height * 0.085, block(width: width * 0.8, {
      text(size: width / 40, eyebrow("An unofficial puzzle book", fill: rgb("#f6c6d8")))
      v(width / 40)
      words(if size == none { 0.35 } else { size })
    }))
  }
})

// A band of the cover's honeycomb along the foot of a page, if the page has room to spare.
#let frieze() = context if here().position().y < height - width * 0.42 {
  place(bottom, dx: -margin, dy: 1.15 * margin, pdf.artifact(art(book.frieze.art, width: width)))
}

#let about() = {
  opening("About this book", <about>)
  set text(size: if large { 1em } else { 1.08em })
  paragraphs(book.introduction)
  show-column(book.about)
  v(1fr)
  text(size: fine, fill: soft, paragraphs(book.credits))
}

#let contents() = page(footer: none, {
  banner("Contents", <contents>)
  set text(size: 1.15em)
  entry("About this book", <about>)
  for (index, game) in book.games.enumerate() { entry(game.rules_title, anchor("rules", index)) }
  v(1em)
  for (index, chapter) in book.chapters.enumerate() {
    entry(strong(chapter.title), anchor("chapter", index), h(0.6em), chapter.span)
  }
  v(1em)
  for (level, title) in book.hint_titles.enumerate() { entry(title, anchor("hints", level)) }
  entry("Solutions", <solutions>)
  if book.themes != () { entry("Themes", <themes>) }
  frieze()
})

#let rules(index, game) = for (side, leaf) in game.rules.enumerate() {
  if side == 0 { opening(game.rules_title, anchor("rules", index)) } else if not large { pagebreak() }
  set text(size: book.style.rules_size * 1pt)
  if large { show-column(leaf.flatten()) } else { show-row(leaf, gap: 1em) }
}

#let chapter-page(index, chapter) = page(footer: none, {
  v(body-height * if chapter.puzzles.len() > 16 or large { 0.02 } else { 0.1 })
  mark(anchor("chapter", index))
  block(below: 1.1em, text(size: 1.2em, eyebrow("Chapter " + str(index + 1))))
  block(below: 1.6em, text(size: 2.4 * base, heading(level: 1, chapter.title)))
  if chapter.grade != none { block(below: 1.6em, grade(chapter.grade, size: 1em)) }
  block(width: if large { 100% } else { 80% }, below: 2.4em, text(size: 1.15em, paragraphs(chapter.introduction)))
  for puzzle in chapter.puzzles {
    entry(
      [#box(width: 2em, strong(str(puzzle.number)))#puzzle.title], anchor("puzzle", puzzle.number),
      h(0.6em), puzzle.kind,
    )
  }
  frieze()
})

#let puzzle-head(puzzle) = block(width: 100%, stroke: (bottom: 0.8pt + accent), inset: (bottom: 0.7em), {
  grid(
    columns: (auto, 1fr, auto), column-gutter: 0.9em, align: horizon,
    numeral(puzzle.number, 3.5em),
    {
      block(below: 0.6em)[#eyebrow(puzzle.kind + " · " + puzzle.difficulty, fill: soft) #h(0.4em) #grade(puzzle.grade)]
      text(size: 1.45em, weight: "bold", puzzle.title)
    },
    if puzzle.locator != none and not large { fitted(puzzle.locator, body-width * 0.2, 3.2 * base, unit) },
  )
  block(above: 1em, emph(puzzle.question))
})

#let facts(rows) = block(
  width: 100%, fill: cream, radius: 0.5em, inset: 0.95em,
  for row in rows { block(spacing: 1.1em, show-row(row)) },
)

#let puzzle-links(puzzle) = jumps(
  size: 1em,
  ..if puzzle.hints != () { (jump("Hint", anchor("hint", 0, puzzle.number)),) },
  jump("Solution", anchor("solution", puzzle.number)),
  jump("Rules", anchor("rules", puzzle.game)),
)

// The diagram takes the height that the facts leave. Only if that is too little do they turn over.
#let puzzle-page(puzzle) = {
  // The two pages of a large-print puzzle face each other.
  pagebreak(weak: true, to: if large { "even" })
  set page(footer: running(puzzle-links(puzzle)))
  let diagram(zoom) = layout(room => fitted(puzzle.diagram, room.width, room.height, unit * zoom))
  let stretched(body) = block(height: 1fr, width: 100%, spacing: base, body)
  place(hide(heading(level: 2, str(puzzle.number) + ". " + puzzle.title)))
  mark(anchor("puzzle", puzzle.number))
  puzzle-head(puzzle)
  set text(size: puzzle.facts_size * base)
  if puzzle.pages == 2 {
    stretched(align(center + horizon, diagram(1.4)))
    if puzzle.beside != () { show-row(puzzle.beside.chunks(calc.ceil(puzzle.beside.len() / 2))) }
    pagebreak()
    block(below: 1em, text(size: 1.3em, strong[#numeral(puzzle.number, 1em) continued]))
    facts(((puzzle.facts.flatten(),),))
  } else {
    stretched(if puzzle.beside == () { align(center + horizon, diagram(1)) } else {
      grid(
        columns: (book.style.diagram_share * 100%, 1fr), rows: 100%, column-gutter: 1.4em,
        align: horizon, diagram(1.4), show-column(puzzle.beside),
      )
    })
    facts(puzzle.facts)
  }
}

#let hint-cells(puzzle, level) = {
  let number = puzzle.number
  let onward = if puzzle.hints.len() > level + 1 {
    jump("Next hint", anchor("hint", level + 1, number))
  } else { jump("Solution", anchor("solution", number)) }
  let head = mark(anchor("hint", level, number)) + link(anchor("puzzle", number), numeral(number, 1em))
  let (hint, links) = (puzzle.hints.at(level), text(size: fine, onward))
  if large { (head, hint + linebreak() + links) } else { (head, hint, links) }
}

#let hints(level, title) = {
  opening(title, anchor("hints", level))
  set grid.cell(breakable: false)
  let hinted = puzzles.filter(puzzle => puzzle.hints.len() > level)
  grid(
    columns: (1.7em, 1fr, ..if not large { (6.4em,) }), column-gutter: (0.5em, 1em), row-gutter: 1em,
    ..hinted.map(puzzle => hint-cells(puzzle, level)).flatten(),
  )
}

#let solution(puzzle) = {
  let natural = book.art.at(puzzle.solved.art).width * unit * if large { 1 } else { 0.72 }
  let wide = large or natural > body-width * 0.64
  let widest = body-width * if wide { 1 } else { 0.46 }
  let across = calc.min(calc.max(natural, body-width * 0.28), widest)
  let diagram = align(center, fitted(puzzle.solved, across, body-height * 0.4, unit))
  let rule = (stroke: (bottom: 0.5pt + faint), inset: (bottom: 0.6em))
  set text(size: book.style.solution_size * 1pt)
  let head = block(sticky: true, breakable: false, below: 1em, width: 100%, ..rule, grid(
    columns: (auto, 1fr, auto), column-gutter: 0.7em, align: bottom,
    [#mark(anchor("solution", puzzle.number))#numeral(puzzle.number, 2.6em)],
    text(size: 1.25em, strong(puzzle.title)) + linebreak() + text(size: fine, fill: soft, puzzle.byline),
    jumps(jump("Puzzle", anchor("puzzle", puzzle.number))),
  ))
  let answer = show-column(puzzle.answer)
  block(above: 2.6em, width: 100%, breakable: not puzzle.whole.answer, {
    head
    if wide { block(width: 100%, diagram) + answer } else {
      grid(columns: (across, 1fr), column-gutter: 1.6em, diagram, answer)
    }
  })
  if puzzle.tries != () {
    block(above: 1.55em, width: 100%, breakable: not puzzle.whole.tries, show-column(puzzle.tries))
  }
}

#set page(
  width: width, height: height, margin: (x: margin, top: margin, bottom: 1.15 * margin),
  footer: running(book.short_title), footer-descent: 35%,
)
#cover()
#about()
#contents()
#for (index, game) in book.games.enumerate() { rules(index, game) }
#for (index, chapter) in book.chapters.enumerate() {
  chapter-page(index, chapter)
  for puzzle in chapter.puzzles { puzzle-page(puzzle) }
}
#for (level, title) in book.hint_titles.enumerate() { hints(level, title) }
#opening("Solutions", <solutions>)
#for puzzle in puzzles { solution(puzzle) }
#if book.themes != () {
  opening("Themes", <themes>)
  show-column(book.themes)
}
