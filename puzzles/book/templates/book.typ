// The book's parts in their order, and the margins that its thickness calls for.
#let parts = {
  title-page()
  copyright-page()
  contents()
  turn-if-bound("odd")
  about()
  for (index, game) in book.games.enumerate() {
    turn-if-bound("even", filler: ruled-for-notes)
    rules(index, game)
  }
  for (index, chapter) in book.chapters.enumerate() {
    turn-if-bound("odd", filler: ruled-for-notes)
    chapter-page(index, chapter)
    for puzzle in chapter.puzzles { puzzle-pages(puzzle) }
  }
  for (level, title) in book.hint_titles.enumerate() {
    set page(footer: running(title))
    hints(level, title)
  }
  {
    set page(footer: running("Solutions"))
    overleaf("Solutions", <solutions>)
    for puzzle in puzzles { solution(puzzle) }
  }
  if book.themes != () {
    banner("Themes", <themes>)
    show-column(book.themes, 2)
    v(3em, weak: true)
  }
  index()
  mark(<end>)
}

#context {
  let ends = query(<end>)
  let last = if ends == () { int(book.likely_pages) } else { ends.first().location().page() }
  let padded = if book.is_bound { calc.max(last + calc.rem(last, 2), book.fewest_pages) } else { last }
  let gutters = book.style.gutters
  let inside = (gutters.filter(((most, _)) => padded <= most) + (gutters.last(),)).first().last() * 1pt
  set page(
    width: width, height: height, footer: running(book.short_title), footer-descent: 32%,
    margin: (inside: inside, outside: 2 * margin - inside, top: book.style.top * 1pt, bottom: book.style.bottom * 1pt),
  )
  parts
  if ends != () { for _ in range(padded - last) { page(footer: none, pdf.artifact(ruled-for-notes)) } }
}
