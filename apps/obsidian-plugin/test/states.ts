export const problem = { code: "failed", cause: "The mount ended.", cure: "Retry." };
export const owned = {
  id: "t",
  url: null,
  invited: [],
  directory: "/vault",
  role: "owner",
  refused: [],
  pending: { stop: false, organization: false, invitations: [] },
};
export const joined = { ...owned, role: "member" };
export const state = (fields) => ({
  ...{ kind: "live", thread: owned, unsent: 0, files: { kind: "syncing", held: [] } },
  ...{ takeover: null, people: [], working: null, ...fields },
});
