/** A page of a hint as a notification. */
import { window, type MessageItem } from 'vscode';
import type { HintAction, HintSession } from '../../play/service';

type Button = HintAction | 'steps';

/** A notification is cut off at 1,000 characters, and hard to read well before that. */
const MAX_SHOWN = 600;
/**
 * Apply appears where Next just was, so it ignores clicks this soon: they may be a double click.
 */
const DOUBLE_CLICK_MILLISECONDS = 500;
/** VS Code hides a fourth notification within 800 ms, buttons and all, so we space them out. */
const QUIET_MILLISECONDS = 1000;
const SHOW_STEPS = 'Show Steps';

/** Resolves to what the player chose, if anything. */
export async function showPage(
  session: HintSession,
  message: string,
  firstShownAt?: number,
): Promise<Button | undefined> {
  const { shown, hint, page, isLastPage } = session;
  const isLong = shown.text.length > MAX_SHOWN && hint.steps.length > 0;
  const buttons: (MessageItem & { action: Button })[] = [...session.buttons];
  if (isLong || (page > 0 && hint.pages.length > 2))
    buttons.splice(-1, 0, { title: SHOW_STEPS, action: 'steps' });
  const words = isLong ? `${shown.heading}. Press ${SHOW_STEPS} for the reasoning.` : message;
  await waitForRoom();
  const shownAt = firstShownAt ?? Date.now();
  const action = (await window.showInformationMessage(words, ...buttons))?.action;
  const isUnread = Date.now() - shownAt < DOUBLE_CLICK_MILLISECONDS;
  return action === 'next' && isLastPage && isUnread ? showPage(session, message, shownAt) : action;
}

/** When the latest three messages were shown. */
const shownTimes = [0, 0, 0];

async function waitForRoom(): Promise<void> {
  const time = Math.max(Date.now(), (shownTimes.shift() ?? 0) + QUIET_MILLISECONDS);
  shownTimes.push(time);
  await new Promise((resolve) => setTimeout(resolve, time - Date.now()));
}
