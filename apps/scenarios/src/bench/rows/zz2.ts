import { fileStore, openOutbox, systemDisk } from "@delta-bridge/outbox";
import { messageRecord } from "../material.ts";
import { takeNone } from "../outboxes.ts";
export default {
  async measure(directory) {
    const lines = Array.from({ length: 32 }, (_, index) => messageRecord(index + 1));
    let fake = false;
    const o = await openOutbox({
      store: fileStore({
        directory,
        disk: {
          ...systemDisk,
          writeAndSync: (...a) => (fake ? Promise.resolve() : systemDisk.writeAndSync(...a)),
        },
      }),
      send: takeNone,
    });
    await o.append({ lines });
    await new Promise((r) => setTimeout(r, 100));
    fake = true;
    const t = performance.now();
    for (let i = 0; i < 10000; i++)
      await Promise.all(
        lines.map((line) => o.append({ lines: [line], progress: { turn: o.nextSequence } })),
      );
    const r = (performance.now() - t) / 10000;
    await o.close();
    return r;
  },
};
