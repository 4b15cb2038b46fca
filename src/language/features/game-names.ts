const MAX_LENGTH = 60;
/** Windows takes these for devices, whatever ending follows. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A file name for a game, after its title, that every system accepts and that is not yet taken. */
export function freeFileName(title: string, taken: readonly string[]): string {
  const words = title.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*/gu) ?? [];
  const plain = [...words.join(' ')].slice(0, MAX_LENGTH).join('').trimEnd();
  const stem = plain === '' || RESERVED.test(plain) ? 'Game' : plain;
  const used = new Set(taken.map(folded));
  for (let number = 1; ; number++) {
    const name = number === 1 ? `${stem}.sudoku` : `${stem} (${number}).sudoku`;
    if (!used.has(folded(name))) return name;
  }
}

/** Some file systems tell neither letter case nor two spellings of an accent apart. */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}
