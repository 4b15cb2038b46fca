import { Disposable, window, workspace, type TextDocument, type WebviewPanel } from 'vscode';
import type { Summary } from '../../language/service';
import type { Move } from '../../model/moves';
import type { Command, Request, Saved, Update } from '../../play/protocol';
import type { Assessor, GameClock, MoveJournal } from '../../play/service';
import { isReadable, type Puzzle } from '../../text/puzzle';
import type { Focus, OpenBoard } from '../host/current-puzzle';
import { ReadOnlyError } from '../host/edit-queue';
import { fileNameOf } from '../host/files';
import { Turns } from '../host/turns';
import type { Services } from '../services';
import { runCommand } from './commands';
import { BoardMemory } from './memory';
import { loadPage } from './page';
import { clearStaleDot, isReadOnly } from './workbench';

/** The time is stored this often, and with every move. A reload loses what has passed since. */
const UNKEPT_SECONDS = 3;

/**
 * The host's side of one board. Requests and redraws run one at a time, in order. So a view that
 * shows a move also marks that move as handled, and nothing overtakes a move.
 */
export class Board implements OpenBoard {
  /** Which of the file's puzzles is shown. Unknown until the board, or whoever opened it, says. */
  private index?: number;
  private settled = 0;
  private isReadOnly = false;
  private isEditing = false;
  private isOpen = true;
  private isRedrawQueued = false;
  private readonly journal: MoveJournal;
  private readonly turns = new Turns();
  /** The moves and commands that have not ended, in order. */
  private readonly unserved = new Map<Request, Promise<void>>();
  private readonly assessor: Assessor;
  private readonly clock: GameClock;
  private keptSeconds = 0;

  constructor(
    private readonly services: Services,
    private readonly memory: BoardMemory,
    readonly document: TextDocument,
    readonly panel: WebviewPanel,
  ) {
    this.assessor = services.play.assessor(() => this.redraw());
    this.clock = services.play.clock();
    this.journal = services.play.journal((moves) => void memory.remember(document.uri, { moves }));
    const follow = (changed: TextDocument): void => {
      if (changed === document) this.redraw();
    };
    const subscriptions = Disposable.from(
      this.assessor,
      panel.webview.onDidReceiveMessage((message) => this.receive(message)),
      panel.onDidChangeViewState(() => this.keepTime()),
      services.documents.onDidChange(follow),
      services.play.hints.onDidChange(() => this.redraw()),
      workspace.onDidChangeTextDocument(({ document: changed, reason }) => {
        if (changed === document && reason) this.journal.clear();
      }),
      // A change of language reopens the document, which is then read afresh.
      workspace.onDidOpenTextDocument(follow),
      services.current.addBoard(panel, this),
    );
    panel.onDidDispose(() => {
      this.isOpen = false;
      this.journal.clear();
      this.keepTime();
      subscriptions.dispose();
    });
    loadPage(panel.webview, services.context.extensionUri);
  }

  turnTo(index: number): void {
    void this.takeTurn(() => void (this.index = index));
    this.redraw();
  }

  private receive(message: unknown): void {
    if (!this.services.play.isRequest(message))
      return this.report(new Error('The board sent a message that is not understood.'));
    // A search for a hint holds up the other requests, but must not stop the clock.
    if (message.type === 'tick') return this.tick();
    // Nor may a reload lose what is still waiting.
    if (message.type === 'remember')
      void this.memory.remember(this.document.uri, { saved: message.saved });
    if (!('id' in message)) return void this.takeTurn(() => this.serve(message));
    const meets = this.unserved.size > 0 ? 'queue' : this.puzzle()?.position;
    this.journal.expect(meets, 'move' in message ? message.move : undefined);
    const served = this.takeTurn(() =>
      this.serve(message).finally(() => this.unserved.delete(message)),
    );
    this.unserved.set(message, served);
  }

  private tick(): void {
    if (!this.panel.visible || !this.clock.tick()) return;
    const { seconds } = this.clock.timing;
    this.post({ type: 'time', seconds });
    if (seconds % UNKEPT_SECONDS === 0) this.keepTime();
  }

  /** Of two boards on one file, the one that has stood still must not set the other's time back. */
  private keepTime(): void {
    const { timing } = this.clock;
    if (timing.seconds !== this.keptSeconds)
      void this.memory.remember(this.document.uri, { timing });
    this.keptSeconds = timing.seconds;
  }

  private redraw(): void {
    if (this.isRedrawQueued) return;
    this.isRedrawQueued = true;
    void this.takeTurn(() => {
      this.isRedrawQueued = false;
      return this.draw();
    });
  }

  private takeTurn(task: () => void | Promise<void>): Promise<void> {
    return this.turns.take(task).catch((error: unknown) => this.report(error));
  }

  private report(error: unknown): void {
    const text = error instanceof Error ? error.message : String(error);
    if (this.isOpen) this.post({ type: 'notice', notice: { tone: 'error', text } });
    else void window.showWarningMessage(text);
  }

  private async serve(request: Request): Promise<void> {
    switch (request.type) {
      case 'ready':
        await this.restore(request.saved);
        this.isReadOnly = await isReadOnly(this.document.uri);
        await this.prepare();
        return this.draw();
      case 'remember':
        if (this.isEditing === !!request.saved.isEditing) return;
        this.isEditing = !this.isEditing;
        if (this.isEditing) await this.run('dismissHint');
        return this.draw();
      case 'move':
        this.settled = request.id;
        return this.write(request.move).finally(() => this.draw());
      case 'command':
        this.settled = request.id;
        return this.run(request.command).finally(() => this.draw(request.command));
    }
  }

  /** A page that was only hidden keeps its own state. After a window reload, our copy is newer. */
  private async restore(own: Saved | undefined): Promise<void> {
    const {
      saved: kept,
      moves = [],
      timing,
      isFirst,
    } = await this.memory.recall(this.document.uri);
    this.clock.resume(timing);
    this.keptSeconds = this.clock.timing.seconds;
    // The file that remembers these could have been damaged.
    const { isRequest } = this.services.play;
    const saved = own && isFirst && isRequest({ type: 'remember', saved: kept }) ? kept : own;
    if (saved && saved !== own) this.post({ type: 'restore', saved });
    this.index ??= (saved?.number ?? 1) - 1;
    this.isEditing = !!saved?.isEditing;
    await this.services.documents.read(this.document);
    if (isFirst) await clearStaleDot(this.document, this.panel);
    for (const noted of isFirst ? moves : [])
      if (this.journal.isLost(noted, this.puzzle()?.position)) await this.write(noted.move);
  }

  private async prepare(): Promise<void> {
    await this.services.documents.read(this.document);
    const puzzle = this.puzzle();
    if (puzzle && isReadable(puzzle) && !puzzle.stateText)
      await this.assessor.prepare(puzzle.position);
  }

  private async write(move: Move): Promise<void> {
    const index = this.index ?? 0;
    const { edits, play } = this.services;
    try {
      await this.journal.make(this.puzzle()?.position, move, () =>
        edits.apply(this.document, (model) => play.editsOfMove(model, index, move)),
      );
    } catch (error) {
      // The next view says so, and offers a copy.
      if (error instanceof ReadOnlyError) this.isReadOnly = true;
      else throw error;
    }
  }

  private async run(command: Command): Promise<void> {
    if (command === 'previous' || command === 'next') {
      this.index = (this.index ?? 0) + (command === 'next' ? 1 : -1);
      return;
    }
    if (command === 'toggleTimer') return this.memory.toggleTimer();
    if (command === 'restart') {
      await this.write({ kind: 'restart' });
      return this.clock.restart();
    }
    const { services, document, panel } = this;
    const notice = await runCommand(command, services, {
      document,
      panel,
      summary: this.summary(),
    });
    if (notice) this.post({ type: 'notice', notice });
  }

  private async draw(cause?: Command): Promise<void> {
    if (this.index === undefined || !this.isOpen) return;
    const model = await this.services.documents.read(this.document);
    this.index = Math.max(0, Math.min(this.index, model.summaries.length - 1));
    const name = fileNameOf(this.document.uri);
    // A document that has taken a change is not read-only any more.
    this.isReadOnly &&= !this.document.isDirty;
    const view = this.services.play.viewOf(model, this.index, {
      name,
      isReadOnly: this.isReadOnly,
    });
    const session = this.services.play.hints.get(model, this.summary());
    const hint = session && {
      ...session.shown,
      page: session.page,
      lastPage: session.hint.pages.length - 1,
    };
    const assessment = view.position && this.assessor.of(view.position, this.isEditing);
    const { isTimerHidden } = this.memory;
    const shown = { ...this.clock.follow(view, this.isEditing), hint, assessment, isTimerHidden };
    this.keepTime();
    this.post({ type: 'view', view: shown, settled: this.settled, cause });
  }

  private post(update: Update): void {
    if (this.isOpen) void this.panel.webview.postMessage(update);
  }

  private summary(): Summary | undefined {
    return this.services.documents.get(this.document).summaries.at(this.index ?? 0);
  }

  private puzzle(): Puzzle | undefined {
    const summary = this.summary();
    return summary && this.services.documents.get(this.document).puzzleOf(summary);
  }

  async movesWritten(): Promise<void> {
    for (const [{ type }, served] of [...this.unserved]) {
      // It may be this very command that asks, and the moves behind it wait for its end.
      if (type === 'command') return;
      await served;
    }
  }

  place(): Focus {
    const { line, start } = this.puzzle()?.givensText.rows[0] ?? { line: 0, start: 0 };
    return {
      document: this.document,
      line,
      character: start,
      isEditing: this.isEditing,
      showVerdict: (puzzle, result, offers) =>
        this.post({
          type: 'notice',
          about: isReadable(puzzle) ? puzzle.position : undefined,
          notice: this.clock.told(this.services.play.noticeOf(result, offers)),
        }),
    };
  }
}
