import { dirname } from "node:path";
import { execa } from "execa";
import { findGit } from "../files/git/run.ts";
import { acceptance, word, yesIf, type Answer } from "./answers.ts";
import { statusOnceEnded } from "./thread-questions.ts";
import { IDLE, message, type Question, type Trial } from "./trial.ts";

/** A unique text, by which to find one item among those of other questions. */
const newText = () => `Made-up ${crypto.randomUUID()}`;

const IMAGE = {
  type: "image",
  mimeType: "image/gif",
  data: "R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==",
};

/** A running turn, whose first message has reached a watch. */
async function watchMessage(trial: Trial) {
  const [sender, watch, text] = [await trial.turn(), await trial.watch(), newText()];
  await sender.send(message(text));
  await watch.until(() => watch.find(text));
  return { sender, watch, text };
}

/**
 * Sends an update that contains a unique text, and resolves to the kind of item that a watch shows
 * for it.
 */
async function shownAs(trial: Trial, updateOf: (text: string) => object) {
  const [sender, watch, text] = [await trial.turn(), await trial.watch(), newText()];
  const answer = await acceptance(sender.send(updateOf(text)));
  if (answer !== "accepted") return answer;
  await watch.catchUp(sender);
  const item = watch.find(text);
  if (!item) return "absent";
  return word("original_kind" in item ? item.original_kind : item.kind);
}

async function afterOwnerDeath(trial: Trial): Promise<Answer> {
  const sender = await trial.turn();
  // Any process will do as the owner. This one waits for its input to end.
  const { path } = await findGit();
  const owner = execa(path, ["stripspace"], { cwd: dirname(path), reject: false });
  trial.track(owner);
  const watch = await trial
    .watch({ producer: sender.producer, ownerPid: owner.pid })
    .finally(() => owner.stdin.end());
  await owner;
  await watch.stop();
  return statusOnceEnded(trial, sender);
}

export const WATCHING: Question[] = [
  {
    id: "watchMessage",
    text: "The item for a message",
    expected: "agent_message",
    ask: (trial) => shownAs(trial, message),
  },
  {
    id: "ownItems",
    text: "A producer's watch hides its own items",
    expected: "yes",
    async ask(trial) {
      const [sender, text] = [trial.sender(), newText()];
      const watch = await trial.watch({ producer: sender.producer });
      await sender.send(message(text));
      await watch.catchUp(trial.sender());
      return yesIf(!watch.find(text));
    },
  },
  {
    id: "watchTakeover",
    text: "It tells of a takeover",
    expected: "yes",
    async ask(trial) {
      const { producer } = await trial.turn();
      const watch = await trial.watch({ producer });
      await watch.catchUp(await trial.turn());
      const isTold = () =>
        watch.frames.some((each) => each.type === "producer.turn" && each.status === "superseded");
      return yesIf(await trial.soon(isTold));
    },
  },
  {
    id: "firstTurnFrame",
    text: "The first turn frame",
    async ask(trial) {
      await trial.turn();
      const { frames, until } = await trial.watch();
      const place = (type: string) => frames.findIndex((frame) => frame.type === type);
      await until(() => place("turn") >= 0);
      return place("turn") < place("live") ? "before-live" : "after-live";
    },
  },
  {
    id: "resendFrame",
    text: "The frame for a message that grew",
    async ask(trial) {
      const { sender, watch, text } = await watchMessage(trial);
      const more = newText();
      await sender.send(message(text + more, text));
      await watch.until(() => watch.find(more));
      return word(watch.frames.find((frame) => JSON.stringify(frame).includes(more))?.type);
    },
  },
  {
    id: "messagesClose",
    text: "When a message stops being open",
    async ask(trial) {
      const { sender, watch, text } = await watchMessage(trial);
      const isClosed = () => watch.find(text)?.open === false;
      if (isClosed()) return "other";
      await watch.catchUp(sender);
      if (await trial.soon(isClosed)) return "next-item";
      await sender.send(IDLE);
      return (await trial.soon(isClosed)) ? "turn-end" : "other";
    },
  },
  {
    id: "messageIdScope",
    text: "The scope of a message id",
    async ask(trial) {
      const { sender, watch, text } = await watchMessage(trial);
      const later = newText();
      await sender.send(IDLE);
      await sender.openTurn();
      const answer = await acceptance(sender.send(message(later, text)));
      if (answer !== "accepted") return answer;
      await watch.catchUp(sender);
      if (!watch.find(later)) return "ignored";
      return watch.find(text) ? "turn" : "producer";
    },
  },
  {
    id: "image",
    text: "An image leaves a trace in its message's text",
    async ask(trial) {
      const [sender, watch, text] = [await trial.turn(), await trial.watch(), newText()];
      const update = message(text);
      const answer = await acceptance(
        sender.send({ ...update, content: [...update.content, IMAGE] }),
      );
      if (answer !== "accepted") return answer;
      await watch.catchUp(sender);
      const item = watch.find(text);
      return item?.kind === "agent_message" ? yesIf(item.content.text.trim() !== text) : "other";
    },
  },
  {
    id: "plansInWatch",
    text: "The item for a plan",
    contract: 10,
    ask: (trial) =>
      shownAs(trial, (content) => {
        const entries = [{ content, priority: "medium", status: "pending" }];
        return { sessionUpdate: "plan_update", plan: { type: "items", planId: "plan", entries } };
      }),
  },
  {
    id: "notice",
    text: "The item for a notice",
    contract: 10,
    ask: (trial) =>
      shownAs(trial, (title) => ({ sessionUpdate: "notice", severity: "info", title })),
  },
  { id: "ownerDeathStatus", text: "A turn whose watch's owner died", ask: afterOwnerDeath },
];
