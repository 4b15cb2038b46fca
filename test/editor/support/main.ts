// The editor loads this file into its extension host and calls `run`.
import { writeFileSync } from 'node:fs';
import { runMocha } from '../../../scripts/mocha';

export async function run() {
  const tally = await runMocha(JSON.parse(process.env.SUDOKU_TEST_RUN!));
  writeFileSync(process.env.SUDOKU_TALLY_FILE!, JSON.stringify(tally));
}
