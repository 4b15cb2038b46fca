/** What can be done at a place in a document: fixes, Check Solution, Hint, and their buttons. */
import type { Summary } from '../../language/service';
import type { HintTurn } from '../../play/service';
import type { Problem } from '../../text/problem';
import type { Point, TextEdit } from '../../text/write/edits';
import { unlessEdited, type OpenDocument } from '../documents';
import type { Session } from '../session';

export interface Action {
  /** No two actions at one place have the same. */
  readonly title: string;
  readonly fix?: {
    readonly problem?: Pick<Problem, 'span'> & { readonly code: string };
    readonly preferred?: boolean;
    /** Missing if they take a search. */
    readonly edits?: readonly TextEdit[];
  };
  run(): Promise<unknown>;
}

/** The puzzle that an action is for. */
interface Target {
  readonly document: OpenDocument;
  readonly summary: Summary;
}

/** Runs a search that an edit of the document, or the client, cancels. */
type Search = <T>(work: (signal: AbortSignal) => Promise<T>) => Promise<T>;

const NEEDS_OWN_FILE =
  'Nothing was written: this puzzle cannot be played where it stands. Copy it to a .sudoku file of its own.';

export function actionsIn(
  session: Session,
  document: OpenDocument,
  [from, to]: readonly [Point, Point],
  search: Search = (work) => unlessEdited(document, work),
): Action[] {
  const { client, language, setting } = session;
  const { model } = document;
  const summary = model.summaryAt(from.line, from.character);
  if (!summary) return [];
  const fixes = language.fixesIn(model, from, to).map((fix): Action => {
    return { title: fix.title, fix, run: () => client.apply(document, fix.edits) };
  });
  const clueFixes = setting.clueFixesAt(model, from).map((fix): Action => {
    const edits = (): Promise<readonly TextEdit[]> =>
      search((signal) => setting.editsOfClueFix(model, fix, signal));
    const run = async (): Promise<boolean> => client.apply(document, await edits());
    return { title: fix.title, fix: { problem: fix }, run };
  });
  const target = { document, summary };
  return [
    ...fixes,
    ...clueFixes,
    ...checkActions(session, target, search),
    ...hintActions(session, target, search),
  ];
}

function checkActions({ client, language }: Session, target: Target, search: Search): Action[] {
  const { document, summary } = target;
  const { model, answer } = document;
  async function check(): Promise<void> {
    const { result, offers } = await search((signal) =>
      language.checkSolution(model, summary, signal),
    );
    const { message, verdict } = result;
    document.answer = { line: summary.line, message, offers };
    if (language.isFine(verdict)) client.say(message);
    else client.warn(message);
  }
  const offers = answer?.line === summary.line ? (answer.offers ?? []) : [];
  // Start Solving leads to cell typing or a stored game, which only the extension has.
  const buttons = offers
    .filter(({ action }) => action !== 'startSolving')
    .map((offer): Action => {
      async function run(): Promise<void> {
        const place = await search(() => language.takeOffer(model, offer));
        return typeof place === 'string' ? client.say(place) : client.goTo(document, place);
      }
      return { title: offer.title, run };
    });
  return [{ title: 'Check Solution', run: check }, ...buttons];
}

function hintActions(session: Session, target: Target, search: Search): Action[] {
  const { hints } = session.play;
  const { model } = target.document;
  const hint = hints.get(model, target.summary);
  const start = async (): Promise<void> =>
    showTurn(session, target, await search((signal) => hints.ask(model, target.summary, signal)));
  return (
    hint?.buttons.map(({ title, action }) => ({
      title: `Hint: ${title}`,
      run: () => showTurn(session, target, hints.take(model, hint.shown, action)),
    })) ?? [{ title: 'Hint', run: start }]
  );
}

async function showTurn(
  { client, play }: Session,
  { document, summary }: Target,
  turn: HintTurn | undefined,
): Promise<void> {
  document.answer = undefined;
  if (!turn) return;
  const { message, outcome } = turn;
  if (outcome) {
    const { model } = document;
    const way = play.whereToWrite(model, summary, model.puzzleOf(summary), outcome);
    if (!('plan' in way)) return client.warn(NEEDS_OWN_FILE);
    if (!(await client.apply(document, way.plan(model)))) return;
  } else {
    document.answer = { line: summary.line, message };
  }
  client.say(message);
}
