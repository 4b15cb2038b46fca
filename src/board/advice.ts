import { countBits } from '../model/bits';
import { nameOfClue } from '../model/clues';
import type { Position } from '../model/position';
import { countOf, listOf } from '../model/words';
import type { Assessment } from '../play/protocol';

/** What the marks and the faded clues mean to a setter. It grows as the searches end. */
export function adviceOf(assessment: Assessment, position: Position): string[] {
  const { isUnique, candidates } = assessment;
  if (isUnique) return describeRedundant(assessment, position);
  if (!candidates) return [];
  if (candidates.isSearching) return ['Marking the digits that some solution has…'];
  const open = candidates.found.filter((set) => countBits(set) > 1).length;
  return candidates.undecided.some(Boolean)
    ? ['Some solution has each plain mark. The time ran out for the underlined ones.']
    : [`${countOf(open, 'cell is', 'cells are')} still open. Some solution has each mark.`];
}

function describeRedundant(
  { redundant, redundantRules }: Assessment,
  { rules }: Position,
): string[] {
  if (!redundantRules) return [];
  const { found, undecided } = redundantRules;
  const sums = found.filter(({ rest }) => rest).length;
  const drawn = found.filter(({ clue, rest }) => !rest && clue.cells.length > 0).length;
  const kinds = [
    ...counted(redundant?.length ?? 0, 'faded given'),
    ...counted(sums, 'faded sum'),
    ...counted(drawn, 'rule line'),
    ...found.flatMap(({ clue }) => (clue.cells.length > 0 ? [] : nameOfClue(clue, rules.shape))),
  ];
  const total = (redundant?.length ?? 0) + found.length;
  const isComplete = redundant && undecided === 0;
  const rest = isComplete ? [] : ['The time ran out before all clues were tried.'];
  if (total === 0) return isComplete ? ['No clue is redundant.'] : rest;
  return [`${total > 1 ? 'Any one of these' : 'This'} could go: ${listOf(kinds)}.`, ...rest];
}

function counted(count: number, noun: string): string[] {
  return count > 0 ? [countOf(count, noun)] : [];
}
