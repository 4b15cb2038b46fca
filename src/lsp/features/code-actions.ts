import { isDeepStrictEqual } from 'node:util';
import * as lsp from 'vscode-languageserver';
import { UnwritableError } from '../../text/write/unwritable';
import { unlessEdited, type OpenDocument } from '../documents';
import type { Feature } from '../session';
import { actionsIn, type Action } from './actions';

/** The one command. It finds its action again, so nothing is kept for actions that nobody takes. */
const RUN = 'sudoku.runCodeAction';
const CHANGED = 'The text changed in the meantime, so nothing was done. Ask again.';

/** Where an action was offered, and which one it is. */
interface Choice {
  readonly uri: string;
  readonly version: number;
  readonly range: lsp.Range;
  readonly title: string;
}

export const codeActions: Feature = (session) => {
  const { connection, client, documents, language } = session;
  const takesLiterals = client.can.textDocument?.codeAction?.codeActionLiteralSupport;

  function toCodeAction(
    document: OpenDocument,
    { range, context }: lsp.CodeActionParams,
    { title, fix }: Action,
  ): lsp.CodeAction | lsp.Command {
    const choice: Choice = { uri: document.uri, version: document.version, range, title };
    const command = { title, command: RUN, arguments: [choice] };
    if (!takesLiterals) return command;
    if (!fix) return { title, command };
    const { problem, preferred, edits } = fix;
    const isMended = ({ code, range: at }: lsp.Diagnostic): boolean =>
      code === problem?.code &&
      isDeepStrictEqual(at, problem && document.text.rangeOf(problem.span));
    return {
      title,
      kind: lsp.CodeActionKind.QuickFix,
      diagnostics: context.diagnostics.filter(isMended),
      isPreferred: preferred,
      ...(edits ? { edit: client.editOf(document, edits) } : { command }),
    };
  }

  connection.onCodeAction(async (params) => {
    const { textDocument, range, context } = params;
    const document = documents.get(textDocument);
    if (!document) return null;
    const to = await documents.readTo(document, range.end);
    const isWanted = ({ fix }: Action): boolean =>
      !context.only || (fix !== undefined && context.only.includes(lsp.CodeActionKind.QuickFix));
    return actionsIn(session, document, [document.text.pointAt(range.start), to])
      .filter(isWanted)
      .map((action) => toCodeAction(document, params, action));
  });

  async function run(choice: Choice, token: lsp.CancellationToken): Promise<unknown> {
    const document = documents.get(choice);
    if (document?.version !== choice.version) return client.say(CHANGED);
    const search = <T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> =>
      unlessEdited(document, work, token);
    await search(() => language.documents.read(document.model));
    const { start, end } = choice.range;
    const { text } = document;
    const actions = actionsIn(session, document, [text.pointAt(start), text.pointAt(end)], search);
    const action = actions.find(({ title }) => title === choice.title);
    return action ? action.run() : client.say(CHANGED);
  }

  connection.onExecuteCommand(async ({ command, arguments: [choice] = [] }, token) => {
    if (command !== RUN || !choice)
      throw new lsp.ResponseError(lsp.ErrorCodes.InvalidParams, 'Choose a code action instead.');
    await run(choice as Choice, token).catch((error: unknown) => {
      if (error instanceof UnwritableError) return client.warn(error.message);
      // Clients hide this error, and here the user is waiting for an answer.
      if (error instanceof lsp.ResponseError && error.code === lsp.LSPErrorCodes.ContentModified)
        return client.say(CHANGED);
      throw error;
    });
  });

  return { codeActionProvider: true, executeCommandProvider: { commands: [RUN] } };
};
