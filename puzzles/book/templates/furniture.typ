// What many pages share: links, banners, footers, and the pages that are turned over unread.
#let puzzles = book.chapters.map(chapter => chapter.puzzles).flatten()

#let anchor(name, ..numbers) = label((name, ..numbers.pos().map(str)).join("-"))
#let mark(target) = [#metadata(none)#target]

// A link whose body is made from its target's page. The body takes the same room before the target
// is found, so that nothing moves: each further layout pass would cost time and memory.
#let pointing(target, body, flush: false) = context {
  let found = query(target)
  let number(words) = box(width: 1.6em, if flush { h(1fr) + words } else { words + h(1fr) })
  if found == () { body(number("0")) } else {
    let place = found.first().location()
    link(place, body(number(str(place.page()))))
  }
}
#let jump(words, target) = pointing(target, page => text(fill: accent)[#words~p.~#page])

#let grade(level, size: 0.75em) = pdf.artifact(box(baseline: 0.06em, stack(dir: ltr, spacing: size * 0.2, ..range(4).map(step => polygon(
  stroke: 0.6pt + accent, fill: if step < level { accent },
  (size / 2, 0em), (size, size / 2), (size / 2, size), (0em, size / 2),
)))))

#let numeral(number, size) = text(size: size, fill: accent, weight: "bold", str(number))

// The page's number is at its outer edge.
#let running(words) = context {
  set text(size: base * (fine / 1em), fill: soft)
  let (number, gap) = (text(fill: ink, str(here().page())), h(1.2em))
  if calc.odd(here().page()) { align(right, words + gap + number) } else { number + gap + words }
}

#let banner(title, target) = block(
  below: 1.5em, width: 100%, sticky: true, stroke: (bottom: 0.8pt + accent), inset: (bottom: 0.9em),
)[#mark(target)#text(size: 1.6 * base, heading(level: 1, breaking(title)))]

#let leader = box(width: 1fr, line(length: 100%, stroke: (paint: soft, thickness: 0.7pt, cap: "round", dash: (0pt, 4pt))))

#let entry(words, target, ..details) = block(spacing: 0.85em, pointing(target, flush: true, page => [
  #words #text(fill: soft, details.pos().join())
  #leader #page
]))

// A band of the cover's honeycomb at the foot of the text, if the page has room to spare.
#let band = block(clip: true, radius: 0.5em, pdf.artifact(art(book.frieze.art, width: body-width)))
#let frieze() = context if here().position().y < body-height - body-width * 0.36 { place(bottom, band) }

#let ruled-for-notes = block(width: body-width, height: body-height, align(left + top, {
  eyebrow("Notes", fill: soft)
  for _ in range(int(body-height / 22pt) - 1) { block(spacing: 22pt, line(length: 100%, stroke: 0.5pt + faint)) }
}))

// Go on to a left-hand ("even") or right-hand page. One that is skipped shows `filler`.
#let turn(to, filler: none) = {
  pagebreak(weak: true)
  set page(footer: none, header: if filler != none { place(top + left, dy: book.style.top * 1pt, filler) })
  pagebreak(weak: true, to: to)
}

// As `turn` in a bound book. Loose sheets have no sides, so none is wasted.
#let turn-if-bound(to, ..filler) = if book.is_bound { turn(to, ..filler) } else { pagebreak(weak: true) }
