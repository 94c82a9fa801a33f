// The front cover, alone or as a part of the wrapper.
#let night = rgb(book.colours.cover)
#let blush = rgb("#f6c6d8")

// The title, subtitle and author, as large as fits a box. They are never cut.
#let titles(across, down, second) = context {
  let words(size) = {
    set par(spacing: 0pt)
    let lesser(parts) = calc.max(size * width / parts, 8pt)
    par(leading: size * width / 32, text(size: size * width / 11.5, weight: "bold", breaking(book.title)))
    v(width / 26)
    par(leading: 0.5 * lesser(29), text(size: lesser(29), style: "italic", fill: second, breaking(book.subtitle)))
    v(width / 22)
    par(text(size: lesser(31), breaking(book.author)))
  }
  let longest = book.title.split(" ").filter(word => word.len() < 24).map(word => measure(text(size: width / 11.5, weight: "bold", word)).width)
  let fits(size) = size * calc.max(0pt, ..longest) <= across and measure(words(size), width: across).height < down
  let size = (1, 0.85, 0.7, 0.55, 0.45, 0.35, 0.25).find(fits)
  assert(size != none, message: "the title, subtitle and author are too long for the cover")
  block(width: across, words(size))
}

// With `bleed` more at the top, the right and the bottom.
#let front-cover(bleed) = block(width: width + bleed, height: height + 2 * bleed, clip: true, {
  set text(fill: white)
  place(bottom, if book.has_picture {
    image(read("/picture", encoding: none), width: 100%, height: height * 0.56 + bleed, fit: "cover", alt: "The cover's picture")
  } else { art(book.cover.art, width: 100%, alt: book.cover.description) })
  place(dx: width * 0.1, dy: height * 0.085 + bleed, {
    block(below: width / 20, text(size: width / 44, eyebrow("An unofficial puzzle book", fill: blush)))
    titles(width * 0.8, height * 0.29, blush)
  })
})
