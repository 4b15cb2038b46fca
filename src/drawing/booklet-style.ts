/**
 * A section is one sheet, as high as the paper. The grids' widths fit both A4 and Letter, and a
 * grid shrinks if a long title or many rules need the room, so none is ever split. The page has no
 * margin of its own, where a browser would print the date and the file's address.
 */
export const BOOKLET_STYLE = `
@page { margin: 0 }
* { box-sizing: border-box; margin: 0 }
body { color: #000; font: 10pt/1.3 'Segoe UI', 'Helvetica Neue', Arial, sans-serif }
section {
  display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr); gap: 4mm;
  height: 100vh; padding: 13mm 15mm 11mm; background: #fff; break-inside: avoid;
}
section + section { break-before: page }
header { text-align: center }
h2 { font-size: 13pt; font-weight: 600; letter-spacing: 0.14em; text-transform: uppercase }
p { color: #333; font: italic 9.5pt/1.3 Georgia, 'Times New Roman', serif }
header p { max-width: 165mm; margin: auto; text-wrap: balance }
footer {
  display: flex; justify-content: space-between; gap: 8mm; padding-top: 1.5mm;
  border-top: 0.4pt solid #888; color: #444; font-size: 8pt; overflow-wrap: anywhere;
}
.grids {
  display: grid; contain: size; place-content: start space-evenly;
  grid-template-rows: repeat(var(--rows), auto minmax(0, var(--side)) auto);
  grid-template-columns: repeat(var(--columns), var(--side));
}
.of-1 { --rows: 1; --columns: 1; --side: 176mm; --gap: 30mm; align-content: center; font-size: 14pt }
.of-2 { --rows: 2; --columns: 1; --side: 104mm; font-size: 11pt }
.of-4 { --rows: 2; --columns: 2; --side: 84mm; --gap: 18mm; padding-top: 6mm; justify-content: space-between }
.of-6 { --rows: 3; --columns: 2; --side: 68mm; font-size: 9pt }
.of-12 { --rows: 4; --columns: 3; --side: 49mm }
.answers { font-size: 8pt }
.answers.of-6 { --side: 68mm }
figure { display: grid; grid-row: span 3; grid-template: subgrid / minmax(0, 1fr) }
figure p { padding: 1mm 0 2mm; min-height: var(--gap, 0); font-size: 0.85em }
.of-2 figure p { margin: 0 -36mm; text-align: center; text-wrap: balance }
svg { width: 100%; height: 100% }
figcaption { display: flex; align-self: end; align-items: baseline; gap: 0.6em; padding: 2mm 0.2mm 1mm }
figcaption b { font-size: 1.3em; line-height: 1 }
figcaption span { flex: 1; overflow-wrap: anywhere }
figcaption i { color: #444; font-size: 0.78em; font-style: normal; letter-spacing: 0.1em; text-transform: uppercase }
@media screen {
  body { background: #ddd }
  section { width: 210mm; height: 297mm; margin: 8mm auto; box-shadow: 0 1mm 3mm #0004 }
}
`;
