/**
 * The result of one question. `answer` and `code` come from a fixed list, never from Delta's own
 * text.
 */
export type ProbeFinding = {
  id: string;
  topic: string;
  question: string;
  /** The answer that Delta Bridge relies on, if it relies on one. */
  expected?: string;
} & (
  | { status: "answered"; answer: string }
  | { status: "failed"; code: string }
  | { status: "skipped"; why: string }
);

/** What a probe found. It holds no path, id, link or name. */
export interface ProbeReport {
  contract: number;
  platform: string;
  /** Whether every question that Delta Bridge relies on got the answer that it expects. */
  ok: boolean;
  isStopped: boolean;
  findings: ProbeFinding[];
  /** What no probe tries, and why. */
  untried: { why: string; questions: string }[];
  /** What the probe left behind, in sentences for the user. */
  remains: string[];
}

export const UNTRIED: ProbeReport["untried"] = [
  {
    why: "Needs a second account or computer",
    questions:
      "local receipts on a joined thread, someone else's thread id and how it is listed, a remote on another computer's disk, access after unsharing, invitation limits",
  },
  {
    why: "Needs the connection cut",
    questions: "offline records and conflicts, later uploads, discarded numbers, detaching offline",
  },
  { why: "Needs a person in Delta's app", questions: "comments, the Stop button" },
  {
    why: "Would make another thread, or change your account",
    questions: "children and their links, forks, merging, signing in, teams",
  },
  { why: "Would look into your other threads", questions: "searching, listing" },
  { why: "Would strain Delta", questions: "limits on size, rate and concurrency" },
  {
    why: "Delta Bridge does not depend on it",
    questions:
      "receipts before input ends, exit codes, undocumented output, a subfolder as worktree",
  },
];

export const isAsExpected = (finding: ProbeFinding): boolean =>
  finding.expected === undefined ||
  (finding.status === "answered" && finding.answer === finding.expected);

function lineOf(finding: ProbeFinding): string {
  const start = `- ${finding.question}:`;
  if (finding.status === "skipped") return `${start} not tried, as ${finding.why}`;
  const result = finding.status === "answered" ? finding.answer : `no answer (${finding.code})`;
  return `${start} ${result}${isAsExpected(finding) ? "" : `, EXPECTED ${finding.expected}`}`;
}

/** The result in a sentence or two. */
export function probeSummary({ findings, ok, isStopped }: ProbeReport): string {
  const answered = findings.filter(({ status }) => status === "answered").length;
  const tally = `Delta answered ${answered} of ${findings.length} questions.`;
  if (isStopped) return `Stopped. ${tally}`;
  return ok
    ? `${tally} Those that Delta Bridge relies on went as expected.`
    : `${tally} Some that Delta Bridge relies on did not go as expected.`;
}

/** Text that reads well as it is, and as Markdown. `program` names the caller and its version. */
export function probeText(report: ProbeReport, program: string): string {
  const topics = Map.groupBy(report.findings, ({ topic }) => topic);
  return [
    [`Probe of Delta by ${program}: contract ${report.contract}, ${report.platform}`],
    [probeSummary(report)],
    ...[...topics].map(([topic, findings]) => [topic, ...findings.map(lineOf)]),
    ["Not tried", ...report.untried.map(({ why, questions }) => `- ${why}: ${questions}`)],
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
