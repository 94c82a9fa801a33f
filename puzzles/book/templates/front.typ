// The pages before the first chapter.
#let title-page() = if book.for_press {
  page(footer: none, {
    v(body-height * 0.12)
    block(below: width / 20, text(size: width / 44, eyebrow("An unofficial puzzle book")))
    titles(body-width, body-height * 0.45, accent)
    place(bottom, band)
  })
} else { page(margin: 0pt, footer: none, fill: night, front-cover(0pt)) }

#let copyright-page() = page(footer: none, {
  set text(size: fine)
  v(1fr)
  par(strong(breaking(book.title)) + if book.author != "" { linebreak() + breaking(book.author) })
  show-blocks(book.imprint, gap: 1.1em)
  v(1.2em)
  for line in book.credits { par(text(fill: soft, line)) }
})

#let contents() = page(footer: none, {
  banner("Contents", <contents>)
  set text(size: 1.1em)
  entry("About this book", <about>)
  for (index, game) in book.games.enumerate() {
    entry(game.rules_title, anchor("rules", index))
    if game.example != () { entry(game.example_title, anchor("example", index)) }
  }
  v(1em)
  for (index, chapter) in book.chapters.enumerate() {
    entry(strong(breaking(chapter.title)), anchor("chapter", index), h(0.6em), chapter.span)
  }
  v(1em)
  for (level, title) in book.hint_titles.enumerate() { entry(title, anchor("hints", level)) }
  entry("Solutions", <solutions>)
  if book.themes != () { entry("Themes", <themes>) }
  entry("Index of puzzles", <index>)
  frieze()
})

#let about() = {
  banner("About this book", <about>)
  set text(size: if large { 1em } else { 1.05em })
  show-blocks(book.introduction)
  show-column(book.about, 2, gap: 1.1em)
}

// As on a puzzle's page, the first few facts stand beside the diagram if there is room.
#let example(sections) = {
  let (opening, ..rest) = sections
  let (..words, picture) = opening.blocks
  let size = book.art.at(picture.art)
  let across = calc.max(size.width * size.least * 1pt, body-width * 0.55)
  let is-wide(section) = section.blocks.any(part => part.at("header", default: ()) != ())
  let beside = calc.min(rest.position(is-wide), 3)
  if large or body-width - across < 10.4 * base { return show-column(sections, 2) }
  show-blocks(words)
  block(above: 1.4em, grid(
    columns: (across, 1fr), column-gutter: 1.4em, align: horizon,
    fitted(picture, across, body-height / 2, unit * 1.2), show-column(rest.slice(0, beside), 2),
  ))
  show-column(rest.slice(beside), 2, gap: 1.05em)
}

#let rules(index, game) = {
  set page(footer: running(game.rules_title))
  for (side, leaf) in game.rules.enumerate() {
    if side == 0 { banner(game.rules_title, anchor("rules", index)) } else if not large { pagebreak() }
    set text(size: book.style.rules_size * 1pt)
    if large { show-column(leaf.flatten(), 2) } else { show-row(leaf, 2, gap: 1em) }
  }
  if game.example != () {
    turn-if-bound("even", filler: ruled-for-notes)
    banner(game.example_title, anchor("example", index))
    example(game.example)
  }
}
