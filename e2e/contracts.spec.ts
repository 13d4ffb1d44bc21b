// What other programs rely on: plain links, the test ids, and a quick refusal at each limit.

import type { Stack } from "../web/glue/library/cfnplay";
import { contentOf, fragmentOf } from "./support/links";
import { bucket, misspeltBucket, shop } from "./support/samples";
import { expect, test } from "./support/test";

const lines = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join("\n");
const withOutputs = (outputs: string) => `Resources:\n  Jobs: {Type: AWS::SQS::Queue}\nOutputs:\n${outputs}`;

test("every output and every problem has its row, and an output's text is its value", async ({ playground, page }) => {
  const values = ["", "two  spaces\nand a line", "x".repeat(4000), ...lines(197, (n) => `value ${n}`).split("\n")];
  await playground.open(withOutputs(lines(200, (n) => `  O${n}: {Value: ${JSON.stringify(values[n])}}`)));
  expect(await page.getByTestId(/^output-O/).allTextContents()).toEqual(values);

  await playground.setText(withOutputs(lines(150, (n) => `  O${n}: {Value: !GetAtt Jobs.Arm}`)));
  expect(await playground.problems.count()).toBe(150);
});

test("the status is never ready while a value is out of date", async ({ playground, page }) => {
  await playground.open(bucket);
  await playground.goToEndOf("BucketName");
  const seen = await page.evaluateHandle(() => {
    const pairs: string[][] = [];
    const read = (selector: string) => document.querySelector(selector)?.textContent ?? "";
    const look = () => {
      if (!document.querySelector("[data-status=ready]")) return;
      pairs.push([
        /my-logs\w*/.exec(read("#editor .cm-line:nth-child(5)"))?.[0] ?? "",
        read("[data-testid=output-Where]"),
      ]);
    };
    setInterval(look, 1);
    new MutationObserver(look).observe(document.body, { subtree: true, attributeFilter: ["data-status"] });
    return pairs;
  });
  await page.keyboard.type("abcdefghijklmnop", { delay: 25 });
  await playground.ready();
  const pairs = await seen.jsonValue();
  expect(pairs.at(-1)?.[0]).toBe("my-logsabcdefghijklmnop");
  expect(pairs.filter(([name, arn]) => arn !== `arn:aws:s3:::${name}`)).toEqual([]);
});

for (const query of ["", "?embed"]) {
  test(`a link with a byte order mark, CRLF and emoji has its squiggle in place in index.html${query}`, async ({
    playground,
    page,
  }) => {
    const text = `\ufeff# 😀 é\n${misspeltBucket.replace("!GetAtt Logs.Arm", '!Join ["😀", [!GetAtt Logs.Arm]]')}`;
    await playground.open({ template: text.replaceAll("\n", "\r\n"), stack: {} }, query);
    await expect(page.locator(".cm-lintRange-error")).toHaveText("Arm");
    await expect(playground.problems).toBeInViewport();
  });
}

const nested =
  "Resources:\n  Child: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: https://example.com/t}}";
const children = (depth: number): Stack["resources"] =>
  depth === 0 ? {} : { Child: { template: nested, resources: children(depth - 1) } };
const tenOf = (item: string) => `[${Array(10).fill(item)}]`;
const loops = (depth: number): string =>
  depth === 0
    ? `"T${lines(7, (n) => `\${I${n + 1}}`).replaceAll("\n", "")}": {Type: AWS::SNS::Topic}`
    : `Fn::ForEach::L${depth}: [I${depth}, [a, b, c, d, e, f, g, h, i, j], {${loops(depth - 1)}}]`;
const doubled = (depth: number): string =>
  depth === 0 ? "x" : `{Fn::Sub: ["${`\${A}`.repeat(10)}", {A: ${doubled(depth - 1)}}]}`;

for (const [limit, refusal, template, stack] of [
  ["nesting", /200/, `Metadata: ${"[".repeat(20_000)}${"]".repeat(20_000)}`],
  ["nested stacks", /20/, nested, { resources: children(25) }],
  ["aliases", /million/, `Metadata:\n  a0: &a0 x\n${lines(9, (n) => `  a${n + 1}: &a${n + 1} ${tenOf(`*a${n}`)}`)}`],
  ["loops", /million/, `Transform: AWS::LanguageExtensions\nResources: {${loops(7)}}`],
  ["strings", /64 MiB/, withOutputs(`  Long: {Value: ${doubled(9)}}`)],
] as [string, RegExp, string, Stack?][]) {
  test(`a link past the limit on ${limit} is refused, and the next edit works`, async ({ playground, page }) => {
    await page.goto(`index.html${fragmentOf({ template, stack })}`);
    await playground.ready();
    await expect(page.getByRole("alert")).toContainText(refusal);
    await expect(playground.editor).toContainText(template.slice(0, 9));
    await playground.setText(bucket);
    await expect(playground.output("Where")).toHaveText("arn:aws:s3:::my-logs");
  });
}

test("pasted text past 4 MiB is refused and kept, and the next edit works", async ({ playground, page }) => {
  await playground.open(bucket);
  const text = `${bucket}\n${`# ${"x".repeat(97)}\n`.repeat(43_000)}`;
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await playground.editor.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByRole("alert")).toContainText("4 MiB");
  await playground.ready();
  expect((await playground.download("Download the template")).text === text).toBe(true);
  await playground.setText(bucket);
  await expect(playground.output("Where")).toHaveText("arn:aws:s3:::my-logs");
});

test("a NoEcho value is in no storage, address, markup or download", async ({ playground, page }) => {
  await playground.open(shop);
  await page.getByLabel("Password", { exact: true }).pressSequentially("hunter2", { delay: 60 });
  await playground.button("Explain Login").click();
  const found: string[] = [];
  for (const tab of ["Mocks", "Explain", "Values", "Graph", "Resolved"]) {
    await playground.showTab(tab);
    found.push(await page.content());
  }
  found.push((await playground.download("Download")).text, (await playground.download("Download the template")).text);
  found.push(JSON.stringify(contentOf(await playground.share())));
  await playground.button("Embed code").click();
  found.push(await playground.clipboard(), await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])));
  expect(found.filter((text) => text.includes("hunt"))).toEqual([]);
});

test("a parameter's value survives a reload in the same instant", async ({ playground, page }) => {
  await playground.open(shop);
  const reloaded = page.waitForEvent("load");
  await page.getByLabel("Owner", { exact: true }).evaluate((field: HTMLInputElement) => {
    field.value = "web";
    field.dispatchEvent(new Event("input", { bubbles: true }));
    location.reload();
  });
  await reloaded;
  await expect(playground.output("Team")).toHaveText("team-web");
});
