// embed.js: the <cfn-playground> element. It runs in other people's pages, so it loads nothing but its frame.

import { fragmentOf } from "./content";

const page = new URL("index.html", import.meta.url);

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) (target as CfnPlayground).load();
  },
  { rootMargin: "300px" },
);

// A sheet made this way is allowed by a content policy that forbids inline styles. Until the frame has something to
// show, it lies unseen over the element's own content: with no size it could not lay itself out.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`:host{display:block;position:relative;min-height:1px}:host([hidden]){display:none}
iframe{display:block;width:100%;border:0;border-radius:10px}
iframe[inert]{position:absolute;top:0;max-height:100%;opacity:0}
@media screen{iframe:not([inert])+slot{display:none}}
@media print{iframe{display:none}}`);

class CfnPlayground extends HTMLElement {
  static observedAttributes = ["theme"];

  readonly #root = this.attachShadow({ mode: "open" });
  #frame: HTMLIFrameElement | undefined;

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.replaceChildren(document.createElement("slot"));
    addEventListener("message", this.#receive);
    // A script that ran early sees the element before its content.
    if (document.readyState !== "loading") nearby.observe(this);
    else addEventListener("DOMContentLoaded", () => nearby.observe(this));
  }

  disconnectedCallback(): void {
    nearby.unobserve(this);
    removeEventListener("message", this.#receive);
    this.#frame?.remove();
    this.#frame = undefined;
  }

  attributeChangedCallback(): void {
    if (this.#frame?.inert === false) this.#frame.contentWindow?.postMessage({ theme: this.#theme }, page.origin);
  }

  get #theme(): string {
    return this.getAttribute("theme") ?? "system";
  }

  /** Starts the playground now, wherever the element is. */
  async load(): Promise<void> {
    nearby.unobserve(this);
    if (this.#frame) return;
    const frame = document.createElement("iframe");
    this.#frame = frame;

    const height = this.getAttribute("height") ?? "";
    frame.style.height = /^[\d.]+$/.test(height) ? `${height}px` : height;
    const query = new URLSearchParams({ embed: "", theme: this.#theme });
    if (!frame.style.height) query.set("fit", "");
    if (this.hasAttribute("readonly")) query.set("readonly", "");
    frame.title = this.getAttribute("label") ?? "CloudFormation playground";
    frame.allow = "clipboard-write";
    frame.inert = true;
    try {
      frame.src = `${page}?${query}#${await fragmentOf(this)}`;
      if (this.#frame === frame) this.#root.prepend(frame);
    } catch (error) {
      const note = document.createElement("p");
      note.textContent = `This playground could not start: ${(error as Error).message}.`;
      this.#root.append(note);
    }
  }

  readonly #receive = ({ source, origin, data }: MessageEvent): void => {
    const frame = this.#frame;
    if (!frame || source !== frame.contentWindow || origin !== page.origin || !Number.isFinite(data?.height)) return;
    if (new URL(frame.src).searchParams.has("fit")) frame.style.height = `${data.height}px`;
    if (frame.inert) {
      frame.inert = false;
      this.attributeChangedCallback();
    }
  };
}

if (!customElements.get("cfn-playground")) customElements.define("cfn-playground", CfnPlayground);
