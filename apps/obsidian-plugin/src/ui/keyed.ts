/** What fills one element of a list. */
export interface Part<T> {
  update(value: T): void;
  close?(): void;
}

export const isSame = <T extends object>(a: T, b: Partial<T>): boolean =>
  (Object.keys(a) as (keyof T)[]).every((name) => a[name] === b[name]);

/** Keeps a list of elements in step with keyed values. An unchanged value is not redrawn. */
export class Keyed<T extends { key: string }> {
  readonly #el: HTMLElement;
  readonly #create: (el: HTMLElement, value: T) => Part<T>;
  readonly #drawn = new Map<string, { el: HTMLElement; part: Part<T>; value: T }>();

  constructor(el: HTMLElement, create: (el: HTMLElement, value: T) => Part<T>) {
    this.#el = el;
    this.#create = create;
  }

  elementOf(key: string | undefined): HTMLElement | undefined {
    return this.#drawn.get(key ?? "")?.el;
  }

  draw(values: readonly T[]): void {
    const keys = new Set(values.map(({ key }) => key));
    for (const [key, { el, part }] of this.#drawn) {
      if (keys.has(key)) continue;
      part.close?.();
      el.remove();
      this.#drawn.delete(key);
    }
    let next = this.#el.firstChild;
    for (const value of values) {
      const known = this.#drawn.get(value.key);
      const el = known?.el ?? createDiv();
      const part = known?.part ?? this.#create(el, value);
      if (!known || !isSame(known.value, value)) part.update(value);
      this.#drawn.set(value.key, { el, part, value });
      if (el === next) next = el.nextSibling;
      else this.#el.insertBefore(el, next);
    }
  }
}
