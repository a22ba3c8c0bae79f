// The look of every PDF. `data` holds plain strings, which Typst never reads as markup.
#let data = json("data.json")
#let ink = rgb("#1d2127")
#let muted = rgb("#555e6b")
#let accent = rgb("#8f5400")
#let rule = 0.5pt + rgb("#c9c3b2")
#let body-font = ("IBM Plex Sans", "Noto Sans CJK JP")
#let display-font = ("Barlow", ..body-font)

#let display(size, body, ..style) = text(font: display-font, stretch: 75%, weight: 600, size: size, ..style, body)

#let document-frame(body) = {
  set document(title: data.title, date: none)
  set text(font: body-font, size: 8.5pt, fill: ink)
  set page(paper: data.paper, margin: (x: 14mm, top: 14mm, bottom: 17mm), footer: context {
    set text(size: 7pt, fill: muted)
    grid(columns: (1fr, auto), gutter: 4mm, data.title, [Musterbook, an unofficial fan tool · #counter(page).display("1 of 1", both: true)])
  })
  // A word too long for its cell may break anywhere, so that it cannot run over the next one.
  show regex("\S{28,}"): long => long.text.clusters().map(box).join()
  body
}

#let caption(title) = display(11pt, fill: accent, tracking: 0.06em, upper(title))

// A titled table whose headings repeat on every page that it reaches.
#let listing(title, columns, headings, rows, align: left) = if rows.len() > 0 {
  block(above: 5mm, table(
    columns: columns,
    align: align,
    inset: (x: 3pt, y: 3.4pt),
    stroke: (_, y) => (bottom: if y == 0 { 0.9pt + ink } else { rule }),
    table.header(caption(title), ..headings.map(heading => table.cell(std.align(bottom, text(size: 7pt, fill: muted, heading))))),
    ..rows.flatten(),
  ))
}

#let boxes(filled, count) = par(leading: 2pt, range(count).map(place => box(
  width: 3.6mm, height: 3.6mm, radius: 1pt, stroke: 0.7pt + ink, fill: if place < filled { muted },
)).join(h(2pt, weak: true)))

#let passage(title, body) = {
  block(above: 5mm, below: 2mm, sticky: true, width: 100%, inset: 3pt, stroke: (bottom: 0.9pt + ink), caption(title))
  pad(x: 3pt, body)
}
