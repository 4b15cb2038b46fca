/** Games, moves, cell typing and hints. Nothing here searches on the caller's thread. */
import type * as tasks from './tasks';
import type { Core } from '../language/core';
import { Assessor } from './assessor';
import { editsOfMove } from './board-moves';
import { noticeOf, viewOf } from './board-view';
import { GameClock } from './game-clock';
import {
  copyToPlay,
  describeProgress,
  firstEmptySpan,
  freeFileName,
  isInPlay,
  whereToWrite,
  whyNotStart,
} from './games';
import { HintSessions } from './hint-sessions';
import { lensOf, puzzlesWithLens } from './lenses';
import { MoveJournal, type NotedMove } from './move-journal';
import { isRequest } from './requests';
import { explainInWorker, solveForPlayer, whyNoPath } from './solve';
import { caretAt } from './typing/caret';
import { isKey } from './typing/keys';
import { pressKey } from './typing/press';

export type { Assessor } from './assessor';
export type { Topic } from './explanation';
export type { GameClock, Timing } from './game-clock';
export type { HintAction, HintResult, HintSession, HintTurn } from './hint-sessions';
export type { MoveJournal, NotedMove } from './move-journal';
export type { Caret } from './typing/caret';
export type { NamedKey } from './typing/keys';
export type { Keystroke } from './typing/press';

export type PlayCore = Core<typeof tasks>;
export type PlayService = ReturnType<typeof createPlayService>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It would repeat the list.
export function createPlayService(core: PlayCore) {
  return {
    whyNotStart: whyNotStart.bind(null, core),
    whereToWrite,
    copyToPlay,
    firstEmptySpan,
    isInPlay,
    describeProgress,
    freeFileName,

    viewOf,
    noticeOf,
    editsOfMove,
    isRequest,
    assessor: (onNews: () => void) => new Assessor(core, onNews),
    journal: (keep: (moves: readonly NotedMove[]) => void) => new MoveJournal(keep),
    clock: () => new GameClock(),
    caretAt,
    isKey,
    pressKey,

    hints: new HintSessions(core),
    solve: solveForPlayer.bind(null, core),
    whyNoPath: whyNoPath.bind(null, core),
    explain: explainInWorker.bind(null, core),
    puzzlesWithLens,
    lensOf: lensOf.bind(null, core),
  };
}
