// Fields whose value, and not only its type, says which kind of answer this is.
const TAGS = new Set(["operation", "type", "kind", "status", "state", "disposition", "code"]);

const isObject = (value) => typeof value === "object" && value !== null;

/** The paths at which `actual` is not shaped like `sample`. Null may stand for any scalar. */
export function shapeDifferences(sample, actual, path = "", key = "") {
  if (Array.isArray(sample) && Array.isArray(actual)) {
    return sample.flatMap((element) => closest(element, actual, `${path}[]`));
  }
  if (isObject(sample) && isObject(actual) && Array.isArray(sample) === Array.isArray(actual)) {
    return Object.keys({ ...sample, ...actual }).flatMap((name) =>
      name in sample && name in actual
        ? shapeDifferences(sample[name], actual[name], `${path}.${name}`, name)
        : [`${path}.${name}`],
    );
  }
  if (isObject(sample) || isObject(actual)) return [path];
  if (TAGS.has(key)) return sample === actual ? [] : [path];
  return sample === null || actual === null || typeof sample === typeof actual ? [] : [path];
}

/** The differences from whichever candidate is most like `sample`. */
export function closest(sample, candidates, path = "") {
  const differences = candidates.map((candidate) => shapeDifferences(sample, candidate, path));
  return differences.sort((a, b) => a.length - b.length)[0] ?? [path];
}
