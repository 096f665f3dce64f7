import { randomUUID } from "node:crypto";
import { emailOf, personOf } from "../account/people.ts";
import { requireConnection, requireSession, type Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { discardPending, forkThread } from "../offline/resolve.ts";
import { uploadInBackground } from "../offline/upload.ts";
import { CheckoutSync } from "../sync/checkout-sync.ts";
import { changeThread, openThread, requireOwner } from "../thread/access.ts";
import { changeAudience } from "../thread/audience.ts";
import { createChild } from "../thread/children.ts";
import { parseReference } from "../thread/ids.ts";
import type { Oddity, PostEvent, ThreadEvent } from "../thread/events.ts";
import type { ThreadState } from "../thread/state.ts";
import { endTurn } from "../thread/turns.ts";
import { replay } from "../watch/replay.ts";
import { itemIdOf } from "../watch/item.ts";
import { attach, createWorktree, detach } from "../worktree/attachments.ts";
import { localWorktrees } from "../worktree/checkouts.ts";
import { inspectCheckout } from "../worktree/git.ts";
import { attachedReference } from "../worktree/store.ts";
import type { Teammate } from "./api.ts";
import { placeComment, unknownId, type NewComment } from "./comments.ts";
import { createPoster, type Poster } from "./posts.ts";

const message = (sessionUpdate: string, text: string) => ({
  sessionUpdate,
  content: [{ type: "text", text }],
});

/** The app on the computer that `currentContext` describes. */
export function createTeammate(currentContext: () => Context): Teammate {
  function open(reference: string) {
    const current = currentContext();
    // The app lists every thread that its user may see, so any ID will do.
    const context: Context = {
      ...current,
      settings: { ...current.settings, foreignIds: "always" },
    };
    requireSession(context);
    requireConnection(context);
    uploadInBackground(context);
    return { context, thread: openThread(context, reference) };
  }

  function change(reference: string, act: (poster: Poster, state: ThreadState) => ThreadEvent[]) {
    const { context, thread } = open(reference);
    return changeThread(context, thread, (state) => ({
      state,
      events: act(createPoster(state, context.user), state),
    })).events;
  }

  /** Commits events of which the last is a post, and returns the ID of that post's item. */
  const write = (reference: string, act: (poster: Poster) => [...ThreadEvent[], PostEvent]) =>
    itemIdOf(change(reference, act).at(-1) as PostEvent);

  function revise(reference: string, event: ThreadEvent & { id: string }): void {
    const { items, comments } = replay(open(reference).thread.ledger);
    const found = [...items, ...comments].find(({ id }) => id === event.id);
    if (!found) throw unknownId(event.id);
    if (event.type === "edit" && "kind" in found && found.kind === "tool_call") {
      throw new CommandError("invalid_reference", `${event.id} is a tool call, which has no text`);
    }
    change(reference, () => [event]);
  }

  function deliverComment(reference: string, given: NewComment, oddity?: Oddity): string {
    const { context, thread } = open(reference);
    const id = `comment_${randomUUID().slice(0, 8)}`;
    const place = placeComment(id, given, { ...replay(thread.ledger), state: thread.state });
    change(reference, (poster) => {
      const carrier = poster.post({ sessionUpdate: "user_message" });
      const delivery = { delivered_with: itemIdOf(carrier), routed_to: null };
      const authors = { author: personOf(context.user), co_authors: [], agent: false };
      const body = { created_at: carrier.at, text: given.text };
      const comment = { id, ...place, ...delivery, ...authors, ...body };
      return [carrier, { type: "comment", comment, oddity }];
    });
    return id;
  }

  return {
    send: (thread, text) =>
      write(thread, (poster) => [
        ...poster.takeTurn(),
        poster.postInTurn(message("user_message", text)),
      ]),

    reply: (thread, text, { open = false } = {}) =>
      write(thread, (poster) => [poster.postInTurn(message("agent_message", text), open)]),

    toolCall(thread, { open: isOpen = false, toolCallId = randomUUID(), ...fields }) {
      const status = isOpen ? "in_progress" : "completed";
      const update = { status, ...fields, toolCallId, sessionUpdate: "tool_call_update" };
      const id = write(thread, (poster) => [poster.postInTurn(update)]);
      const { items } = replay(open(thread).thread.ledger);
      return items.filter(({ content }) => content.toolCallId === toolCallId).at(-1)?.id ?? id;
    },

    finish: (thread) => void change(thread, (poster) => poster.finish()),

    stop: (thread) =>
      void change(thread, (_, state) => endTurn(state, currentContext().settings.stopStatus)),

    comment: (thread, given) => deliverComment(thread, given),

    addOddity(thread, oddity) {
      if (oddity === "malformed-comment") return deliverComment(thread, { text: oddity }, oddity);
      const update = oddity.endsWith("tool-call")
        ? { sessionUpdate: "tool_call_update", toolCallId: randomUUID(), status: "completed" }
        : message("user_message", oddity);
      return write(thread, (poster) => [{ ...poster.post(update), oddity }]);
    },

    edit: (thread, id, text) => revise(thread, { type: "edit", id, text }),

    remove: (thread, id) => revise(thread, { type: "removal", id }),

    attachWorktree(reference, path) {
      const { context, thread } = open(reference);
      const { directory } = inspectCheckout(path);
      const known = localWorktrees(context).read() ?? [];
      const worktree =
        known.find(({ origin }) => origin === directory) ?? createWorktree(context, directory);
      new CheckoutSync(context, { ...worktree, directory }).exchange();
      const attached = attachedReference(worktree.id);
      const isAttached = thread.state.worktrees.some(({ reference }) => reference === attached);
      return isAttached ? attached : attach(context, thread, worktree);
    },

    detachWorktree(reference, worktree) {
      const { context, thread } = open(reference);
      detach(context, thread, worktree);
    },

    createChild(reference, name) {
      const { context, thread } = open(reference);
      const child = { identity: randomUUID(), name, kind: "subthread", worktrees: "none" } as const;
      return createChild(context, thread, child).reference;
    },

    removeChild: (thread, child) =>
      void change(thread, (_, state) => {
        const key = parseReference(child)?.key ?? "";
        if (!state.children.includes(key)) {
          throw new CommandError("invalid_reference", `the thread has no child ${child}`);
        }
        state.children = state.children.filter((other) => other !== key);
        return [];
      }),

    forkAndRestore(reference) {
      const { context, thread } = open(reference);
      const fork = forkThread(context, thread);
      discardPending(context, thread);
      return fork.thread_id;
    },

    discardChanges(reference) {
      const { context, thread } = open(reference);
      discardPending(context, thread);
    },

    setAudience: (thread, visibility) =>
      void change(thread, (_, state) => {
        requireOwner(currentContext(), state);
        changeAudience(currentContext(), state, visibility);
        return [];
      }),

    revoke: (thread, user) =>
      void change(thread, (_, state) => {
        requireOwner(currentContext(), state);
        if (user === state.owner) throw new CommandError("failed", "the owner always has access");
        state.members = state.members.filter((email) => email !== emailOf(user));
        state.revoked.push(emailOf(user));
        return [];
      }),
  };
}
