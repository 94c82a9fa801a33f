// The back, the spine and the front as one page, with bleed on every edge.
#let (bleed, spine) = (book.bleed * 1pt, book.spine * 1pt)
#let (barcode-width, barcode-height) = book.barcode.map(side => side * 1pt)
#let safe = 0.25in

#let back-cover() = block(width: width, height: height, {
  let across = width * 0.76
  let foot = height - safe - barcode-height
  let words(size) = block(width: across, {
    set text(size: size)
    set par(leading: 0.62em)
    block(below: 1.3em, heading(text(size: 1.7em, par(leading: 0.35em, breaking(book.title)))))
    block(below: 1.6em, text(fill: blush, style: "italic", size: 1.1em, breaking(book.subtitle)))
    show-blocks(book.blurb, gap: 1.2em)
  })
  place(dx: width * 0.12, dy: height * 0.1, context {
    let size = range(int(width / 33pt), 7, step: -1).find(size => measure(words(size * 1pt)).height < foot - safe - height * 0.1)
    assert(size != none, message: "the `blurb` is too long for the back cover; shorten it")
    words(size * 1pt)
    // The first puzzle fills whatever room the words leave.
    let room = foot - 3 * safe - height * 0.1 - measure(words(size * 1pt)).height - 24pt
    let sample = fitted(book.sample, across - 24pt, room, unit)
    let taken = measure(sample)
    if taken.height <= room + 1pt and taken.width <= across + 2 * safe {
      block(above: 2 * safe, width: across, height: room + 24pt, align(center + horizon, box(
        width: taken.width + 24pt, fill: white, radius: 8pt, inset: 12pt, sample,
      )))
    }
  })
  place(bottom + left, dx: width * 0.12, dy: -1.5 * safe, block(width: width * 0.88 - barcode-width - 2 * safe, {
    set text(size: 8pt)
    if book.publisher != "" { par(strong(breaking(book.publisher))) }
    par(text(fill: blush, "Unofficial: no designer or publisher of a game has made or approved this book."))
  }))
  place(bottom + right, dx: -safe, dy: -safe, rect(width: barcode-width, height: barcode-height, fill: white))
})

// It reads downwards. The author's name gives way before the title does.
#let spine-text() = context {
  let room = height - 4 * safe
  let words(size, author) = text(size: size * 1pt, top-edge: "bounds", bottom-edge: "bounds", {
    strong(book.spine_title)
    if author != "" { h(2em) + text(fill: blush, author) }
  })
  let sizes = range(calc.clamp(int(spine / 1pt - 9), 7, 16), 6, step: -1)
  let choices = (book.author, "").map(author => sizes.map(size => words(size, author))).flatten()
  let fitting = choices.find(choice => measure(choice).width <= room)
  assert(fitting != none, message: "the title is too long for the spine at 7 points; give a shorter `spine_title` in book.yaml")
  place(center + horizon, rotate(90deg, block(width: room, align(center, fitting))))
}

#set page(width: 2 * (width + bleed) + spine, height: height + 2 * bleed, margin: 0pt, fill: night)
#set text(fill: white)
#place(dx: bleed + width + spine, front-cover(bleed))
#if book.has_spine_text { spine-text() }
#place(dx: bleed, dy: bleed, back-cover())
