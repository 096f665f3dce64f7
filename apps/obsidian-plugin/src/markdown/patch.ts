/** An element that was drawn for a part. */
export interface Drawn<Part> {
  el: HTMLElement;
  /** Brings its content up to date, for a part of the same shape. */
  update?: (part: Part) => void;
}

export interface Drawing<Part> {
  create(part: Part): Drawn<Part>;
  /** Whether the element that was made for one part can show the other. */
  isSameShape(a: Part, b: Part): boolean;
}

type Child<Part> = { el: Text } | (Drawn<Part> & { part: Part });

/** Keeps the children of `el` in step with a list of words and parts, matched by position. */
export function createPatcher<Part extends object>(el: HTMLElement, drawing: Drawing<Part>) {
  const children: Child<Part>[] = [];
  let drawn: readonly (string | Part)[] | undefined;

  function create(node: string | Part): Child<Part> {
    if (typeof node === "string") return { el: el.doc.createTextNode(node) };
    const child = drawing.create(node);
    child.update?.(node);
    return { ...child, part: node };
  }

  function reuse(child: Child<Part>, node: string | Part): boolean {
    if (typeof node === "string") {
      if ("part" in child) return false;
      if (child.el.data !== node) child.el.data = node;
      return true;
    }
    if (!("part" in child) || !drawing.isSameShape(child.part, node)) return false;
    child.part = node;
    child.update?.(node);
    return true;
  }

  return (nodes: readonly (string | Part)[]): void => {
    if (nodes === drawn) return;
    drawn = nodes;
    for (const child of children.splice(nodes.length)) child.el.remove();
    for (const [index, node] of nodes.entries()) {
      const old = children[index];
      if (old && reuse(old, node)) continue;
      const child = create(node);
      if (old) old.el.replaceWith(child.el);
      else el.append(child.el);
      children[index] = child;
    }
  };
}
