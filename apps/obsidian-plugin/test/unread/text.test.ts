import { expect, it } from "vitest";
import { announcementOf, listedNews, newsOf } from "../../src/unread/text.ts";

const item = (from, kind = "message", excerpt = "") => ({ from, kind, excerpt });

it.for([
  [[item("Grace"), item("Grace", "agent")], "2 new from Grace"],
  [[item("Grace", "comment"), item("Bo", "agent")], "2 new from Grace and Bo's agent"],
  [[item("Grace"), item("Bo"), item("Cy")], "3 new from Grace and 2 others"],
  [[item("Gr\u202eace\nHopper")], "1 new from Grace Hopper"],
])("says how many are new and from whom, case %#", ([items, text]) => {
  expect(newsOf(items)).toBe(text);
});

it("quotes the latest that a person wrote, on one short line", () => {
  const unread = [
    item("Bo"),
    item("Grace", "comment", `A\nb${"c".repeat(150)}`),
    item("Bo", "agent", "No"),
  ];
  const { where, quote } = announcementOf([{ title: "Survey", unread }]);
  expect(where).toBe("In “Survey”");
  expect(quote).toBe(`Grace: A b${"c".repeat(117)}…`);
});

it("tells of every thread that has news, and quotes the one that it opens", () => {
  const threads = [
    { title: "Survey", unread: [item("Grace", "comment", "Is it **flooded**?")] },
    { title: "Budget", unread: [item("Bo", "message", "By 5pm")] },
  ];
  expect(announcementOf(threads)).toEqual({
    heading: "2 new from Grace and Bo",
    where: "In “Survey” and “Budget”",
    quote: "Grace: Is it flooded?",
  });
  expect(announcementOf([...threads, threads[1]]).where).toBe("In “Survey” and 2 other threads");
});

it("says of a listed thread when it could not be looked into", () => {
  expect(listedNews({ unread: [], problem: { code: "offline" } })).toBe("Not reachable");
  expect(listedNews({ unread: [], problem: null })).toBe("");
});
