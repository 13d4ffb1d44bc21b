import { bucket, misspeltBucket } from "./support/samples";
import { expect, test } from "./support/test";

// These tests stand between the page and its server, which a service worker would hide.
test.use({ serviceWorkers: "block" });

test("the shell paints and shows progress before the engine arrives", async ({ playground, page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("index.html", { waitUntil: "commit" });
  await expect(page.getByRole("progressbar", { name: "Loading the playground" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "cfnplay" })).toBeVisible();
  release();
  await playground.ready();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

for (const [file, reason] of [
  ["*.wasm", /answered 404 for .*\.wasm/],
  ["main-*.js", /main-.* could not be loaded/],
] as const) {
  test(`the page says so if ${file} fails to load`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    await page.goto("index.html");
    await expect(page.getByRole("alert")).toContainText(reason);
  });
}

test("only the schemas that the template uses are fetched, once", async ({ playground, context }) => {
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(...(/schemas-\w+\/(.*)/.exec(request.url())?.slice(1) ?? [])));
  await playground.open(bucket);
  expect(fetched).toEqual(["s3.txt"]);
  await playground.assisted();
  await playground.setText(misspeltBucket);
  expect(fetched).toEqual(["s3.txt"]);
});

for (const [fault, response] of Object.entries({
  fails: { status: 503 },
  "is the home page": { body: "<!doctype html>\n\n" },
})) {
  test(`a schema that ${fault} is not checked, and is tried again`, async ({ playground, context }) => {
    await context.route("**/s3.txt", (route) => route.fulfill(response));
    await playground.open(misspeltBucket);
    await expect(playground.problems).toHaveText([/^note: .*not checked/]);
    await context.unrouteAll();
    await expect(playground.problems).toHaveText([/^error: .*"Arm"/]);
  });
}

test("a worker that dies or sticks is replaced, and the text stays", async ({ playground, page }) => {
  await page.clock.install();
  // A terminated worker is silent, just as one in an endless loop is.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      Object.assign(window, { engineWorker: this });
      post.call(this, message);
    };
  });
  await playground.open(bucket);

  for (const [fault, message] of [
    ["engineWorker.terminate()", "took too long"],
    [
      "engineWorker.terminate(); setTimeout(() => engineWorker.dispatchEvent(new Event('error')), 5000)",
      "stopped unexpectedly",
    ],
  ] as const) {
    await page.evaluate(fault);
    await playground.goToEndOf("BucketName");
    await page.keyboard.type("x");
    await page.clock.runFor(12_000);
    await expect(page.getByRole("alert")).toContainText(message);
    await playground.button("Try again").click();
    await expect(playground.output("Where")).toHaveText("arn:aws:s3:::my-logsx");
    await playground.setText(bucket);
  }
});

test("past a limit the page refuses, keeps the text, and the next edit works", async ({ playground, page }) => {
  await playground.open();
  const deep = `Metadata: ${"[".repeat(300)}${"]".repeat(300)}`;
  await playground.setText(deep);
  await expect(page.getByRole("alert")).toContainText("200");
  await playground.expectText(deep);
  await playground.setText(bucket);
  await expect(playground.output("Where")).toHaveText("arn:aws:s3:::my-logs");
});

test("markup in every string that a user supplies stays text", async ({ playground, page }) => {
  const markup = "<img class=injected src=x>";
  const template = `Description: ${markup}
Parameters:
  P: {Type: String, Description: ${markup}, Default: ${markup}, AllowedValues: [${markup}]}
Resources:
  ${markup}:
    Type: ${markup}
  Topic:
    Type: AWS::SNS::Topic
    Metadata: {"aws:cdk:path": ${markup}}
    Properties: {${markup}: ${markup}}
Outputs:
  Out: {Value: !Ref P, Description: ${markup}, Export: {Name: ${markup}}}
  Imported: {Value: !ImportValue ${markup}}`;
  const expectOnlyText = async (where: string) => {
    await expect(page.locator(where)).toContainText(markup);
    await expect(page.locator(".injected")).toHaveCount(0);
  };

  await playground.open();
  await playground.drop(markup, template);
  await expect(playground.output("Out")).toHaveText(markup);
  await playground.button("Topic").click();
  for (const where of [".details", ".documents", ".problems", ".inputs"]) await expectOnlyText(where);
  await playground.button(/^Give a value to the export/).click();
  await expectOnlyText("#dialog");
  await playground.button("Drafts").click();
  await expectOnlyText("#dialog ul");
  await page.keyboard.press("Escape");
  await playground.button("Explain Out").click();
  await expectOnlyText("[aria-label=Explanation]");
  await playground.showTab("Console");
  await page.getByLabel("Expression").fill(`!Ref ${markup}x`);
  await page.keyboard.press("Enter");
  await expectOnlyText(".answer .refusal");
  await playground.drop(`${markup}.json`, '{"parameters": {"P": "x"}}');
  await expectOnlyText("#notice");
});
