// The news for a screen reader. A line keeps its element while older ones go, so it is said only once.

export class Log {
  readonly element = Object.assign(document.createElement("div"), { className: "unseen", role: "log" });

  show(lines: { key: string; text: string }[]): HTMLElement {
    const { element } = this;
    for (const shown of [...element.children]) if (!lines.some(({ key }) => key === shown.id)) shown.remove();
    for (const [at, { key, text }] of lines.entries()) {
      const shown = element.children[at] ?? element.appendChild(document.createElement("p"));
      shown.id = key;
      if (shown.textContent !== text) shown.textContent = text;
    }
    return element;
  }
}
