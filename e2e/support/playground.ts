import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { type Content, fragmentOf } from "./links";

/** The playground in one tab, as a user works it. */
export class Playground {
  readonly root: Locator;
  readonly editor: Locator;
  readonly problems: Locator;
  readonly results: Locator;
  readonly inputs: Locator;
  readonly dialog: Locator;
  readonly notice: Locator;

  constructor(readonly page: Page) {
    this.root = page.getByTestId("playground");
    this.editor = page.getByRole("textbox", { name: "Template", exact: true });
    this.problems = page.getByTestId("problem");
    this.results = page.getByRole("region", { name: "Evaluation" });
    this.inputs = page.getByRole("region", { name: "Inputs" });
    this.dialog = page.getByRole("dialog");
    this.notice = page.locator("#notice");
  }

  /** Opens the page, on a link to the content if there is any. */
  async open(content?: string | Content, query = ""): Promise<void> {
    const linked = typeof content === "string" ? { template: content } : content;
    await this.page.goto(`index.html${query}${linked ? fragmentOf(linked) : ""}`);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  async ready(): Promise<void> {
    await expect(this.root).toHaveAttribute("data-status", "ready");
  }

  /** Waits for completion, hover and navigation, which load after the first result. */
  async assisted(): Promise<void> {
    await expect(this.page.locator("#editor [data-assisted]")).toBeAttached();
  }

  output(name: string): Locator {
    return this.page.getByTestId(`output-${name}`);
  }

  /** The row of an output, a condition or a resource. */
  entry(name: string): Locator {
    return this.results.getByRole("listitem").filter({ has: this.button(name) });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async showTab(name: string): Promise<void> {
    const tab = this.page.getByRole("tab", { name, exact: true });
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    await this.ready();
  }

  /** The editor's text. It draws only what is near the view, so this suits short texts. */
  async text(): Promise<string> {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  async expectText(text: string): Promise<void> {
    await expect.poll(() => this.text()).toBe(text);
  }

  async setText(text: string, editor = this.editor): Promise<void> {
    await editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
    await this.ready();
  }

  /** Puts the cursor at the end of the line that holds some text. */
  async goToEndOf(text: string): Promise<void> {
    await this.editor.locator(".cm-line", { hasText: text }).click({ position: { x: 10, y: 8 } });
    await this.page.keyboard.press("End");
  }

  selection(): Promise<string> {
    return this.page.evaluate(() => String(getSelection()));
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Presses Share, and gives the link. */
  async share(): Promise<string> {
    await this.page.getByTestId("share").click();
    return this.dialog.getByLabel("Link", { exact: true }).inputValue();
  }

  async download(button: string): Promise<{ name: string; text: string }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }

  async drop(name: string, text: string): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await this.editor.dispatchEvent("drop", { dataTransfer });
  }
}
