import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { contentOf } from "./support/links";
import { dist, serve } from "./support/server";
import { test as base, expect } from "./support/test";

const template = `Parameters:
  Env: {Type: String, Default: dev}

Resources:
  Jobs: {Type: AWS::SQS::Queue}
Outputs:
  Name:
    Value: !Sub café-\${Env}
`;

interface Docs {
  /** What the playground's server was asked for, and the paths that it lacks. */
  requests: string[];
  missing: Set<string>;
  script: string;
  /** Opens a page on another origin than the playground's. */
  open(body: string): Promise<void>;
}

const test = base.extend<{ docs: Docs }>({
  docs: async ({ page }, use) => {
    const files: Record<string, string | Buffer> = {
      "queue.yaml": template,
      "utf-16.yaml": Buffer.from(`\ufeff${template}`, "utf16le"),
    };
    const requests: string[] = [];
    const missing = new Set<string>();
    const count = (path: string, file?: Buffer) => {
      requests.push(path);
      return [...missing].some((ending) => path.endsWith(ending)) ? undefined : file;
    };
    // It forbids caching, so that any sharing of the engine is the product's own.
    const site = await serve(dist, count, { "Access-Control-Allow-Origin": "*", "Cache-Control": "no-store" });
    const host = await serve(dist, (path) => files[path]);
    await use({
      requests,
      missing,
      script: `<script type="module" src="${site.url}embed.js"></script>`,
      async open(body) {
        files["page.html"] = `<!doctype html><title>Docs</title>${body}`;
        await page.goto(`${host.url}page.html`);
      },
    });
    site.close();
    host.close();
  },
});

const embed = (attributes = "", text = template) => `<cfn-playground ${attributes}><pre>${text}</pre></cfn-playground>`;

async function shown(page: Page, index = 0) {
  const iframe = page.locator("cfn-playground").nth(index).locator("iframe");
  await expect(iframe).toHaveJSProperty("inert", false);
  const frame = iframe.contentFrame();
  return {
    frame,
    name: frame.getByTestId("output-Name"),
    editor: frame.getByRole("textbox", { name: "Template", exact: true }),
    height: async () => (await iframe.boundingBox())?.height ?? 0,
  };
}

test("embed.js is under 5 KB gzipped", () => {
  expect(gzipSync(readFileSync(join(dist, "embed.js"))).length).toBeLessThan(5000);
});

test("where the playground's server sends no CORS headers, the classic script works", async ({ page, site, docs }) => {
  await docs.open(`<script defer src="${site}embed-classic.js"></script>${embed()}`);
  await expect((await shown(page)).name).toHaveText("café-dev");
});

test("an embed on another origin evaluates, fits its height, resets and opens in the playground", async ({
  page,
  docs,
}) => {
  await docs.open(docs.script + embed(`parameters='{"Env": 7}'`, `\n${template.replace(/^(?=.)/gm, "      ")}    `));
  const { frame, name, editor, height } = await shown(page);
  await expect(name).toHaveText("café-7");
  await expect(page.locator("pre")).toBeHidden();

  const first = await height();
  await editor.click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("# more\n".repeat(12));
  await expect.poll(height).toBeGreaterThan(first + 50);
  await frame.getByRole("button", { name: "Reset" }).click();
  await expect.poll(height).toBe(first);

  const opening = page.context().waitForEvent("page");
  await frame.getByRole("button", { name: "Open in playground" }).click();
  expect(contentOf((await opening).url())).toMatchObject({ template, stack: { parameters: { Env: "7" } } });
});

test("attributes set the source, pane, theme, height and read-only", async ({ page, docs }) => {
  await docs.open(
    `${docs.script}<cfn-playground src="queue.yaml" pane="resolved" theme="dark" height="333" readonly></cfn-playground>`,
  );
  const { frame, editor, height } = await shown(page);
  await expect(frame.getByRole("tab", { name: "Resolved" })).toHaveAttribute("aria-selected", "true");
  await expect(editor).toContainText("café");
  await expect(editor).toHaveAttribute("aria-readonly", "true");
  expect(await height()).toBe(333);

  await expect(frame.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.locator("cfn-playground").evaluate((element) => element.setAttribute("theme", "light"));
  await expect(frame.locator("html")).toHaveCSS("color-scheme", "light");
});

/** The least width and height of an embed's editor and open pane, and how far anything sticks out sideways. */
function measure(root: Element) {
  const parts = root.querySelectorAll("#editor, .results [data-pane]:not([hidden]), .results .scroll");
  const boxes = [...parts].map((part) => part.getBoundingClientRect());
  const overflows = [root, ...root.querySelectorAll("main, .card, .bar")].map((e) => e.scrollWidth - e.clientWidth);
  return {
    width: Math.min(...boxes.map((box) => box.width)),
    height: Math.min(...boxes.map((box) => box.height)),
    overflow: Math.max(...overflows),
  };
}

test("an embed is usable at every width from 320 to 1,200", async ({ page }) => {
  // On the playground's own origin, a frame can be resized and measured without a round trip for each width.
  await page.goto("embedding.html");
  for (const height of ["", "400"]) {
    await page.evaluate((html) => document.body.setHTMLUnsafe(html), embed(height && `height="${height}"`));
    await shown(page);
    const sizes = await page.evaluate<({ at: number } & ReturnType<typeof measure>)[]>(`{
      const frame = document.querySelector("cfn-playground").shadowRoot.querySelector("iframe");
      Array.from({ length: 881 }, (_, i) => {
        frame.style.width = 320 + i + "px";
        return { at: frame.offsetWidth, ...(${measure})(frame.contentDocument.documentElement) };
      });
    }`);
    expect(sizes.at(-1)?.at).toBe(1200);
    expect(sizes.filter((size) => size.width < 290 || size.height < 90 || size.overflow > 0)).toEqual([]);
  }
});

test("a short embed leaves each pane room", async ({ page, playground }) => {
  for (const pane of ["values", "graph", "resolved"]) {
    await playground.open({ template, pane }, "?embed");
    for (const width of [320, 500, 700, 1200]) {
      for (const height of [160, 240, 320, 400]) {
        await page.setViewportSize({ width, height });
        const size = await page.locator("html").evaluate(measure);
        expect(size.height, `${pane} at ${width}x${height}`).toBeGreaterThanOrEqual(90);
      }
    }
  }
});

test("without a clipboard, the embed code is shown with its line breaks", async ({ page, playground }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await playground.open(template);
  await playground.share();
  await playground.button("Embed code").click();
  await expect(playground.dialog.getByLabel("Link", { exact: true })).toHaveValue(/Resources:\n {2}Jobs:/);
});

test("a highlighter's markup is read as its text", async ({ page, docs }) => {
  const lines = template.split("\n").map((line) => `<span>${line}<br></span>`);
  await docs.open(
    `${docs.script}<cfn-playground><pre>1 2 3</pre><pre><code>${lines.join("")}</code></pre></cfn-playground>`,
  );
  await expect((await shown(page)).name).toHaveText("café-dev");
});

test("ten embeds load as they are scrolled near, and download the engine once", async ({ page, docs }) => {
  const pair = `<div style="display: flex; margin-bottom: 3000px">${embed('style="flex: 1" height="300"').repeat(2)}</div>`;
  await docs.open(docs.script + pair.repeat(5));
  await shown(page, 1);
  await expect(page.locator("iframe")).toHaveCount(2);

  for (let index = 0; index < 10; index++) {
    await page.locator("cfn-playground").nth(index).scrollIntoViewIfNeeded();
    await expect((await shown(page, index)).name).toHaveText("café-dev");
  }
  expect(docs.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
});

test("an embed works where storage is refused", async ({ page, docs }) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException("Refused", "SecurityError"));
    Object.assign(caches, { open: refuse });
    Object.assign(navigator.locks, { request: refuse });
  });
  await docs.open(docs.script + embed());
  await expect((await shown(page)).name).toHaveText("café-dev");
});

test("only its own frame's messages resize an embed", async ({ page, docs }) => {
  await docs.open(docs.script + embed() + embed());
  const [first, second] = [await shown(page, 0), await shown(page, 1)];
  const before = await first.height();
  await page.evaluate(() => postMessage({ height: 41 }, "*"));
  await second.frame.locator("html").evaluate(() => parent.postMessage({ height: 42 }, "*"));
  await expect.poll(second.height).toBe(42);
  expect(await first.height()).toBe(before);
});

test("the template stays in view when the embed cannot start", async ({ page, docs }) => {
  docs.missing.add(".wasm");
  await docs.open(docs.script + embed() + embed('src="gone.yaml"') + embed('parameters="Env=prod"'));
  await expect(page.locator("iframe").contentFrame().getByTestId("playground")).toHaveAttribute(
    "data-status",
    "failed",
  );
  await expect(page.getByText("the server answered 404 for gone.yaml")).toBeVisible();
  await expect(page.getByText("its parameters attribute is not a JSON object")).toBeVisible();
  for (const block of await page.locator("pre").all()) await expect(block).toBeVisible();
});

test("markup in an embed's text and attributes stays text", async ({ page, docs }) => {
  const markup = "<img src=x id=injected>";
  const escaped = markup.replace("<", "&lt;");
  const attributes = ["pane", "theme", "height", "label"]
    .map((name) => `${name}="&quot;${escaped}&amp;readonly#"`)
    .join(" ");
  await docs.open(
    docs.script +
      embed(`${attributes} parameters='{"Env": "${escaped}"}'`, `# ${escaped}\n${template}`) +
      embed(`src="${escaped}"`),
  );
  const { frame, name, editor } = await shown(page);
  await expect(name).toHaveText(`café-${markup}`);
  await expect(editor).toContainText(markup);
  await expect(editor).not.toHaveAttribute("aria-readonly");
  await expect(page.getByText(`404 for ${markup}`)).toBeVisible();
  await expect(frame.locator("img[src]")).toHaveCount(0);
  await expect(page.locator("img[src]")).toHaveCount(0);
});

test("the share dialog's embed code shows the same document", async ({ page, playground, docs }) => {
  const text = `# </pre> &amp; <b>\n \n\n${template}`;
  await playground.open({ template: text, stack: { parameters: { Env: `it's "<b>"` } } });
  await playground.share();
  await playground.button("Embed code").click();
  await expect.poll(() => playground.clipboard()).toContain("<cfn-playground");
  const code = await playground.clipboard();
  expect(code).not.toMatch(/\n\s*\n/);

  await docs.open(code.replace(/<script.*/, docs.script));
  await expect((await shown(page)).name).toHaveText(`café-it's "<b>"`);
  expect(contentOf((await page.locator("iframe").getAttribute("src")) ?? "").template).toBe(text);
});

test("the sample page's embeds start", async ({ page }) => {
  await page.goto("embedding.html");
  await expect((await shown(page)).name).toContainText("demo-Jobs-");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the template is in view", async ({ page, docs }) => {
    await docs.open(docs.script + embed());
    await expect(page.getByText("AWS::SQS::Queue")).toBeVisible();
  });
});

test("a src may be saved as UTF-16", async ({ docs, page }) => {
  await docs.open(`${docs.script}<cfn-playground src="utf-16.yaml"></cfn-playground>`);
  expect(contentOf((await page.locator("iframe").getAttribute("src")) ?? "").template).toBe(template);
});
