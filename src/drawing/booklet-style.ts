import { inMillimetres as mm, type Page } from './page';
import { GAP, POINTS } from './sheets';
import { LINE_HEIGHT } from './type-size';

/**
 * A section is one sheet, as high as the paper. A grid shrinks if words take more room than was
 * reckoned, so none is ever split. The paper has no margin of its own, where a browser would print
 * the date and the file's address.
 */
export function bookletStyle({ width, height, isExact, margin, gutter }: Page): string {
  return `
@page { margin: 0; size: ${isExact ? `${mm(width)} ${mm(height)}` : 'auto'} }
* { box-sizing: border-box; margin: 0 }
body {
  color: #000; font: 10pt/${LINE_HEIGHT} 'Segoe UI', 'Helvetica Neue', Arial, sans-serif;
  overflow-wrap: anywhere;
}
section {
  display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr); gap: ${mm(GAP)};
  height: 100vh; padding: ${mm(margin)}; background: #fff; break-inside: avoid;
}
section + section { break-before: page }
section:nth-child(odd) { padding-left: ${mm(margin + gutter)} }
section:nth-child(even) { padding-right: ${mm(margin + gutter)} }
section:nth-child(even) footer { flex-direction: ${gutter > 0 ? 'row-reverse' : 'row'} }
h2 {
  font-size: ${POINTS.heading}pt; font-weight: 600; letter-spacing: 0.14em;
  text-align: center; text-transform: uppercase;
}
p { font: italic ${POINTS.head}pt/${LINE_HEIGHT} Georgia, 'Times New Roman', serif }
h2 + p { padding-top: ${mm(GAP / 2)} }
p:not(:only-child) { padding-left: 1em; text-indent: -1em }
p:only-child { text-align: center; text-wrap: balance }
footer {
  display: flex; grid-row: 3; justify-content: space-between; gap: ${mm(GAP)}; padding-top: 1.5mm;
  border-top: 0.4pt solid; font-size: ${POINTS.foot}pt;
}
footer span + span, figcaption b, figcaption i { flex: none }
.grids {
  display: grid; contain: size; column-gap: ${mm(2 * GAP)};
  grid-template-rows: repeat(var(--rows), auto minmax(0, var(--side)) minmax(min-content, 1fr));
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr)); align-content: start;
}
figure { display: grid; grid-row: span 3; grid-template: subgrid / minmax(0, 1fr) }
figcaption, svg { width: var(--side); margin: 0 auto }
svg { height: 100%; overflow: visible }
figure div { padding-top: 1mm }
figure p { font-size: ${POINTS.under}pt }
figcaption { display: flex; align-self: end; align-items: baseline; gap: 0.6em; padding: 0 0.2mm 1mm }
figcaption b { font-size: 1.3em; line-height: 1 }
figcaption span { flex: 1 }
figcaption i { font-size: 0.78em; font-style: normal; letter-spacing: 0.1em; text-transform: uppercase }
@media screen {
  body { background: #ddd }
  section { width: ${mm(width)}; height: ${mm(height)}; margin: 8mm auto; box-shadow: 0 1mm 3mm #0004 }
}
`;
}
