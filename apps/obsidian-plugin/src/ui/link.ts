/**
 * Adds an address that opens outside Obsidian on a click, or mere text unless it is `https:` or
 * `mailto:`. Never give it what a teammate wrote.
 */
export function drawLink(el: HTMLElement, address: string): void {
  if (!/^(https:\/\/|mailto:)/.test(address)) {
    el.append(address);
    return;
  }
  const text = address.replace(/^mailto:/, "");
  el.createEl("a", { text, href: address }).addEventListener("click", (event) => {
    event.preventDefault();
    el.win.open(address);
  });
}
