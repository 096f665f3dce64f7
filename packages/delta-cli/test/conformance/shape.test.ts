import { expect, it } from "vitest";
import { shapeDifferences } from "./shape.ts";

it.each([
  [{ id: "a", url: null }, { id: "b", url: "u" }, []],
  [{ id: "a" }, { extra: "a" }, [".id", ".extra"]],
  [{ id: "a" }, { id: 1 }, [".id"]],
  [{ status: "invited" }, { status: "failed" }, [".status"]],
  [{ user: { id: "a" } }, { user: null }, [".user"]],
  [{ list: [{ id: "a" }] }, { list: [] }, [".list[]"]],
])("compares the sample %j with %j", (sample, actual, differences) => {
  expect(shapeDifferences(sample, actual)).toEqual(differences);
});
