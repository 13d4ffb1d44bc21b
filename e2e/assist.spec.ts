import type { Locator, Page, Route } from "@playwright/test";
import type { Playground } from "./support/playground";
import { child, parent } from "./support/samples";
import { expect, expectAccessible, test } from "./support/test";

const template = `Parameters:
  Env: {Type: String, Default: dev}
  Password: {Type: String, NoEcho: true}
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub Jobs-\${Env}
  Role:
    Type: AWS::IAM::Role
    DependsOn: Jobs
    Properties:
      AssumeRolePolicyDocument: {}
Outputs:
  Where:
    Description: Jobs
    Value: !Sub \${Jobs.Arn}`;

async function open(playground: Playground, content: Parameters<Playground["open"]>[0]): Promise<void> {
  await playground.open(content);
  await playground.assisted();
}

function chosen(page: Page): Locator {
  return page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) [aria-selected]");
}

/** Types, and takes the first suggestion, which must be the one expected. */
async function pick(page: Page, typed: string, expected: string | RegExp): Promise<void> {
  await page.keyboard.type(typed);
  await expect(chosen(page)).toContainText(expected);
  // CodeMirror ignores keys just after a list opens.
  await page.waitForTimeout(150);
  await page.keyboard.press("Enter");
}

/** The middle of a word on the line that holds some text. */
async function pointOn(playground: Playground, line: string, word: string): Promise<[number, number]> {
  return playground.editor.locator(".cm-line", { hasText: line }).evaluate((element, sought) => {
    let offset = (element.textContent ?? "").indexOf(sought) + Math.floor(sought.length / 2);
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && offset >= (texts.currentNode as Text).length) {
      offset -= (texts.currentNode as Text).length;
    }
    const range = new Range();
    range.setStart(texts.currentNode, offset);
    const { x, y, height } = range.getBoundingClientRect();
    return [x + 2, y + height / 2] as [number, number];
  }, word);
}

test("a resource can be written from suggestions alone", async ({ playground, page }) => {
  await open(playground, template);
  await playground.goToEndOf("AssumeRolePolicyDocument");
  await page.keyboard.insertText("\n  Worker:\n    ");
  await pick(page, "Ty", "Type");
  await pick(page, "function", "AWS::Lambda::Function");
  await expect(playground.editor).toContainText("Code:");
  await page.keyboard.type("Zip");
  await expect(page.locator(".cm-completionInfo")).toContainText("source");
  await expectAccessible(page, "completion");
  await pick(page, "", "ZipFile");
  await page.keyboard.type("pass");
  await expect(chosen(page)).toBeHidden();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("End");
  await page.keyboard.press("Control+Space");
  await pick(page, "", /!GetAtt Role\.Arn\s*arn:aws:iam::123456789012:role/);
  await page.keyboard.press("Enter");
  await pick(page, "Runt", "Runtime");
  await pick(page, "python3.1", "python3.1");
  await page.keyboard.press("Enter");
  await pick(page, "Hand", "Handler");
  await pick(page, "!Su", "!Sub");
  await pick(page, "${Jobs.QueueN", /QueueName\s*Jobs-dev/);
  expect(await playground.text()).toContain(`  Worker:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        ZipFile: pass
      Role: !GetAtt Role.Arn
      Runtime: python3.10
      Handler: !Sub \${Jobs.QueueName}
Outputs:`);
});

/** Keeps the next request for suggestions from the engine, as a busy one would, until `release` is called in the page. */
async function holdNextRequest(page: Page): Promise<void> {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.call?.method !== "complete") return post.call(this, message);
      Worker.prototype.postMessage = post;
      Object.assign(window, { release: () => post.call(this, message) });
    };
  });
}

for (const [keys, expected] of [
  [["!", "S", "u"], "!Sub"],
  [["Control+Space"], "!"],
] as const) {
  test(`${keys.join(" ")} opens a list while the engine is slow to say that a blank has none`, async ({
    playground,
    page,
  }) => {
    await open(playground, template);
    await playground.goToEndOf("AssumeRolePolicyDocument");
    await page.keyboard.type("\nDescr");
    await expect(chosen(page)).toContainText("Description");
    await playground.ready();
    await holdNextRequest(page);
    await pick(page, "", "Description");
    await page.waitForFunction(() => "release" in window);
    for (const key of keys) await page.keyboard.press(key);
    await page.evaluate("release()");
    await expect(chosen(page)).toContainText(expected);
  });
}

test("what is typed before the suggestions have loaded gets its list", async ({ playground, page }) => {
  const request = new Promise<Route>((resolve) => page.route("**/assist-*.js", resolve));
  await playground.open("");
  await playground.editor.focus();
  await page.keyboard.type("Res");
  await (await request).continue();
  await expect(chosen(page)).toContainText("Resources");
});

test("a newcomer writes a role from nothing, by keyboard alone", async ({ playground, page }) => {
  await open(playground, "");
  await playground.editor.focus();
  await pick(page, "Res", "Resources");
  await page.keyboard.type("Role:\n");
  await pick(page, "Ty", "Type");
  await pick(page, "iamrole", "AWS::IAM::Role");
  await pick(page, "", "2012-10-17");
  await page.keyboard.press("Tab");
  await pick(page, "", "Allow");
  await page.keyboard.press("Tab");
  await page.keyboard.type("sts:AssumeRole");
  await page.keyboard.press("Tab");
  await pick(page, "", "Service");
  await page.keyboard.type("lambda.amazonaws.com");
  await playground.expectText(`Resources:
  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - Effect: Allow
            Action: sts:AssumeRole
            Principal:
              Service: lambda.amazonaws.com`);
  await expect(page.getByText("No problems found.")).toBeVisible();
});

test("suggestions in JSON bring their quotes and commas, and Tab moves among the blanks", async ({
  playground,
  page,
}) => {
  await open(playground, '{\n  "Resources": {\n    "T": {"Type": "AWS::SNS::Topic"},\n    "S": {\n    }\n  }\n}');
  await playground.goToEndOf('"S"');
  await page.keyboard.press("Enter");
  await pick(page, '"Ty', "Type");
  await pick(page, "snssubs", "AWS::SNS::Subscription");
  await expect(playground.editor).toContainText("TopicArn");
  await page.keyboard.type("x");
  await expect(page.getByRole("listbox")).toBeHidden();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Control+Space");
  await pick(page, "", "Ref T");
  await page.keyboard.press("Enter");
  await pick(page, "Endp", "Endpoint");
  expect(JSON.parse(await playground.text()).Resources.S).toEqual({
    Type: "AWS::SNS::Subscription",
    Properties: { Protocol: "x", TopicArn: { Ref: "T" }, Endpoint: "" },
  });
});

test("a suggestion masks a secret, also in a nested stack's tab", async ({ playground, page }) => {
  const child = "Parameters:\n  Key: {Type: String}\nOutputs:\n  O:\n    Value: x";
  await open(playground, {
    template: `Parameters:
  Password: {Type: String, NoEcho: true, Default: hunter2}
Resources:
  Child:
    Type: AWS::CloudFormation::Stack
    Properties: {TemplateURL: child.yaml, Parameters: {Key: !Ref Password}}`,
    stack: { resources: { Child: { template: child } } },
  });
  await playground.showTab("Child");
  await playground.goToEndOf("Value: x");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("!Ref K");
  await expect(chosen(page)).toHaveText("Key••••");
});

test("hovering describes a property, a resource and an expression", async ({ playground, page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(playground, template);
  const card = page.locator(".hover-card");
  const before = requests.length;

  await page.mouse.move(...(await pointOn(playground, "QueueName", "QueueName")));
  await expect(card).toContainText("A name for the queue");
  await expect(card).toContainText("a change replaces the resource");
  await expect(card).not.toContainText("](");
  await expect(card.getByRole("link")).toHaveAttribute("href", /^https:\/\/docs\.aws\.amazon\.com\/.*sqs-queue/);
  expect(requests.slice(before)).toHaveLength(1);
  await expectAccessible(page, "hover");

  await page.mouse.move(...(await pointOn(playground, "  Jobs:", "Jobs")));
  await expect(card).toContainText("https://sqs.us-east-1.amazonaws.com/123456789012/Jobs-dev");

  await page.mouse.move(...(await pointOn(playground, "Value: !Sub", "!Sub")));
  await expect(card.locator(".hover-value")).toHaveText("arn:aws:sqs:us-east-1:123456789012:Jobs-dev");
  await card.getByRole("button", { name: "Explain" }).click();
  await expect(playground.results).toContainText("Sub filled in its variables");
});

test("the keyboard opens a hover, and what the author wrote stays text in it", async ({ playground, page }) => {
  await open(playground, "Parameters:\n  P: {Type: String, Description: '<img src=x> [a](javascript:b)'}");
  await page.mouse.click(...(await pointOn(playground, "  P:", "P")));
  await page.keyboard.press("ControlOrMeta+i");
  const dialog = page.getByRole("dialog", { name: "About P" });
  await expect(dialog).toBeFocused();
  await expect(dialog).toContainText("<img src=x> a");
  await expect(dialog.locator("img, a")).toHaveCount(0);
  await expectAccessible(page, "hover by keyboard");
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await expect(playground.editor).toBeFocused();
});

test("definition and references", async ({ playground, page }) => {
  await open(playground, template);
  const activeLine = playground.editor.locator(".cm-activeLine");
  await page.mouse.click(...(await pointOn(playground, "Value: !Sub", "Jobs")));
  await page.keyboard.press("F12");
  await expect(activeLine).toHaveText("  Jobs:");

  await page.keyboard.press("Shift+F12");
  const list = page.getByRole("dialog", { name: "References to Jobs" });
  await expect(list.getByRole("listitem")).toHaveText([/Line 5.*definition/, /Line 11/, /Line 17/]);
  await expectAccessible(page, "references");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(activeLine).toContainText("DependsOn");
  await expect(playground.editor).toBeFocused();

  await page.mouse.click(...(await pointOn(playground, "Description", "Jobs")));
  await page.keyboard.press("F12");
  await expect(page.locator(".popup")).toContainText("Put the cursor on the name");

  await page.keyboard.down("ControlOrMeta");
  await page.mouse.click(...(await pointOn(playground, "QueueName", "Env")));
  await expect(activeLine).toContainText("Env: {");
});

test("rename refuses a taken name, changes only what means the name, and is one undo step", async ({
  playground,
  page,
}) => {
  await open(playground, template);
  await page.mouse.click(...(await pointOn(playground, "DependsOn", "Jobs")));
  await page.keyboard.press("F2");
  const dialog = page.getByRole("dialog", { name: "Rename Jobs" });
  await expect(dialog.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("Env\n");
  await expect(dialog.getByRole("alert")).toContainText("Env is already taken");
  await expectAccessible(page, "rename");

  await dialog.getByRole("textbox").fill("Tasks");
  await page.keyboard.press("Enter");
  await playground.expectText(template.replace(/Jobs(?=:|\n {4}Prop|\.Arn)/g, "Tasks"));
  await expect(playground.editor).toBeFocused();
  await page.keyboard.press("ControlOrMeta+z");
  await playground.expectText(template);
});

test("a given value and a nested template follow a rename, and its undoing", async ({ playground, page }) => {
  const text = `Parameters:\n  Who: {Type: String}\n${parent.replace("world", "!Ref Who")}`;
  await playground.open({
    template: text,
    stack: { parameters: { Who: "you" }, resources: { Child: { template: child } } },
  });
  await playground.assisted();
  const tabs = page.getByRole("tablist", { name: "Templates" }).getByRole("tab");
  for (const [line, from, to] of [
    ["!Ref Who", "Who", "Whom"],
    ["!GetAtt", "Child", "Kid"],
  ] as const) {
    await page.mouse.click(...(await pointOn(playground, line, from)));
    await page.keyboard.press("F2");
    await page.getByRole("dialog").getByRole("textbox").fill(to);
    await page.keyboard.press("Enter");
    await expect(playground.editor).toContainText(to);
  }
  await expect(tabs).toHaveText(["template", "Kid"]);
  await expect(page.getByLabel("Whom", { exact: true })).toHaveValue("you");
  await expect(playground.output("FromChild")).toHaveText("hello you");

  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  await playground.expectText(text);
  await expect(tabs).toHaveText(["template", "Child"]);
  await expect(page.getByLabel("Who", { exact: true })).toHaveValue("you");
});

test("a suggestion leaves what follows the cursor", async ({ playground, page }) => {
  const queue = (name: string) => template.replace(`!Sub Jobs-\${Env}`, name);
  const typeBefore = async (rest: string, typed: string, expected: string) => {
    await playground.goToEndOf("QueueName");
    for (const _ of rest) await page.keyboard.press("ArrowLeft");
    await pick(page, typed, expected);
  };
  await open(playground, queue("!Sub -orders-queue"));
  await typeBefore("-orders-queue", "${En", "Env");
  await playground.expectText(queue(`!Sub \${Env}-orders-queue`));

  await playground.setText(queue(`orders-\${Env}`));
  await typeBefore(`orders-\${Env}`, "!Su", "!Sub");
  await playground.expectText(queue(`!Sub orders-\${Env}`));
});

test("Tab after a suggestion's last blank goes to its end, and indents only on a new line", async ({
  playground,
  page,
}) => {
  await open(playground, "Outputs:\n  O:\n    Value: ");
  await playground.goToEndOf("Value");
  await pick(page, "!Spl", "!Split");
  for (const key of ["1", "Tab", "2", "Shift+Tab", "3", "Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.type(" # end\n");
  await page.keyboard.press("Tab");
  await playground.expectText("Outputs:\n  O:\n    Value: !Split [3, 2] # end\n      ");
});

test("Enter, Tab and suggestions indent as the template does", async ({ playground, page }) => {
  await open(playground, "Description: >\n Note: this\nOutputs:\n    O:");
  await playground.goToEndOf("  O:");
  await page.keyboard.press("Enter");
  await pick(page, "Exp", "Export");
  await page.keyboard.type("x\n");
  await page.keyboard.press("Shift+Tab");
  await playground.expectText(
    "Description: >\n Note: this\nOutputs:\n    O:\n        Export:\n            Name: x\n        ",
  );

  await playground.setText('{\n\t"Resources": {\n\t\t"A": {\n\t\t}\n\t}\n}');
  await playground.goToEndOf('"A"');
  await page.keyboard.press("Enter");
  await playground.expectText('{\n\t"Resources": {\n\t\t"A": {\n\t\t\t\n\t\t}\n\t}\n}');
});

test("Ctrl / comments a line of YAML, and says that JSON has no comments", async ({ playground, page }) => {
  const json = '{\n  "Resources": {}\n}';
  await open(playground, json);
  await playground.goToEndOf("Resources");
  await page.keyboard.press("ControlOrMeta+/");
  await expect(page.locator(".popup")).toContainText("JSON has no comments");
  await playground.expectText(json);

  await playground.setText("Resources: {}");
  await page.keyboard.press("ControlOrMeta+/");
  await playground.expectText("# Resources: {}");
});

test("rename lists the scripts that still name the resource", async ({ playground, page }) => {
  await open(
    playground,
    `Resources:
  Server:
    Type: AWS::EC2::Instance
    Properties:
      UserData:
        Fn::Base64: !Sub |
          cfn-signal --stack \${AWS::StackName} --resource Server`,
  );
  await page.mouse.click(...(await pointOn(playground, "  Server:", "Server")));
  await page.keyboard.press("F2");
  await expect(page.getByRole("dialog", { name: "Rename Server" })).toContainText("--resource Server");
  await expectAccessible(page, "rename with scripts");
  await page.keyboard.type("WebFrontEnd\n");
  const scripts = page.getByRole("dialog", { name: "Scripts that still name Server" });
  await expect(scripts.getByRole("listitem")).toHaveText([/Line 7.*--resource Server/]);
  await page.keyboard.press("Enter");
  await expect.poll(() => playground.selection()).toBe("Server");
});

test("rename opens in view when the cursor has been scrolled away", async ({ playground, page }) => {
  await open(playground, template + "\n# more".repeat(400));
  await page.mouse.click(...(await pointOn(playground, "  Jobs:", "Jobs")));
  await page.locator("#editor .cm-scroller").evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
  await page.keyboard.press("F2");
  await expect(page.getByRole("dialog").getByRole("textbox")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("dialog").getByRole("textbox")).toBeFocused();
});
