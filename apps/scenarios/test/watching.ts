import { createThreadView } from "@delta-bridge/delta-cli";

/** A teammate's watch, which runs until the stage is taken down. */
export function watchAs(stage, user, link) {
  const view = createThreadView();
  const stopped = new AbortController();
  const ended = (async () => {
    for await (const frame of stage.deltaOf(user).watch(link, { signal: stopped.signal })) {
      view.apply(frame);
    }
  })();
  stage.defer(() => {
    stopped.abort();
    return ended;
  });

  const line = ({ kind, content }) =>
    kind === "tool_call" ? `${content.title} [${content.status}]` : `${kind}: ${content.text}`;
  return { view, lines: () => view.items().map(line) };
}

/** The `delta` processes that are still running on a user's computer. */
export const runningOn = (stage, user) => stage.emulator.computer(user).running();
