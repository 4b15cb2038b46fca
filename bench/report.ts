export type Target = { atMost: number } | { atLeast: number };

/** Prints one figure, as in `activation   12.3 ms   met (target: at most 20 ms)`. */
export function report(label: string, value: number, unit: string, target?: Target): void {
  const figure = `${label.padEnd(60)} ${amount(value).padStart(9)} ${unit}`;
  console.log(target ? `${figure.padEnd(82)} ${judge(value, unit, target)}` : figure);
}

/** The middle value, which a pause of the machine does not move. */
export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function judge(value: number, unit: string, target: Target): string {
  const [words, limit, met] =
    'atMost' in target
      ? ['at most', target.atMost, value <= target.atMost]
      : ['at least', target.atLeast, value >= target.atLeast];
  return `${met ? 'met   ' : 'MISSED'} (target: ${words} ${amount(limit)} ${unit})`;
}

function amount(value: number): string {
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en-US', digits);
}
