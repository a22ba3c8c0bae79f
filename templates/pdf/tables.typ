#import "layout.typ": *
#show: document-frame
#set text(size: if data.alone { 8.5pt } else { 7pt })
#set columns(gutter: gap)

// A short table is kept in one piece. A long one runs on, with its title and headings again.
#let shown(it) = block(above: 3mm, breakable: it.rows.len() > 20 or it.wide and it.rows.len() > 8, {
  let count = it.headings.len()
  let widths = it.widths.zip(it.wraps).map(((width, wraps)) => if wraps { calc.sqrt(width) * 1fr } else { auto })
  if not it.wraps.contains(true) { widths = it.widths.map(width => (width + 3) * 1fr) }
  table(
    columns: widths,
    inset: (x: if it.wide { 4.5pt } else { 2.5pt }, y: if data.columns > 3 { 1.8pt } else { 2.2pt }),
    stroke: (_, y) => (bottom: if y == 0 { 0.9pt + accent } else { rule }),
    table.header(
      table.cell(colspan: count, display(9.5pt, fill: accent, tracking: 0.05em, upper(it.title))),
      ..it.headings.map(heading => table.cell(align: bottom, aside(heading))),
    ),
    ..it.rows.join(default: ()).map(((words, house)) => table.cell(
      breakable: false, if house { text(fill: accent, weight: 600, words + "†") } else { words },
    )),
  )
  if it.note != "" { block(above: 1.5mm, inset: (x: 2.5pt), aside(it.note)) }
})

#for (name, tables) in data.parts {
  let (narrow, wide) = (tables.filter(it => not it.wide), tables.filter(it => it.wide))
  let banner = display(15pt, name)
  if data.alone { page(flipped: wide.len() > 0, shown(tables.first())) } else {
    if narrow.len() > 0 or wide.len() == 0 { page(flipped: true, columns: data.columns, banner + narrow.map(shown).join()) }
    if wide.len() > 0 { page(flipped: true, banner + wide.map(shown).join()) }
  }
}
