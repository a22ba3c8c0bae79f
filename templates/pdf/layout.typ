// The look of every PDF. `data` holds plain strings, which Typst never reads as markup.
#let data = json("data.json")
#let ink = rgb("#1d2127")
#let muted = rgb("#555e6b")
#let accent = rgb("#8f5400")
#let tint = rgb("#f8f4e9")
#let rule = 0.5pt + rgb("#d3cdbc")
#let body-font = ("IBM Plex Sans", "Noto Sans CJK JP")
#let display-font = ("Barlow", ..body-font)
#let gap = 5mm

#let display(size, body, ..style) = text(font: display-font, stretch: 75%, weight: 600, size: size, ..style, body)
#let aside(body) = text(size: 7pt, fill: muted, body)
#let caption(title) = display(11pt, fill: accent, tracking: 0.06em, upper(title))

#let document-frame(body) = {
  set document(title: data.title, date: none)
  set text(font: body-font, size: 8.5pt, fill: ink)
  set par(leading: 0.55em)
  set page(
    paper: data.paper,
    margin: (x: 13mm, top: 13mm, bottom: 16mm),
    footer: context aside(grid(
      columns: (1fr, auto),
      gutter: gap,
      data.title, [Musterbook, an unofficial fan tool · #counter(page).display("1 / 1", both: true)],
    )),
  )
  // A word too long for its cell may break anywhere, so that it cannot run over the next one.
  show regex("[^\s/\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]{20,}"): long => long.text.clusters().map(box).join()
  body
}

// A titled table whose headings repeat on every page that it reaches.
#let listing(title, columns, headings, rows, align: left, split-rows: false) = if rows.len() > 0 {
  block(above: 4mm, table(
    columns: columns,
    align: align,
    inset: (x: 3pt, y: 3.1pt),
    stroke: (_, y) => (bottom: if y == 0 { 0.9pt + accent } else { rule }),
    table.header(caption(title), ..headings.map(heading => std.align(bottom, aside(heading)))),
    ..rows.flatten().map(cell => table.cell(breakable: split-rows, cell)),
  ))
}

#let passage(title, body) = block(above: 4mm, table(
  columns: 1fr,
  inset: (_, y) => (x: 3pt, top: if y == 0 { 3.1pt } else { 5pt }, bottom: 3.1pt),
  stroke: (_, y) => (bottom: if y == 0 { 0.9pt + accent }),
  table.header(caption(title)),
  body,
))

// A row of figures, each given as its label, its value and a line below it.
#let tiles(size, figures) = grid(
  columns: (1fr,) * figures.len(),
  gutter: 1.6mm,
  ..figures.map(((label, value, below)) => block(
    width: 100%, inset: (y: 2mm), radius: 3pt, stroke: rule, fill: tint,
    align(center, stack(spacing: 1.6mm, text(fill: muted, label), display(size, value), aside(below))),
  )),
)

// Boxes to tick with a pencil, in fives.
#let boxes(filled, count, size: 3.2mm) = par(leading: 2pt, range(count).map(place => {
  box(width: size, height: size, radius: 1pt, stroke: 0.6pt + ink, fill: if place < filled { muted })
  h(if calc.rem(place, 5) == 4 { 4.5pt } else { 1.8pt }, weak: true)
  sym.zws
}).join())
